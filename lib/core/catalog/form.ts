import type { Problem } from "@/lib/core/errors/failure";
import type { Localized } from "@/lib/core/text/language";
import type { Column } from "./schema";

export interface Label extends Localized {
  /** The tenant's own wording, where it has any. */
  own?: string;
}

export interface Field extends Omit<Column, "label"> {
  label: Label;
  /** A date that the company's people read and type month first. */
  monthFirst?: boolean;
  /** An internal number, such as ORD, by which this tenant is not known to sort and filter. It is not asked to. */
  unproved?: boolean;
  /** A text on which this tenant was shown to compare Latin letters and digits from their start. */
  latinRanges?: boolean;
  /** This tenant's rows came without it when `doctor` last looked. */
  withheld?: boolean;
}

export interface Subform {
  /** Without the suffix: ORDERITEMS. */
  name: string;
  /** As in URLs and rows: ORDERITEMS_SUBFORM. */
  property: string;
  title: Label;
  single: boolean;
  /** False where the schema links to a type that it does not define, so the subform cannot be opened. */
  defined: boolean;
}

/** The only rows of a form that a catalogue's reader may see. */
export interface RowLimit {
  /** All must hold. */
  where: { field: string; op: string; value?: string | number; values?: (string | number)[] }[];
  /** The field of each condition, which the form itself lacks if it is hidden. */
  fields: Field[];
  /** Why the reader gets no rows at all. */
  refusal?: Problem;
}

/** A form or subform with its labels resolved. Plain data: the screens receive it as it is. */
export interface Form {
  name: string;
  /** Its segment in an OData path: ORDERS, or ORDERITEMS_SUBFORM. */
  property: string;
  /** Its entity type, which one form can share with others. */
  type: string;
  title: Label;
  /** A subform that holds one row at most. */
  single: boolean;
  key: string[];
  fields: Field[];
  /** The columns that are wanted first, where that is known. It may name some that `fields` lacks. */
  defaultColumns?: string[];
  /** Its rows are only the simulator's filler, and do not agree with the books. */
  filler?: boolean;
  /** Set on documents, unless reading them with no filter is known to be quick: the date by which to narrow them. */
  narrowBy?: string;
  /** A subform that this tenant was shown to send whole inside its parent's rows. */
  expandable?: boolean;
  rowLimit?: RowLimit;
  subforms: Subform[];
}

/** Whether the API serves a form. The schema does not tell; only a call does. */
export type Availability = "open" | "closed" | "unknown";

export interface FormSummary {
  form: string;
  title: Label;
  availability: Availability;
}
