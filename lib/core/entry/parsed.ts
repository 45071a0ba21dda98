/** Why typed text could not be read. Each has a message in messages/LANGUAGE/form.json. */
export type EntryFault =
  | "not_a_number"
  | "not_whole"
  | "ambiguous_separator"
  | "not_a_date"
  | "no_such_day"
  | "month_first"
  | "not_a_month_first_date"
  | "day_first"
  | "no_such_time"
  | "not_yes_or_no"
  | "missing_value"
  | "pattern_needs_text";

export type Parsed<T> = { value: T } | { fault: EntryFault };
