import { nameOrLabel } from "@/lib/core/catalog/labels";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Value } from "./address";
import type { Field } from "./form";

const MOMENT = /^(\d{4}-\d{2}-\d{2})(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(?:\.\d+)?(Z|[+-]\d{2}:\d{2})?)?$/;

export function isNumeric(field: Pick<Field, "type">): boolean {
  return field.type === "integer" || field.type === "decimal";
}

export function isTemporal(field: Pick<Field, "type">): boolean {
  return field.type === "date" || field.type === "datetime";
}

/** Priority sends a blank as null or as an empty string. */
export function isBlank(value: Value | undefined): value is null | undefined | "" {
  return value === null || value === undefined || value === "";
}

function unreadable(field: Field, value: Value, expected: string): Failure {
  return new Failure(
    "invalid_input",
    localize("errors.wrongValue", { field: nameOrLabel(field), value: JSON.stringify(value) }),
    `Give ${expected}.`,
  );
}

export function readNumber(field: Field, value: Value): number {
  const digits = String(value).trim();
  const number = typeof value === "number" || /^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : Number.NaN;
  if (field.type === "integer" && !Number.isSafeInteger(number))
    throw unreadable(field, value, "a whole number, such as 100");
  if (!Number.isFinite(number)) throw unreadable(field, value, "a number without separators, such as 1250.50");
  return number;
}

/** `clock` is as precise as what was given: a day, a minute or a second. */
export function readMoment(field: Field, value: Value): { clock: string; offset?: string } {
  const [, day = "", minute, second = "", offset] = MOMENT.exec(String(value).trim()) ?? [];
  const midnight = new Date(`${day}T00:00:00Z`);
  if (Number.isNaN(midnight.getTime()) || !midnight.toISOString().startsWith(day)) {
    throw unreadable(
      field,
      value,
      "a real date as YYYY-MM-DD, such as 2026-03-15; for a month or a year, a range with ge and lt",
    );
  }
  return { clock: minute ? `${day}T${minute}${second}` : day, offset };
}

/** Fills a day or a minute up to a whole date and time, without a zone. */
export function wholeClock(clock: string): string {
  return clock + "0000-00-00T00:00:00".slice(clock.length);
}

export function readText(field: Field, value: Value): string {
  const text = String(value ?? "");
  if (/\p{Surrogate}/u.test(text)) throw unreadable(field, value, "well-formed Unicode text");
  return text;
}

export function readKeyValue(field: Field, value: Value): Value {
  if (isBlank(value) && field.type === "text") return value;
  if (isNumeric(field)) return readNumber(field, value);
  if (!isTemporal(field)) return readText(field, value);
  const { clock, offset = "Z" } = readMoment(field, value);
  return wholeClock(clock) + offset;
}

/** What a row's value is compared by. Dates go by their clock digits, so that no time zone can move a day. */
export function comparable(field: Pick<Field, "type">, value: Value | undefined): Value {
  if (isBlank(value)) return null;
  if (isNumeric(field)) return Number(value);
  if (field.type === "text") return String(value);
  return String(value).slice(0, field.type === "date" ? 10 : 19);
}
