/**
 * Characters of JSON in one result's rows, groups or fields, which leaves all of it under 35,000. Above 50,000 Claude
 * Code shows its model a file's path in place of the result.
 */
export const RESULT_SIZE = 28_000;

/** The first items whose JSON fits in `room` characters. */
export function fitting<T>(items: readonly T[], room: number): T[] {
  let left = room;
  const overflow = items.findIndex((item) => {
    left -= JSON.stringify(item).length + 1;
    return left < 0;
  });
  return items.slice(0, overflow < 0 ? undefined : overflow);
}
