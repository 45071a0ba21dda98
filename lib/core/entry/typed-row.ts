import type { Row, Value } from "@/lib/core/catalog/address";
import type { Field, Form } from "@/lib/core/catalog/form";
import { comparable, isBlank, isNumeric } from "@/lib/core/catalog/values";
import { formatValue } from "@/lib/core/display/value";
import { visibleText } from "@/lib/core/text/invisible";
import type { EntryFault } from "./parsed";
import { readValue } from "./value";

/** What a person typed into a row, by field, exactly as typed. */
export type Typed = Record<string, string>;

export type TypingFault = EntryFault | "mandatory" | "too_long" | "too_many_decimals";

/** A JSON number keeps no more digits than this. */
export const MOST_DIGITS = 15;

export function readTyped(field: Field, typed: string): { value: Value } | { fault: TypingFault } {
  if (!visibleText(typed)) {
    if (field.mandatory) return { fault: "mandatory" };
    return { value: isNumeric(field) ? 0 : field.type === "text" ? "" : null };
  }
  const queryContext = readValue(field.type, typed, field.monthFirst);
  if ("fault" in queryContext) return queryContext;
  const { value } = queryContext;
  if (!isNumeric(field)) {
    return field.type === "text" && value.length > (field.maxLength ?? value.length)
      ? { fault: "too_long" }
      : queryContext;
  }
  // Real schemas declare a scale of 0 for columns that hold fractions.
  if ((value.split(".")[1]?.length ?? 0) > (field.scale || MOST_DIGITS)) return { fault: "too_many_decimals" };
  return value.replace(/\D/g, "").length > MOST_DIGITS ? { fault: "too_long" } : { value: Number(value) };
}

export function isSame(field: Field, a: Value | undefined, b: Value | undefined): boolean {
  const shown = (value: Value | undefined): Value => formatValue(field, comparable(field, value));
  return shown(a) === shown(b);
}

/** Whether what stands in a field is what was there already. In a new row, that is nothing. */
export function changesNothing(field: Field, typed: string, stored: Value | undefined): boolean {
  if (typed === formatValue(field, stored) || (isBlank(stored) && !visibleText(typed))) return true;
  const queryContext = readTyped(field, typed);
  return "value" in queryContext && isSame(field, queryContext.value, stored);
}

export interface TypedRow {
  /** In the form's order, which is the order in which Priority fills one field from another. */
  values: Row;
  faults: { field: Field; fault: TypingFault }[];
}

export function readTypedRow(form: Form, typed: Typed, stored: Row): TypedRow {
  const row: TypedRow = { values: {}, faults: [] };
  for (const field of form.fields) {
    const text = typed[field.name];
    if (text === undefined || changesNothing(field, text, stored[field.name])) continue;
    const queryContext = readTyped(field, text);
    if ("fault" in queryContext) row.faults.push({ field, fault: queryContext.fault });
    else row.values[field.name] = queryContext.value;
  }
  return row;
}
