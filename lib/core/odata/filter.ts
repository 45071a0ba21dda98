import type { Value } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { literal } from "./paths";

/** A `$filter` made only of what every tenant takes: comparisons, `and`, `or`. `undefined` matches every row. */
export type Filter = string | undefined;

export type Comparison = "eq" | "ne" | "gt" | "ge" | "lt" | "le";

export function compare(field: Field, comparison: Comparison, value: Value): string {
  return `${field.name} ${comparison} ${literal(field, value)}`;
}

export function allOf(...filters: Filter[]): Filter {
  return filters.filter(Boolean).join(" and ") || undefined;
}

/** `and` binds tighter than `or`, so only the whole needs brackets. */
export function anyOf(...filters: Filter[]): Filter {
  if (filters.includes(undefined)) return undefined;
  return filters.length > 1 ? `(${filters.join(" or ")})` : filters[0];
}

// Priority answers 404 to a long URL.
const MAX_FILTER_LENGTH = 900;
export const MAX_FILTER_TERMS = 24;

/** Whether a filter can be sent, taking up no more than that share of the room. */
export function fitsUrl(filter: Filter = "", share = 1): boolean {
  return (
    filter.length <= MAX_FILTER_LENGTH &&
    encodeURIComponent(filter).length <= MAX_FILTER_LENGTH * share &&
    filter.split(/ or | and /).length <= MAX_FILTER_TERMS * share
  );
}
