import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Criteria } from "./criteria";
import type { IncompleteReason, Sort } from "./query";

/** A query that has been checked against the schema. */
export interface Listing {
  formPath: ResolvedFormPath;
  criteria: Criteria;
  select?: string[];
  /** The columns that are tested or sorted by, where others may be missing. */
  required?: string[];
  /** What was asked for, then the rest of the key. */
  order: Sort[];
  limit: number;
  /** Reading may stop once this many rows are found. By default `limit`. */
  enough?: number;
}

/** Up to `limit` rows of a listing, of which the caller may use fewer. */
export interface Listed<State> {
  rows: Row[];
  shortfall?: IncompleteReason;
  reordered?: boolean;
  /** Where to go on from after the first `used` rows, or nothing if no more can be had. */
  stateAfter(used: number): State | undefined;
}
