import type { Value } from "@/lib/catalog/address";
import type { Field } from "@/lib/catalog/form";
import { comparable, isBlank, isNumeric, readMoment, readNumber, readText, wholeClock } from "@/lib/catalog/values";
import { Failure } from "@/lib/failure";
import { allOf, anyOf, type Comparison, compare, type Filter } from "@/lib/odata/filter";
import { fold } from "@/lib/text/fold";
import type { Condition } from "./query";
import { matchesPattern, prefixRange } from "./text-match";

/**
 * `test` alone decides what matches. `filter` only spares Priority from sending rows that cannot: it must keep every
 * row that passes the test on any tenant, and so is left out where tenants differ.
 */
export interface Check {
  test(value: Value | undefined): boolean;
  filter: Filter;
}

const HOLDS: Record<Comparison, (a: string | number, b: string | number) => boolean> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
};

const HOUR = 3_600_000;

/** Some tenants compare clock digits and others instants, so the bounds leave room for any zone's offset. */
function momentFilter(field: Field, op: Comparison, clock: string): Filter {
  const start = Date.parse(`${wholeClock(clock)}Z`);
  const isDay = field.type === "date";
  const end = isDay ? start : start + (clock.length === 10 ? 24 * HOUR : 60_000);
  const from = op === "gt" ? (isDay ? start + 24 * HOUR : end - 60_000) : start;
  const to = op === "lt" ? (isDay ? start - 24 * HOUR : start) : end;
  const bound = (comparison: Comparison, time: number): Filter => {
    const moment = new Date(time).toISOString().replace(".000", "");
    return /^[1-9]/.test(moment) ? compare(field, comparison, moment) : undefined;
  };
  return allOf(
    ["eq", "gt", "ge"].includes(op) ? bound("ge", from - 14 * HOUR) : undefined,
    ["eq", "lt", "le"].includes(op) ? bound("le", to + 12 * HOUR) : undefined,
  );
}

/** Tenants order text differently, and some take `*` and `%` as wildcards, for which no escape is known. */
function textFilter(field: Field, op: Comparison, text: string): Filter {
  const wildcard = text.search(/[*%]/);
  if (op === "eq")
    return wildcard < 0 ? compare(field, op, text) : allOf(compare(field, "ge", text), compare(field, "le", text));
  return op === "ne" && wildcard < 0 ? compare(field, op, text) : undefined;
}

function emptiness(field: Field, wanted: boolean): Check {
  // `eq null` is a server error, and only text has another way to say it.
  const filter = field.type === "text" ? compare(field, wanted ? "eq" : "ne", "") : undefined;
  return { test: (value) => isBlank(value) === wanted, filter };
}

function comparison(field: Field, op: Comparison, given: string | number): Check {
  if (given === "" && (op === "eq" || op === "ne")) return emptiness(field, op === "eq");
  const holds = HOLDS[op];
  const check = (wanted: string | number, filter: Filter, digits?: number): Check => ({
    filter,
    test(value) {
      const own = comparable(field, value);
      return own === null ? op === "ne" : holds(digits ? String(own).slice(0, digits) : own, wanted);
    },
  });
  if (isNumeric(field)) {
    const number = readNumber(field, given);
    return check(number, compare(field, op, number));
  }
  if (field.type === "text") return check(String(given), textFilter(field, op, readText(field, given)));
  const clock = readMoment(field, given).clock.slice(0, field.type === "date" ? 10 : undefined);
  return check(clock, momentFilter(field, op, clock), clock.length);
}

function textSearch(field: Field, op: "starts_with" | "contains" | "like" | "not_like", given: string | number): Check {
  if (field.type !== "text") {
    throw invalid(`${op} works on text, and ${field.name} is of type ${field.type}.`, "Use a range, with ge and lt.");
  }
  const text = readText(field, given);
  const folded = fold(text);
  if (op === "contains") return { test: (value) => fold(String(value ?? "")).includes(folded), filter: undefined };
  const prefix = op === "starts_with" ? text : text.replace(/[*%].*/s, "");
  const matches = (own: string): boolean =>
    own.startsWith(prefix) && (op === "starts_with" || matchesPattern(fold(own), folded));
  return op === "not_like"
    ? { test: (value) => !matches(String(value ?? "")), filter: undefined }
    : { test: (value) => matches(String(value ?? "")), filter: prefixRange(field, prefix) };
}

function invalid(message: string, hint: string): Failure {
  return new Failure("invalid_input", message, hint);
}

export function checkOf(field: Field, { op, value, values }: Condition): Check {
  const about = `The condition ${field.name} ${op}`;
  if (op === "in") {
    if (!values?.length || value !== undefined)
      throw invalid(`${about} needs values, and no value.`, 'Give "values": ["a", "b"].');
    const checks = values.map((one) => comparison(field, "eq", one));
    return {
      test: (own) => checks.some(({ test }) => test(own)),
      filter: anyOf(...checks.map(({ filter }) => filter)),
    };
  }
  if (values?.length) throw invalid(`${about} does not take values.`, 'For a list, use op "in".');
  if (op === "is_empty" || op === "not_empty") {
    if (!isBlank(value)) throw invalid(`${about} does not take a value.`, "Leave the value out.");
    return emptiness(field, op === "is_empty");
  }
  if (value === undefined) throw invalid(`${about} needs a value.`, "To find blanks, use is_empty.");
  if (op === "starts_with" || op === "contains" || op === "like" || op === "not_like")
    return textSearch(field, op, value);
  return comparison(field, op, value);
}
