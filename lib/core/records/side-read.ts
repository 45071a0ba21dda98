import { Failure, isFailure } from "@/lib/core/errors/failure";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Erp } from "@/lib/core/odata/erp";
import { localize } from "@/lib/core/text/localize";
import { aggregate } from "./aggregate";
import type { Selection } from "./query";
import type { QueryContext } from "./query-context";

const TIME_LIMIT_MS = 8000;

/**
 * Reads something that an answer can do without, such as a suggestion. It gets a few seconds, and whatever goes wrong
 * in it only ends it.
 */
export function sideRead(
  queryContext: QueryContext,
  work: (queryContext: QueryContext) => Promise<void>,
): Promise<void> {
  return withDeadline(TIME_LIMIT_MS, queryContext.requestOptions.signal, async (signal) => {
    try {
      await work({
        ...queryContext,
        requestOptions: { ...queryContext.requestOptions, signal },
        onProgress: undefined,
      });
    } catch (error) {
      if (!isFailure(error) && !signal.aborted) throw error;
    }
  });
}

function limitCalls(erp: Erp, most: number): Erp {
  let left = most;
  return {
    ...erp,
    async read(request, requestOptions) {
      if (left-- > 0) return erp.read(request, requestOptions);
      throw new Failure("rate_limited", localize("errors.lookupOutOfCalls"), "Narrow the conditions.");
    },
  };
}

/** The different values of a text field, in as many of the selected rows as `calls` requests reach. */
export async function readDistinct(
  queryContext: QueryContext,
  selection: Selection,
  field: string,
  calls: number,
): Promise<{ values: string[]; exact: boolean }> {
  const { groups, exact } = await aggregate(
    { ...queryContext, erp: limitCalls(queryContext.erp, calls) },
    { ...selection, group_by: [{ field }], measures: [{ fn: "count" }] },
  );
  return { values: groups.flatMap(({ key }) => (key[field] === null ? [] : String(key[field]))), exact };
}
