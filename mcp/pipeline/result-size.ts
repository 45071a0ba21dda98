/** Characters of JSON in one result's rows or groups: about what a client lets into a model's context at once. */
export const RESULT_SIZE = 50_000;

/** The first items whose JSON fits in `room` characters. */
export function fitting<T>(items: readonly T[], room: number): T[] {
  let left = room;
  const overflow = items.findIndex((item) => {
    left -= JSON.stringify(item).length + 1;
    return left < 0;
  });
  return items.slice(0, overflow < 0 ? undefined : overflow);
}
