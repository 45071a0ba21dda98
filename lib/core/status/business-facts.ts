import type { Row } from "@/lib/core/catalog/address";
import type { Language, Localized } from "@/lib/core/text/language";

/** The rows that a business's stories and the scenarios are about, under Priority's column names. It may lack some. */
export interface BusinessCast {
  /** It has twelve open orders, one of them `draft_order`, and an open `quotation`. */
  customer: Row;
  draft_order?: Row;
  quotation?: Row;
  /** On line 1 of the draft, at its list price, which is well above its cost. */
  part: Row;
  second_part?: Row;
  debtor?: Row;
  quiet_customer?: Row;
  short_part?: Row;
  late_purchase_order?: Row;
  eroding_family?: Row;
  dead_part?: Row;
  expiring_lot?: Row;
  waiting_work_order?: Row;
  missing_component?: Row;
  planted_order?: Row;
  /** A form with more rows than one answer holds, and what its rows are called. */
  long_list: Localized & { form: string };
  currency: string;
  /** What the tax on a sale is called. */
  tax: Localized;
  /** The business's own words for its statuses, such as `draft` and `cancelled`. */
  status: Record<string, string>;
}

/** What the built-in simulator tells the app of the business that it serves. */
export interface BusinessFacts {
  language: Language;
  /** An IANA name. */
  timezone: string;
  /** The history sells no unit for less than its cost and this much. */
  leastMargin: number;
  dateOrder: "day-first" | "month-first";
  cast: BusinessCast;
  /** On a client's schema: the top-level forms, and as FORM/SUBFORM the subforms, whose rows are only filler. */
  fillerForms: string[];
}
