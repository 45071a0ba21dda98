import { aggregate, count } from "./aggregate";
import { readChildren } from "./children";
import { openPage } from "./page";
import { mustPause, type QueryContext } from "./query-context";
import { readRecord } from "./record";
import { searchRows } from "./search";
import { readStatuses } from "./statuses";
import { findUnknownStatuses, findUnmatched } from "./unmatched";

type Bound<Read> = Read extends (context: QueryContext, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

/** The ways to read rows, for one caller: through its catalogue, within its time, and with no way round either. */
export interface Records {
  count: Bound<typeof count>;
  aggregate: Bound<typeof aggregate>;
  openPage: Bound<typeof openPage>;
  search: Bound<typeof searchRows>;
  get: Bound<typeof readRecord>;
  children: Bound<typeof readChildren>;
  statuses: Bound<typeof readStatuses>;
  findUnmatched: Bound<typeof findUnmatched>;
  findUnknownStatuses: Bound<typeof findUnknownStatuses>;
  /** Whether a read failed only for want of time or of calls, so that what came before it is worth giving. */
  mustPause(error: unknown): boolean;
}

export function createRecords(context: QueryContext): Records {
  return {
    count: count.bind(null, context),
    aggregate: aggregate.bind(null, context),
    openPage: openPage.bind(null, context),
    search: searchRows.bind(null, context),
    get: readRecord.bind(null, context),
    children: readChildren.bind(null, context),
    statuses: readStatuses.bind(null, context),
    findUnmatched: findUnmatched.bind(null, context),
    findUnknownStatuses: findUnknownStatuses.bind(null, context),
    mustPause: (error) => mustPause(error, context),
  };
}
