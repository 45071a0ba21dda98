import type { Value } from "@/lib/core/catalog/address";
import { hasField } from "@/lib/core/catalog/locate";
import { distinctCodes } from "@/lib/core/records/by-codes";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Estimate } from "./preview";
import { findForm, readSource, unlessFailed } from "./read-source";
import { CREDIT, STOCK, STOCKED_PARTS } from "./sources";

// Each part is a read of its own, and a tenant that refuses batches pays a call for it.
const MOST_PARTS = 20;

/** Nothing for a customer with no limit. */
export async function readCredit(queryContext: QueryContext, customer: Value | undefined): Promise<Estimate["credit"]> {
  for (const source of CREDIT) {
    const read = readSource(queryContext, source, { column: "customer", codes: distinctCodes([customer]) });
    const [row] = (await unlessFailed(queryContext, read)) ?? [];
    if (!row || !(Number(row.limit) > 0)) continue;
    const left = typeof row.left === "number" ? row.left : undefined;
    return { currency: String(row.currency ?? ""), limit: Number(row.limit), left };
  }
  return undefined;
}

/** What is on hand in all warehouses, by part. A service has no stock, and is left out. */
export async function readStock(queryContext: QueryContext, parts: string[]): Promise<Map<string, number>> {
  const codes = distinctCodes(parts).slice(0, MOST_PARTS);
  const cards = await unlessFailed(queryContext, readSource(queryContext, STOCKED_PARTS, { column: "part", codes }));
  const stocked = distinctCodes((cards ?? []).map(({ part, stocked = "Y" }) => stocked === "Y" && part));
  for (const source of STOCK) {
    if (!hasField(findForm(queryContext.catalog, source.path), source.columns.balance)) continue;
    const reads = stocked.map(async (part) => {
      const rows = await readSource(queryContext, source, { under: part });
      return [part, Number(rows.reduce((sum, { balance }) => sum + Number(balance), 0).toFixed(6))] as const;
    });
    const balances = await unlessFailed(queryContext, Promise.all(reads));
    if (balances) return new Map(balances);
  }
  return new Map();
}
