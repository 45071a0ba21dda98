import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { parseRows } from "@/lib/core/odata/answers";
import { isErpFailure } from "@/lib/core/odata/errors";
import { allOf, compare, type Filter } from "@/lib/core/odata/filter";
import { expandOption } from "@/lib/core/odata/paths";
import { identity, mustPause, type QueryContext, readCollection, requestPath } from "./query-context";
import { keyOrder } from "./scan";

/** One report has 5,000 expanded orders take two minutes, and a call has 40 seconds. */
const MOST_EXPANDED = 500;

export interface Parents {
  formPath: ResolvedFormPath;
  rows: readonly Row[];
  /** Set where the rows follow each other in key order, among those that this filter gives. */
  within?: { filter: Filter };
}

/**
 * The answers for the lines of the first parents, as many as one `$expand` vouches for. Nothing would show that a long
 * answer ran out of lines, so a parent counts only if a later one has some.
 */
export async function readExpanded(
  queryContext: QueryContext,
  { formPath, rows: all, within }: Parents,
  subform: Form,
  select?: readonly string[],
): Promise<unknown[]> {
  const { form } = formPath;
  const rows = all.slice(0, MOST_EXPANDED + 1);
  const key = getField(form, form.key[0] ?? "");
  const [first, last] = [rows[0], rows.at(-1)].map((row) => row?.[key.name] ?? "");
  const filter = allOf(within?.filter, compare(key, "ge", first ?? ""), compare(key, "le", last ?? ""));
  const options = { filter, select: form.key, orderBy: keyOrder(form), top: 2 * MOST_EXPANDED };
  try {
    const body = await readCollection(
      queryContext,
      formPath,
      requestPath(formPath, options) + expandOption(subform, select),
    );
    const lines = new Map(
      parseRows(body).map((row): [string, unknown] => [identity(form, row), row[subform.property]]),
    );
    const lists = rows.map((row) => lines.get(identity(form, row)));
    const firstMissing = lists.findIndex((list) => !Array.isArray(list));
    const lastFilled = lists.findLastIndex((list) => Array.isArray(list) && list.length > 0);
    const count = Math.max(0, firstMissing < 0 ? lastFilled : Math.min(firstMissing, lastFilled));
    return lists.slice(0, count).map((value) => ({ value }));
  } catch (error) {
    if (!isErpFailure(error) || mustPause(error, queryContext)) throw error;
    return [];
  }
}
