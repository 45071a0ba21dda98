import type { Row } from "@/lib/core/catalog/address";
import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import type { Language, Localized } from "@/lib/core/text/language";

export interface StoredRow {
  /**
   * Sparse: a column that is left out is blank, and is served as null, or as 0 if it is a number.
   * Dates are the company's wall clock, `2026-03-15` or `2026-03-15T09:30:00`; the server adds the offset.
   */
  values: Row;
  /** Child rows by navigation property. A single-row subform holds one or none. */
  subforms?: Record<string, StoredRow[]>;
  /** The wall clock of the last write to a top-level row, or to any row under it. */
  changedAt?: string;
  /** Whatever the company made the row from. */
  source?: unknown;
}

/** A row and the navigation property, or at the top the entity set, that holds it. */
export interface Ancestor {
  property: string;
  row: StoredRow;
}

/** One row being created, updated or deleted. A deep insert is one change for its header and one for each child. */
export interface Change {
  kind: "create" | "update" | "delete";
  /** Empty for a top-level form. */
  ancestors: readonly Ancestor[];
  /** The entity set or navigation property that holds the row. */
  property: string;
  type: EntityType;
  /** The columns that the request named, already checked for type and length. */
  sent: Row;
  /** The stored values before the change: empty for a new row. */
  before: Row;
  /** A new one has its line and internal numbers, and every subform empty. */
  row: StoredRow;
  /** The values as they will be saved. */
  values: Row;
  /** The navigation properties for which the request has rows of its own. */
  sentSubforms: readonly string[];
  /** The wall clock. Changes are replayed after a restart, so rules take the time from here and use no chance. */
  now: string;
}

/** The forms' business behaviour. */
export interface Rules {
  /**
   * Fills `change.values` (document number, defaults, looked-up descriptions, the line's total) and changes
   * nothing else, or returns why the form refuses. Blank keys, blank mandatory columns and duplicates are checked after it.
   */
  before(change: Change): Localized | undefined;
  /** Brings other rows, such as the header's totals, in line with a change that is now stored. */
  after(change: Change): void;
}

/** What the simulator serves. The server knows OData and Priority's faults; a company knows forms and rows. */
export interface Company {
  title: string;
  schema: Schema;
  metadata(language: Language): { contentType: string; body: string };
  /** Forms that are in the schema but not opened for the API. */
  closedForms: ReadonlySet<string>;
  /** A top-level form's rows in storage order: the same array each time. */
  rows(form: string): StoredRow[];
  /** The rows of a subform under the last of `ancestors`: the same array each time. They may be made on first use. */
  children(ancestors: readonly Ancestor[], property: string): StoredRow[];
  /** Changes whenever any row may have. Without it, a filter on dates looks at every row. */
  version?(): number;
  /** Without rules of its own, a company gets those that follow from any schema. */
  rules?: Rules;
}
