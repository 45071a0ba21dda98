import type { FieldType } from "@/lib/core/catalog/schema";
import { visibleText } from "@/lib/core/text/invisible";
import { readDate, readDateTime } from "./date";
import { readInteger, readNumber } from "./number";
import type { Reading } from "./reading";

const READERS: Record<FieldType, (typed: string) => Reading<string>> = {
  text: (typed) => ({ value: visibleText(typed) }),
  integer: readInteger,
  decimal: readNumber,
  date: readDate,
  datetime: readDateTime,
};

/** Reads what a person typed or pasted into a field, giving it in the form that conditions take. */
export function readValue(type: FieldType, typed: string): Reading<string> {
  return READERS[type](typed);
}
