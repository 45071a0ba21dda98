import type { FormPath, Row } from "@/lib/core/catalog/address";

export const OPERATORS = [
  "eq",
  "ne",
  "gt",
  "ge",
  "lt",
  "le",
  "starts_with",
  "contains",
  "is_empty",
  "not_empty",
  "in",
] as const;

/** `like` and `not_like` serve query by example: `*` stands for any run of characters and `%` for one. */
export const SCREEN_OPERATORS = [...OPERATORS, "like", "not_like"] as const;

export type Operator = (typeof SCREEN_OPERATORS)[number];

/** Values are read by the field's type: "100", "2026-03-15". */
export interface Condition {
  field: string;
  op: Operator;
  value?: string | number;
  values?: (string | number)[];
}

export interface Sort {
  field: string;
  direction: "asc" | "desc";
}

/** The rows of a form that meet all of `where`, and one of `any_of`. */
export interface Selection extends FormPath {
  where?: Condition[];
  any_of?: Condition[];
  cursor?: string;
}

export interface RowsQuery extends Selection {
  /** The key always comes too. Without this, every field but a file's contents. */
  fields?: string[];
  order_by?: Sort[];
  limit: number;
  /** For rows that are only shown: a field that Priority withholds is left out and named, where it would be an error. */
  omitWithheld?: boolean;
}

/**
 * Why an answer may lack rows that match. Only `out_of_time` can be continued with a cursor. The others mean that
 * Priority gives no way to read past its row cap: the form has no key or one that repeats, or the server ignores the
 * order or the filter that paging needs.
 */
export type IncompleteReason = "out_of_time" | "keyless" | "repeated_key" | "unordered" | "stalled";

/** A condition of an empty answer that finds no row even by itself, most often because of how it is written. */
export interface Unmatched {
  condition: Condition;
  /** False where it is only known of the rows that could be looked at. */
  absent: boolean;
  /** Values that the field does have, the nearest first. */
  values: string[];
  /** Whether the field has no other values. */
  all: boolean;
}

export interface Page {
  rows: Row[];
  /** True only when no further row matches. */
  complete: boolean;
  next_cursor?: string;
  shortfall?: IncompleteReason;
  /** A row was changed or added after its place in the order had been passed, and comes later than it belongs. */
  reordered?: boolean;
  /** Fields that the rows lack, since Priority did not send them. */
  withheld?: string[];
  /** Only where an empty answer was asked to be explained. */
  unmatched?: Unmatched[];
}

export interface Count {
  count: number;
  /** True only when every matching row was read. */
  exact: boolean;
  next_cursor?: string;
  shortfall?: IncompleteReason;
}
