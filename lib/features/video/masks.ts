import type { CallDetail } from "@/lib/core/activity/call";
import type { Form } from "@/lib/core/catalog/form";
import { formatValue } from "@/lib/core/display/value";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { didYouMean } from "@/lib/core/text/near-names";
import { previewColumns } from "@/lib/core/writes/preview/preview";
import type { Write } from "@/lib/core/writes/write";

export const MASK = "•••••";

/** What a film hides. */
export interface Masks {
  /** Every cell of these is covered. */
  fields: string[];
  /** Finds, in any text, the values that the calls sent or were given in those fields. */
  values?: RegExp;
}

type Value = string | number;

const DAY = /^\d{4}-\d\d-\d\d(?=$|T)/;
const NUMBER = /^-?\d+(\.\d+)?$/;
const MEASURE = /^(sum|avg|min|max)_/;
/** Where the panel cuts a quoted value short. */
const QUOTED_LENGTH = 60;
const MOST_LEADING_WORDS = 8;
/** Hebrew joins its prepositions to the next word, so only a text shorter than this must stand alone. */
const DISTINCT_LENGTH = 4;

/** From rows, keys, written values, totals such as `sum_ORDERITEMS_SUBFORM.QPRICE`, and conditions. */
function valuesIn(data: unknown, fields: string[], wanted = false): Value[] {
  if (typeof data === "string" || typeof data === "number") return wanted ? [data] : [];
  if (!data || typeof data !== "object") return [];
  const isMasked = (name: unknown): boolean =>
    fields.includes(String(name).replace(MEASURE, "").replace(/^.*\./, "").toUpperCase());
  const isCondition = "field" in data && isMasked(data.field);
  return Object.entries(data).flatMap(([name, inner]) =>
    valuesIn(inner, fields, wanted || isMasked(name) || (isCondition && /^values?$/.test(name))),
  );
}

/** A refusal of a masked price names the floor, which is as private and is in no row that the call read. */
function limitsIn({ problem, arguments: given }: CallDetail, fields: string[]): Value[] {
  if (valuesIn(given, fields).length === 0) return [];
  const figures = problem?.reason?.en.match(/(?<![\w.,-])\d[\d,]*(\.\d+)?/g) ?? [];
  return figures.map((figure) => Number(figure.replaceAll(",", "")));
}

function numberSpellings(value: number): string[] {
  return [20, 2, 1, 0].map((maximumFractionDigits) => Math.abs(value).toLocaleString("en", { maximumFractionDigits }));
}

function numberPattern(spelling: string): string {
  const digits = spelling.replaceAll(",", ",?").replace(".", "\\.") + (spelling.includes(".") ? "0*" : "(?:\\.0+)?");
  // Not a part of another number, a date, a time or a code.
  return String.raw`(?<![\dA-Z]|\d[.,:/])${digits}(?!\d|[.,:/]\d)`;
}

function textSpellings(value: string): string[] {
  const [day] = DAY.exec(value) ?? [];
  if (day && !Number.isNaN(Date.parse(day))) {
    const inWords = (locale: string): string =>
      new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
    const inCells = [false, true].map((monthFirst) => formatValue({ type: "date", monthFirst }, day));
    return [value, day, day.split("-").reverse().join("/"), ...inCells, ...["he-IL", "en-GB", "en-US"].map(inWords)];
  }
  // People say "Galil Tools" for "Galil Tools Ltd", so its first words give a name away too.
  const words = value.split(/\s+/, MOST_LEADING_WORDS);
  const beginnings = words.slice(1).map((_, index) => words.slice(0, index + 2).join(" "));
  return [value, value.slice(0, QUOTED_LENGTH).trim(), ...beginnings];
}

function textPattern(spelling: string): string {
  const literal = spelling
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    // JSON escapes a double quote, and OData doubles a single one.
    .replace(/["״“”]/g, String.raw`\\*["״“”]`)
    .replace(/['׳‘’]/g, "['׳‘’]{1,2}")
    .replace(/\s+/g, String.raw`[\s\p{Cf}]+`);
  return spelling.length < DISTINCT_LENGTH ? String.raw`(?<![\p{L}\p{N}])${literal}(?![\p{L}\p{N}])` : literal;
}

/** Remarks are stored as HTML, and are shown or quoted a line at a time. */
function withLines(value: Value): Value[] {
  return [value, ...String(value).split(/<[^<>]*>|\n/)];
}

function buildPatterns(value: Value): [spelling: string, pattern: string][] {
  const text = String(value)
    .replace(/\p{Cf}/gu, "")
    .trim();
  const numbers = NUMBER.test(text) ? numberSpellings(Number(text)) : [];
  // A code of digits can be longer than a number holds, or begin with a zero.
  const texts = String(Number(text)) === text ? [] : textSpellings(text).filter(Boolean);
  return [
    ...numbers.map((spelling): [string, string] => [spelling, numberPattern(spelling)]),
    ...texts.map((spelling): [string, string] => [spelling, textPattern(spelling)]),
  ];
}

/** What a film shows of the log, and the forms that it reaches. */
export interface Logged {
  calls: CallDetail[];
  writes?: Write[];
  forms: Pick<Form, "fields">[];
}

export function masksFor(fields: string[], { calls, writes, forms }: Logged): Masks {
  const results = calls.flatMap(({ analysis }) => analysis ?? []);
  const named = [...forms.flatMap((form) => form.fields), ...results.flatMap(({ columns }) => columns)];
  const known = new Map(named.map((field) => [field.name.toUpperCase(), field]));
  // A misspelt name would hide nothing, in silence.
  const stray = fields.find((field) => !known.has(field));
  if (stray) {
    const hint = `${didYouMean(stray, [...known.values()])}A field is masked by Priority's name for it.`;
    throw new Failure("unknown_field", localize("errors.noFieldToMask", { field: stray }), hint);
  }
  const previews = writes?.map(({ preview }) => preview && previewColumns(preview));
  const resultRows = results.map(({ columns, rows }) =>
    rows.map((cells) => columns.map(({ name }, at) => ({ [name]: cells[at] }))),
  );
  const values = new Set([
    ...valuesIn([calls, writes, previews, resultRows], fields),
    ...calls.flatMap((call) => limitsIn(call, fields)),
  ]);
  // The longest first, or a value that begins with another would keep its end.
  const patterns = [...values]
    .flatMap(withLines)
    .flatMap(buildPatterns)
    .sort(([a], [b]) => b.length - a.length);
  const source = [...new Set(patterns.map(([, pattern]) => pattern))].join("|");
  return { fields, values: source ? new RegExp(source, "giu") : undefined };
}

export function masked(text: string, { values }: Masks): string {
  return values ? text.replace(values, MASK) : text;
}
