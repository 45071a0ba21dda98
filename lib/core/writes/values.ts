import { type Row, type Value, withoutSuffix } from "@/lib/core/catalog/address";
import type { Field, Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { getField } from "@/lib/core/catalog/locate";
import { isNumeric, readMoment, readText, wholeClock } from "@/lib/core/catalog/values";
import { Failure } from "@/lib/core/errors/failure";
import { literal } from "@/lib/core/odata/paths";
import { utcOffset } from "@/lib/core/policy/timezone";
import { localize } from "@/lib/core/text/localize";
import type { Given } from "./intent";
import { FILE_FIELD, isInlineFile, isTextForm, TEXT_SWITCHES } from "./special-forms";

/** One row of a request's body. */
export type Sent = Record<string, Value | boolean>;

function unfit(field: Field, value: unknown, expected: string): Failure {
  const shown = JSON.stringify(value).slice(0, 80);
  return new Failure(
    "invalid_input",
    localize("errors.wrongValue", { field: nameOrLabel(field), value: shown }),
    `Give ${expected}.`,
  );
}

function checkNumber(field: Field, value: unknown): number {
  if (typeof value !== "number" || Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw unfit(field, value, "a JSON number, with no quotation marks");
  const [whole = "", fraction = ""] = literal(field, Math.abs(value)).split(".");
  if (field.type === "integer" && !Number.isInteger(value)) throw unfit(field, value, "a whole number");
  // Real schemas declare a scale of 0 for columns that hold fractions.
  const { scale = 0, precision } = field;
  if (scale > 0 && fraction.length > scale) throw unfit(field, value, `at most ${scale} digits after the point`);
  if (precision && whole !== "0" && whole.length > precision - scale)
    throw unfit(field, value, `at most ${precision - scale} digits before the point`);
  return value;
}

function checkText(form: Form, field: Field, value: string): string {
  const text = readText(field, value);
  if (field.name === FILE_FIELD) {
    // Priority also takes a path on its own server, and says nothing if no file is there.
    if (text === "" || isInlineFile(text)) return text;
    throw unfit(field, value, "the file itself, as data:TYPE;base64,CONTENT");
  }
  if (isTextForm(form) || field.maxLength === undefined || text.length <= field.maxLength) return text;
  throw new Failure(
    "invalid_input",
    localize("errors.valueTooLong", { field: nameOrLabel(field), most: field.maxLength, length: text.length }),
    "Give a shorter value.",
  );
}

function checkMoment(field: Field, value: string, timezone: string): string {
  const { clock, offset } = readMoment(field, value);
  // Priority keeps a day's minutes, so a day is midnight by the company's clock, as in all the vendor's examples.
  const midnight = wholeClock(clock.slice(0, 10));
  if (field.type === "date") return midnight + utcOffset(midnight, timezone);
  // The digits stay as they were given, because some tenants go by them and ignore the offset.
  return wholeClock(clock) + (offset ?? utcOffset(wholeClock(clock), timezone));
}

function typed(field: Field, value: unknown): string {
  if (typeof value === "string") return value;
  if (field.type !== "text") throw unfit(field, value, 'a date as a string, such as "2026-03-15"');
  throw unfit(field, value, field.maxLength === 1 ? 'a string: "Y" for yes, or "" for no' : "a JSON string");
}

function checkValue(form: Form, field: Field, value: unknown, timezone: string): Sent[string] {
  if (isTextForm(form) && TEXT_SWITCHES.includes(field.name)) {
    if (typeof value !== "boolean") throw unfit(field, value, "true or false");
    return value;
  }
  if (field.readOnly || field.autoUnique) {
    throw new Failure(
      "invalid_input",
      localize("errors.readOnly", { field: nameOrLabel(field), form: nameOrLabel(form) }),
      "Leave it out: Priority sets it.",
    );
  }
  if (value === null) return null;
  if (isNumeric(field)) return checkNumber(field, value);
  const text = typed(field, value);
  return field.type === "text" ? checkText(form, field, text) : checkMoment(field, text, timezone);
}

function writtenField(form: Form, name: string): Field {
  const isSubform = form.subforms.some((subform) => subform.name === withoutSuffix(name));
  if (!isSubform || form.fields.some((field) => field.name === name)) return getField(form, name);
  throw new Failure(
    "invalid_input",
    localize("errors.subformNotField", { name, form: nameOrLabel(form) }),
    "A new row's own subforms go in subforms. Write to any other with parents.",
  );
}

/** Checks a row's values strictly against the schema, and gives them as they are sent. */
export function checkValues(form: Form, given: Given, timezone: string): Sent {
  const values = Object.entries(given).map(([name, value]) => [
    name,
    checkValue(form, writtenField(form, name), value, timezone),
  ]);
  if (values.every(([, value]) => typeof value === "boolean")) {
    throw new Failure(
      "invalid_input",
      localize("errors.noValues", { form: nameOrLabel(form) }),
      "Name at least one field.",
    );
  }
  return Object.fromEntries(values);
}

/** What must still be there. Any field may be named, with a value of its type. */
export function checkExpected(form: Form, given: Given): Row {
  const checked = (field: Field, value: unknown): Value => {
    if (value === null || (isNumeric(field) && typeof value === "number")) return value;
    if (isNumeric(field)) throw unfit(field, value, "a JSON number, with no quotation marks");
    const text = typed(field, value);
    if (field.type !== "text" && text !== "") readMoment(field, text);
    return text;
  };
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, checked(getField(form, name), value)]));
}

/** The values that a row is meant to hold. Anything unchecked becomes text, so that a refusal can be journaled. */
export function storedValues(given: Given): Row {
  const stored = Object.entries(given).filter(([name, value]) => !(TEXT_SWITCHES.includes(name) && value === !!value));
  const plain = (value: unknown): Value =>
    value === null || typeof value === "number" || typeof value === "string" ? value : JSON.stringify(value);
  return Object.fromEntries(stored.map(([name, value]) => [name, plain(value)]));
}
