import type { Row } from "@/lib/catalog/address";
import type { Schema } from "@/lib/catalog/schema";
import type { Language } from "@/lib/text/language";

export interface StoredRow {
  /** Sparse: a column that is left out is blank, and is served as null, or as 0 if it is a number. */
  values: Row;
  /** Child rows by navigation property. A single-row subform holds one or none. */
  subforms?: Record<string, StoredRow[]>;
}

/** A row and the navigation property, or at the top the entity set, that holds it. */
export interface Ancestor {
  property: string;
  row: StoredRow;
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
}
