import type { Expected } from "./format";

type Operator = keyof Extract<Expected, object> | "eq";

function ordered(holds: (actual: number | string, wanted: number | string) => boolean) {
  return (actual: unknown, wanted: unknown): boolean =>
    (typeof actual === "number" || typeof actual === "string") &&
    typeof actual === typeof wanted &&
    holds(actual, wanted as typeof actual);
}

const TESTS: Record<Operator, [words: string, holds: (actual: unknown, wanted: unknown) => boolean]> = {
  eq: ["be", (actual, wanted) => actual === wanted],
  ne: ["differ from", (actual, wanted) => actual !== undefined && actual !== wanted],
  gt: ["be above", ordered((actual, wanted) => actual > wanted)],
  ge: ["be at least", ordered((actual, wanted) => actual >= wanted)],
  lt: ["be below", ordered((actual, wanted) => actual < wanted)],
  le: ["be at most", ordered((actual, wanted) => actual <= wanted)],
  contains: ["contain", (actual, wanted) => typeof actual === "string" && actual.includes(String(wanted))],
  in: ["be one of", (actual, wanted) => (wanted as unknown[]).includes(actual)],
};

/** `rows[0].PRICE`, or `rows.size` for a list's length, as in a reference. */
function valueAt(result: unknown, path: string): unknown {
  return (path.match(/[^.[\]]+/g) ?? []).reduce<unknown>((value, part) => {
    if (Array.isArray(value) && part === "size") return value.length;
    return value && typeof value === "object" ? new Map(Object.entries(value)).get(part) : undefined;
  }, result);
}

/** Each expectation that a result does not meet, in words. */
export function unmet(expectations: Record<string, Expected>, result: unknown): string[] {
  return Object.entries(expectations).flatMap(([path, expected]) => {
    const actual = valueAt(result, path);
    const comparisons = expected !== null && typeof expected === "object" ? expected : { eq: expected };
    return Object.entries(comparisons).flatMap(([operator, wanted]) => {
      const [words, holds] = TESTS[operator as Operator];
      const found = JSON.stringify(actual) ?? "missing";
      return holds(actual, wanted) ? [] : [`${path} should ${words} ${JSON.stringify(wanted)}, but is ${found}`];
    });
  });
}
