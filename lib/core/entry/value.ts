import type { FieldType } from "@/lib/core/catalog/schema";
import { visibleText } from "@/lib/core/text/invisible";
import { readDate, readDateTime } from "./date";
import { readInteger, readNumber } from "./number";
import type { Parsed } from "./parsed";

const READERS: Record<FieldType, (typed: string, monthFirst?: boolean) => Parsed<string>> = {
  text: (typed) => ({ value: visibleText(typed) }),
  integer: readInteger,
  decimal: readNumber,
  date: readDate,
  datetime: readDateTime,
};

/** Reads what a person typed or pasted into a field, giving it in the form that conditions take. */
export function readValue(type: FieldType, typed: string, monthFirst?: boolean): Parsed<string> {
  return READERS[type](typed, monthFirst);
}
