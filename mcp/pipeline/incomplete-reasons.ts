import type { IncompleteReason } from "@/lib/core/records/query";

const UNPROVEN =
  "Priority cuts long answers in silence, so more rows may match. Say so, and narrow the conditions to reach other rows.";

/** Why an answer is partial, and what to do about it. */
export const INCOMPLETE_REASONS: Record<IncompleteReason, string> = {
  out_of_time:
    "Partial: time ran out before every row was read. Call again with next_cursor to go on, or narrow it with eq, starts_with or a date range. Do not present this as the whole answer.",
  keyless: `Partial: this form has no key, so it cannot be read page by page. ${UNPROVEN}`,
  repeated_key: `Partial: two rows came with the same key, so this form cannot be read page by page. ${UNPROVEN}`,
  unordered: `Partial: Priority ignores the sort order on this form, so it cannot be read page by page. ${UNPROVEN}`,
  stalled: `Partial: Priority did not go on to the next page of this form. ${UNPROVEN}`,
};
