import type { Row } from "@/lib/core/catalog/address";
import { hasField } from "@/lib/core/catalog/locate";
import { compileCriteria } from "@/lib/core/records/criteria";
import { fetchRows, identity, type QueryContext } from "@/lib/core/records/query-context";
import { keyOrder } from "@/lib/core/records/scan";
import type { Estimate } from "./preview";
import { findForm, unlessFailed } from "./read-source";

const MOST_COMPARED = 30;

/** The latest other documents of the same customer or vendor, for an approver to compare this one with. One request. */
export async function readHistory(
  queryContext: QueryContext,
  { form: name, party }: { form: string; party: string },
  header: Row,
): Promise<Estimate["history"]> {
  const form = findForm(queryContext.catalog, [name]);
  const select = [...new Set([...(form?.key ?? []), party, "TOTPRICE", "CODE"])];
  const code = header[party];
  if (!form || !code || !select.every((field) => hasField(form, field))) return undefined;
  const { filter, matches } = compileCriteria(form, { where: [{ field: party, op: "eq", value: code }] });
  const orderBy = keyOrder(form).map(({ field }) => ({ field, direction: "desc" as const }));
  const read = fetchRows(queryContext, { parents: [], form }, { filter, select, orderBy, top: MOST_COMPARED });
  const others = (await unlessFailed(queryContext, read))?.filter(
    (row) => matches(row) && identity(form, row) !== identity(form, header),
  );
  if (!others) return undefined;
  const totals = others.filter(({ CODE }) => CODE === header.CODE).map(({ TOTPRICE }) => Number(TOTPRICE ?? 0));
  return { count: others.length, largest: totals.length > 0 ? Math.max(...totals) : undefined };
}
