import type { Liquid } from "liquidjs";
import { getDirection, getLocale } from "@/lib/core/display/value";
import { loadPackage } from "@/lib/core/packages/load-package";
import type { Language } from "@/lib/core/text/language";

/** `today`, `cast`, and the results of earlier steps by their names. */
export type TemplateScope = Record<string, unknown>;

/** A tool takes a value as it is. People read it in their language, and Markdown must not take it for markup. */
export type TemplateOutput = "tool" | "text" | "markdown";

const DAY = /^\d{4}-\d\d-\d\d(?=$|T)/;
const DAY_MS = 86_400_000;
const ONE_REFERENCE = /^\{\{((?:(?!\}\}).)*)\}\}$/s;
const MARKUP = /[\\`*_[\]<>|~#&]|^[-+=]|(?<=^\d+)[.)](?= )/g;
const LEGAL_FORM = /,? (בע["״]?מ|Ltd|Inc|LLC)\.?$/i;
// The others read files, or print without formatting and escaping.
const TAGS = ["if", "unless", "case", "for", "assign", "comment"];

/** By its digits: in another time zone, Priority's midnight is the day before. */
function parseDay(value: unknown): Date {
  const [day] = DAY.exec(String(value)) ?? [];
  if (!day) throw new Error(`${JSON.stringify(value)} is not a date`);
  return new Date(day);
}

function startOfMonth(day: unknown, months: number): string {
  const date = parseDay(day);
  return new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months)).toISOString().slice(0, 10);
}

export function shortName(name: string): string {
  return name.replace(LEGAL_FORM, "");
}

function readable(value: unknown, language: Language, locale: string): string {
  if (typeof value === "number") return value.toLocaleString(locale, { maximumFractionDigits: 6 });
  if (value && typeof value === "object")
    throw new Error("a list or a row cannot be shown whole; name one of its values");
  // A no-break space stays, since it holds a currency's sign to its number.
  const text = String(value ?? "").replace(/[^\S\u00a0]+/g, " ");
  if (DAY.test(text)) return parseDay(text).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
  // A name in the other script must not reorder the sentence around it.
  const isForeign =
    getDirection(text) === "rtl" ? language === "en" : language === "he" && /[a-z].* | .*[a-z]/i.test(text);
  return isForeign ? `\u2068${text}\u2069` : text;
}

function printed(value: unknown, language: Language, locale: string, audience: TemplateOutput): string {
  if (audience === "tool") return String(value ?? "");
  const text = readable(value, language, locale);
  return audience === "markdown" ? text.replace(MARKUP, "\\$&") : text;
}

function liquid(language: Language, audience: TemplateOutput, { date_order }: TemplateScope = {}): Liquid {
  const locale = getLocale(language, date_order === "month-first");
  const engine = new (loadPackage("liquidjs").Liquid)({
    strictVariables: true,
    strictFilters: true,
    lenientIf: true,
    memoryLimit: 1e6,
    outputEscape: (value) => printed(value, language, locale, audience),
  });
  for (const tag of Object.keys(engine.tags)) if (!TAGS.includes(tag)) delete engine.tags[tag];
  delete engine.filters.raw;
  engine.registerFilter("money", (amount: unknown, currency: string) => {
    if (typeof amount !== "number" || !currency) throw new Error("money needs a number and a currency");
    const digits = Number.isInteger(amount) ? 0 : 2;
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    // A company names its own currencies, and not always by their ISO codes.
    return /^[A-Z]{3}$/.test(currency)
      ? amount.toLocaleString(locale, {
          ...options,
          style: "currency",
          currency,
          currencyDisplay: "narrowSymbol",
        })
      : `${amount.toLocaleString(locale, options)}\u00a0${currency}`;
  });
  engine.registerFilter("digits", (number: unknown, digits: number) => {
    if (typeof number !== "number") throw new Error("digits needs a number");
    return number.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  });
  engine.registerFilter("get", (row: unknown, ...keys: string[]) =>
    keys.reduce((holder, key) => {
      if (!holder || !Object.hasOwn(holder, key)) throw new Error(`there is no such row, or it has no ${key}`);
      return (holder as TemplateScope)[key];
    }, row),
  );
  engine.registerFilter("short_name", (name: unknown) => shortName(String(name)));
  engine.registerFilter("month_start", startOfMonth);
  engine.registerFilter("year_start", (day: unknown, years: number) =>
    startOfMonth(day, years * 12 - parseDay(day).getUTCMonth()),
  );
  engine.registerFilter("month_name", (month: unknown) =>
    parseDay(`${month}-01`).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
  );
  engine.registerFilter("add_days", (day: unknown, days: number) =>
    new Date(parseDay(day).getTime() + days * DAY_MS).toISOString().slice(0, 10),
  );
  engine.registerFilter(
    "days_until",
    (from: unknown, to: unknown) => (parseDay(to).getTime() - parseDay(from).getTime()) / DAY_MS,
  );
  return engine;
}

export function render(template: string, scope: TemplateScope, language: Language, audience: TemplateOutput): string {
  return liquid(language, audience, scope).parseAndRenderSync(template, scope);
}

/** A text that is one reference and nothing else gives that value, with its type. */
export function resolve(template: string, scope: TemplateScope, language: Language): unknown {
  const [, reference] = ONE_REFERENCE.exec(template) ?? [];
  return reference
    ? liquid(language, "tool").evalValueSync(reference, scope)
    : render(template, scope, language, "tool");
}

export const asCondition = (condition: string): string => `{% if ${condition} %}true{% endif %}`;

/** Fills in a template from what is known before the first step. Gives nothing if it needs more. */
export function renderEarly(
  template: string,
  scope: TemplateScope,
  language: Language,
  audience: TemplateOutput,
): string | undefined {
  try {
    return namesIn(template).every((name) => name in scope) ? render(template, scope, language, audience) : undefined;
  } catch {
    return undefined;
  }
}

/** The names that a template takes from its scope. Throws if it is malformed. */
export function namesIn(template: string): string[] {
  return liquid("en", "tool").globalVariablesSync(template);
}

/** Liquid ends a message with a place in the template, which is not a place in the file. */
export function describeFault(error: unknown): string {
  return (error as Error).message.replace(/, line:\d+, col:\d+/g, "");
}
