import type { Row } from "@/lib/core/catalog/address";
import type { Listed, Listing } from "./listing";
import { rowOrder } from "./order";
import type { IncompleteReason } from "./query";
import { mustPause, type QueryContext } from "./query-context";
import { LARGEST_PAGE, type Position, readScanPage, resumeAfter, type Scan } from "./scan";

export interface KeyState {
  from?: Position;
}

/** Lists rows in the server's order of the key. Gives nothing if the server will not page this form that way. */
export async function listByKey(
  queryContext: QueryContext,
  listing: Listing,
  state: KeyState,
): Promise<Listed<KeyState> | undefined> {
  const { formPath, criteria, select, required, order, limit, enough = limit } = listing;
  const scan: Scan = { formPath, filter: criteria.filter, select, required, order };
  const found: { row: Row; from: Position }[] = [];
  let { from } = state;
  let shortfall: IncompleteReason | undefined;
  let top = criteria.sifts ? LARGEST_PAGE : limit + 1;
  let rowsRead = 0;

  do {
    try {
      const scanPage = await readScanPage(queryContext, scan, from, top);
      if (!from && scanPage.shortfall) return undefined;
      // A first page too short to have been cut comes with no proof of its order.
      if (!from && scanPage.last === undefined) scanPage.rows.sort(rowOrder(formPath.form, order));
      for (const row of scanPage.rows.filter(criteria.matches))
        found.push({ row, from: resumeAfter(scan, scanPage, row) });
      ({ next: from, shortfall } = scanPage);
      rowsRead += scanPage.rows.length;
      queryContext.onProgress?.(rowsRead);
      top = Math.min(top * 8, LARGEST_PAGE);
    } catch (error) {
      if (rowsRead === 0 || !mustPause(error, queryContext)) throw error;
      shortfall = "out_of_time";
    }
  } while (from && !shortfall && found.length < enough);

  return {
    rows: found.slice(0, limit).map(({ row }) => row),
    shortfall,
    stateAfter(used) {
      if (used < found.length) return { from: found[used - 1]?.from ?? state.from };
      return from && { from: { ...from, seen: undefined } };
    },
  };
}
