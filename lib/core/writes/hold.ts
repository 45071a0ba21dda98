import { isBelow, product, toDecimal } from "@/lib/core/records/decimal";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { JournalEntry } from "./entry";
import { changed } from "./entry";
import type { Journal } from "./journal";
import { getDocumentId } from "./keyed-mutex";
import { mayStillRun } from "./outcome";
import type { Estimate } from "./preview/preview";
import { roundMoney } from "./preview/prices";
import { readSource, unlessFailed } from "./preview/read-source";
import { EXCHANGE_RATES } from "./preview/sources";
import type { Hold, Write } from "./write";
import type { WriteContext } from "./write-context";

/** An earlier write whose answer was lost may yet add to the total that was just read. */
function isUnsettled(journal: Journal, write: Write): boolean {
  if (write.action === "create" && write.parents.length === 0) return false;
  return journal
    .inStatus("unknown")
    .some((earlier) => mayStillRun(earlier) && getDocumentId(earlier.write) === getDocumentId(write));
}

/** Why `approve_above` makes a write wait, if it does. `limit` is in the company's currency. */
export async function findHold(
  { journal }: WriteContext,
  queryContext: QueryContext,
  write: Write,
  { estimate, limit }: { estimate: Estimate | undefined; limit: number },
): Promise<Hold | undefined> {
  if (estimate?.total === undefined || isUnsettled(journal, write)) return { cause: "no_estimate", limit };
  // A credit is as large as a sale.
  const total = Math.abs(estimate.total);
  if (total === 0) return undefined;
  const read = readSource(queryContext, EXCHANGE_RATES, { column: "currency", codes: [estimate.currency] });
  const [rate] = (await unlessFailed(queryContext, read)) ?? [];
  const [worth, quantity] = [Number(rate?.worth), Number(rate?.quantity) || 1];
  if (!(worth > 0)) return { cause: "no_rate", limit };
  if (!isBelow(product(toDecimal(limit), toDecimal(quantity)), product(toDecimal(total), toDecimal(worth))))
    return undefined;
  return { cause: "above", limit, converted: worth === quantity ? undefined : roundMoney((total * worth) / quantity) };
}

/** The entry as it waits for a person. */
export function awaitingApproval({ services }: WriteContext, entry: JournalEntry): JournalEntry {
  const expiry = Date.parse(entry.write.createdAt) + services.profile.approval.expiresAfterMs;
  return changed(entry, { status: "pending_approval", expiresAt: new Date(expiry).toISOString() });
}
