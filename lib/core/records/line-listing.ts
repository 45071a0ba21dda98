import type { Row } from "@/lib/core/catalog/address";
import { BATCH_SIZE } from "@/lib/core/odata/batch";
import { readChildren } from "./children";
import type { Listed, Listing } from "./listing";
import type { IncompleteReason } from "./query";
import { mustPause, type QueryContext } from "./query-context";
import type { SelectionPlan } from "./selection-plan";

/** How many rows are listed at a time, to have their lines looked at. */
const CANDIDATES = 1000;

/** Of the rows that `list` gives, and in its order, those that have a matching line. */
export async function listByLines<State>(
  queryContext: QueryContext,
  listing: Listing,
  { subform, select, matching }: NonNullable<SelectionPlan["lines"]>,
  list: (listing: Listing, state: State) => Promise<Listed<State>>,
  start: State,
): Promise<Listed<State>> {
  const { formPath, limit } = listing;
  const found: { row: Row; after(): State | undefined }[] = [];
  let after = (): State | undefined => start;
  let shortfall: IncompleteReason | undefined;
  let reordered = false;
  let progressed = false;
  try {
    for (let state = after(); state && found.length < limit && shortfall !== "out_of_time"; state = after()) {
      const listed = await list({ ...listing, limit: CANDIDATES, enough: 1 }, state);
      const afterRows = (used: number) => (): State | undefined => listed.stateAfter(used);
      after = afterRows(0);
      progressed ||= listed.rows.length === 0;
      reordered ||= listed.reordered ?? false;
      shortfall = listed.shortfall ?? shortfall;
      let used = 0;
      for await (const family of readChildren(queryContext, { formPath, rows: listed.rows }, subform, select)) {
        const matches = matching(family).length > 0;
        if (matches && found.length === limit) break;
        after = afterRows(++used);
        progressed = true;
        shortfall ??= family.shortfall;
        if (matches) found.push({ row: family.parent, after });
        // The rest of a batch is already here, and may show that no row is left. The next batch would cost a call.
        if (found.length === limit && used % BATCH_SIZE === 0) break;
      }
    }
  } catch (error) {
    if (!progressed || !mustPause(error, queryContext)) throw error;
    shortfall = "out_of_time";
  }
  return {
    rows: found.map(({ row }) => row),
    shortfall,
    reordered,
    stateAfter: (used) => (used >= found.length ? after() : used > 0 ? found[used - 1]?.after() : start),
  };
}
