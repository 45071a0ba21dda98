import { isFlag, readFlag } from "@/lib/core/catalog/flag";
import type { Field } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import {
  comparable,
  isBlank,
  isNumeric,
  readMoment,
  readNumber,
  readText,
  wholeClock,
} from "@/lib/core/catalog/values";
import { Failure } from "@/lib/core/errors/failure";
import { allOf, anyOf, type Comparison, compare, type Filter, MAX_FILTER_TERMS } from "@/lib/core/odata/filter";
import { visibleText } from "@/lib/core/text/invisible";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { type ConditionCheck, HOLDS } from "./check";
import { flagCheck } from "./flag-check";
import type { Condition } from "./query";
import { containsCheck, patternCheck, prefixRange } from "./text-match";

type Given = string | number;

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
  // It is not known what a tenant makes of '' on a column of one letter.
  if (text === "" && field.maxLength === 1) return undefined;
  const wildcard = text.search(/[*%]/);
  if (op === "eq")
    return wildcard < 0 ? compare(field, op, text) : allOf(compare(field, "ge", text), compare(field, "le", text));
  return op === "ne" && wildcard < 0 ? compare(field, op, text) : undefined;
}

/** Pasted text brings direction marks and spaces along. A row may really hold them, so both spellings count. */
function spellings(field: Field, given: Given): string[] {
  const text = readText(field, given);
  return [...new Set([text, visibleText(text)])];
}

function emptiness(field: Field, wanted: boolean): ConditionCheck {
  const flag = isFlag(field) && flagCheck(field, wanted ? "eq" : "ne", "");
  // `eq null` is a server error, and only text has another way to say it.
  const filter = field.type === "text" ? textFilter(field, wanted ? "eq" : "ne", "") : undefined;
  return flag || { test: (value) => isBlank(value) === wanted, filter };
}

function textComparison(field: Field, op: Comparison, given: Given): ConditionCheck {
  const texts = spellings(field, given);
  const clean = texts.at(-1) ?? "";
  const flag = isFlag(field) && flagCheck(field, op, clean);
  if (flag) return flag;
  if (op !== "eq" && op !== "ne")
    return { test: (value) => !isBlank(value) && HOLDS[op](String(value), clean), filter: undefined };
  return {
    test: (value) => texts.includes(String(value ?? "")) === (op === "eq"),
    filter: (op === "eq" ? anyOf : allOf)(...texts.map((text) => textFilter(field, op, text))),
  };
}

function readClock(field: Field, given: Given): string {
  return readMoment(field, given).clock.slice(0, field.type === "date" ? 10 : undefined);
}

function comparison(field: Field, op: Comparison, given: Given): ConditionCheck {
  if (field.type === "text") return textComparison(field, op, given);
  const clean = typeof given === "string" ? visibleText(given) : given;
  if (clean === "" && (op === "eq" || op === "ne")) return emptiness(field, op === "eq");
  const holds = HOLDS[op];
  const check = (wanted: Given, filter: Filter, digits?: number): ConditionCheck => ({
    filter,
    test(value) {
      const own = comparable(field, value);
      return own === null ? op === "ne" : holds(digits ? String(own).slice(0, digits) : own, wanted);
    },
  });
  if (isNumeric(field)) {
    const number = readNumber(field, clean);
    return check(number, field.unproved ? undefined : compare(field, op, number));
  }
  const clock = readClock(field, clean);
  return check(clock, momentFilter(field, op, clock), clock.length);
}

/** A day, a minute and a second. */
const CLOCK_LENGTHS = [10, 16, 19];

/** What `eq` would say of any of the values, at the cost of one look-up however many they are. */
function listTest(field: Field, values: Given[]): ConditionCheck["test"] {
  const wanted = new Set(
    values.flatMap((given): Given[] => {
      if (field.type === "text") return spellings(field, given);
      const clean = typeof given === "string" ? visibleText(given) : given;
      return [clean === "" ? "" : isNumeric(field) ? readNumber(field, clean) : readClock(field, clean)];
    }),
  );
  return (value) => {
    const own = comparable(field, value) ?? "";
    if (field.type !== "datetime") return wanted.has(own);
    return CLOCK_LENGTHS.some((length) => wanted.has(String(own).slice(0, length)));
  };
}

function listCheck(field: Field, given: Given[]): ConditionCheck {
  const values = [...new Set(given)];
  const checks = (): ConditionCheck[] => values.map((one) => comparison(field, "eq", one));
  const filter = values.length > MAX_FILTER_TERMS ? undefined : anyOf(...checks().map((check) => check.filter));
  if (!isFlag(field)) return { test: listTest(field, values), filter };
  const each = checks();
  const verdicts = new Map<unknown, boolean>();
  return {
    filter,
    test(value) {
      if (!verdicts.has(value))
        verdicts.set(
          value,
          each.some(({ test }) => test(value)),
        );
      return verdicts.get(value) === true;
    },
  };
}

function textSearch(field: Field, op: "starts_with" | "contains" | "like" | "not_like", given: Given): ConditionCheck {
  if (field.type !== "text") {
    throw invalid(
      localize("errors.notText", { op, field: nameOrLabel(field), type: field.type }),
      "Use a range, with ge and lt.",
    );
  }
  const texts = spellings(field, given).filter((text, index) => text || index === 0);
  const clean = texts.at(-1) ?? "";
  const word = clean.replace(/^\*+|\*+$/g, "");
  if (isFlag(field) && readFlag(word)) return comparison(field, op === "not_like" ? "ne" : "eq", word);
  if (op === "contains") return containsCheck(clean);
  if (op === "starts_with") {
    return {
      test: (value) => texts.some((text) => String(value ?? "").startsWith(text)),
      filter: anyOf(...texts.map((text) => prefixRange(field, text))),
    };
  }
  const pattern = patternCheck(field, clean);
  return op === "like" ? pattern : { test: (value) => !pattern.test(value), filter: undefined };
}

function invalid(localizedMessage: Localized, hint: string): Failure {
  return new Failure("invalid_input", localizedMessage, hint);
}

export function compileCondition(field: Field, { op, value, values }: Condition): ConditionCheck {
  const about = { en: `The condition ${field.name} ${op}`, he: field.label.he };
  if (op === "in") {
    if (!values?.length || value !== undefined)
      throw invalid(localize("errors.needsValues", { about }), 'Give "values": ["a", "b"].');
    return listCheck(field, values);
  }
  if (values?.length) throw invalid(localize("errors.takesNoValues", { about }), 'For a list, use op "in".');
  if (op === "is_empty" || op === "not_empty") {
    if (!isBlank(value)) throw invalid(localize("errors.takesNoValue", { about }), "Leave the value out.");
    return emptiness(field, op === "is_empty");
  }
  if (value === undefined) throw invalid(localize("errors.needsValue", { about }), "To find blanks, use is_empty.");
  if (op === "starts_with" || op === "contains" || op === "like" || op === "not_like")
    return textSearch(field, op, value);
  return comparison(field, op, value);
}
