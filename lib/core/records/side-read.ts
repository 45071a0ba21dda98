import { Failure, isFailure } from "@/lib/core/errors/failure";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Erp } from "@/lib/core/odata/erp";
import { aggregate } from "./aggregate";
import type { Selection } from "./query";
import type { Reading } from "./reading";

const TIME_LIMIT_MS = 8000;

/**
 * Reads something that an answer can do without, such as a suggestion. It gets a few seconds, and whatever goes wrong
 * in it only ends it.
 */
export function sideRead(reading: Reading, work: (reading: Reading) => Promise<void>): Promise<void> {
  return withDeadline(TIME_LIMIT_MS, reading.visit.signal, async (signal) => {
    try {
      await work({ ...reading, visit: { ...reading.visit, signal }, onProgress: undefined });
    } catch (error) {
      if (!isFailure(error) && !signal.aborted) throw error;
    }
  });
}

function limitCalls(erp: Erp, most: number): Erp {
  let left = most;
  return {
    ...erp,
    async read(request, visit) {
      if (left-- > 0) return erp.read(request, visit);
      throw new Failure("rate_limited", "This look-up has used up its calls.", "Narrow the conditions.");
    },
  };
}

/** The different values of a text field, in as many of the selected rows as `calls` requests reach. */
export async function readDistinct(
  reading: Reading,
  selection: Selection,
  field: string,
  calls: number,
): Promise<{ values: string[]; exact: boolean }> {
  const { groups, exact } = await aggregate(
    { ...reading, erp: limitCalls(reading.erp, calls) },
    { ...selection, group_by: [{ field }], measures: [{ fn: "count" }] },
  );
  return { values: groups.flatMap(({ key }) => (key[field] === null ? [] : String(key[field]))), exact };
}
