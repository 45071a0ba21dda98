import { Failure, isFailure } from "@/lib/core/errors/failure";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Erp } from "@/lib/core/odata/erp";
import { localize } from "@/lib/core/text/localize";
import { aggregate } from "./aggregate";
import type { Condition, Selection } from "./query";
import type { QueryContext } from "./query-context";
import { isLineField } from "./selection-plan";

const TIME_LIMIT_MS = 8000;
const MOST_ROUNDS = 3;
/** A field with no more values than this is a list of choices. */
export const SHORT_LIST = 20;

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

/** As `readDistinct`, and for a list of choices it goes on to the values that only later rows have. */
export async function readFieldValues(
  queryContext: QueryContext,
  selection: Selection,
  field: string,
  calls: number,
): ReturnType<typeof readDistinct> {
  const read = (where: Condition[], most: number): ReturnType<typeof readDistinct> =>
    readDistinct(queryContext, { ...selection, where: [{ field, op: "not_empty" }, ...where] }, field, most);
  let { values, exact } = await read(selection.where ?? [], calls);
  // The first rows of a long form are old, and all closed. Its other statuses are found by leaving out the known ones.
  for (let round = 0; round < MOST_ROUNDS && !exact && values.length <= SHORT_LIST && !isLineField(field); round++) {
    const others = await read(
      values.map((value) => ({ field, op: "ne", value })),
      2,
    );
    values = [...values, ...others.values];
    ({ exact } = others);
  }
  return { values, exact };
}
