import type { Value } from "@/lib/core/catalog/address";
import type { Comparison, Filter } from "@/lib/core/odata/filter";

/**
 * One condition, ready to run. `test` alone decides what matches. `filter` only spares Priority from sending rows that
 * cannot: it must keep every row that passes the test on any tenant, and so is left out where tenants differ.
 */
export interface ConditionCheck {
  test(value: Value | undefined): boolean;
  filter: Filter;
}

export const HOLDS: Record<Comparison, (a: string | number, b: string | number) => boolean> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
};
