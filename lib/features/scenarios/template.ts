import { Liquid } from "liquidjs";
import { getDirection } from "@/lib/core/display/value";
import type { Language } from "@/lib/core/text/language";

/** `today`, and the results of earlier steps by their names. */
export type Scope = Record<string, unknown>;

/** A tool takes a value as it is. People read it in their language, and Markdown must not take it for markup. */
export type Audience = "tool" | "text" | "markdown";

const LOCALES: Record<Language, string> = { he: "he-IL", en: "en-GB" };
const DAY = /^\d{4}-\d\d-\d\d(?=$|T)/;
const DAY_MS = 86_400_000;
const ONE_REFERENCE = /^\{\{((?:(?!\}\}).)*)\}\}$/s;
const MARKUP = /[\\`*_[\]<>|~#&]|^[-+=]|(?<=^\d+)[.)](?= )/g;
// The others read files, or print without formatting and escaping.
const TAGS = ["if", "unless", "case", "for", "assign", "comment"];

/** By its digits: in another time zone, Priority's midnight is the day before. */
function parseDay(value: unknown): Date {
  const [day] = DAY.exec(String(value)) ?? [];
  if (!day) throw new Error(`${JSON.stringify(value)} is not a date`);
  return new Date(day);
}

function readable(value: unknown, language: Language): string {
  if (typeof value === "number") return value.toLocaleString(LOCALES[language], { maximumFractionDigits: 6 });
  if (value && typeof value === "object")
    throw new Error("a list or a row cannot be shown whole; name one of its values");
  const text = String(value ?? "").replace(/\s+/g, " ");
  if (DAY.test(text))
    return parseDay(text).toLocaleDateString(LOCALES[language], { dateStyle: "long", timeZone: "UTC" });
  return language === "en" && getDirection(text) === "rtl" ? `\u2068${text}\u2069` : text;
}

function printed(value: unknown, language: Language, audience: Audience): string {
  if (audience === "tool") return String(value ?? "");
  const text = readable(value, language);
  return audience === "markdown" ? text.replace(MARKUP, "\\$&") : text;
}

function liquid(language: Language, audience: Audience): Liquid {
  const engine = new Liquid({
    strictVariables: true,
    strictFilters: true,
    lenientIf: true,
    memoryLimit: 1e6,
    outputEscape: (value) => printed(value, language, audience),
  });
  for (const tag of Object.keys(engine.tags)) if (!TAGS.includes(tag)) delete engine.tags[tag];
  delete engine.filters.raw;
  engine.registerFilter("money", (amount: unknown, currency: string) => {
    if (typeof amount !== "number" || !currency) throw new Error("money needs a number and a currency");
    const digits = Number.isInteger(amount) ? 0 : 2;
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    // A company names its own currencies, and not always by their ISO codes.
    return /^[A-Z]{3}$/.test(currency)
      ? amount.toLocaleString(LOCALES[language], {
          ...options,
          style: "currency",
          currency,
          currencyDisplay: "narrowSymbol",
        })
      : `${amount.toLocaleString(LOCALES[language], options)} ${currency}`;
  });
  engine.registerFilter("add_days", (day: unknown, days: number) =>
    new Date(parseDay(day).getTime() + days * DAY_MS).toISOString().slice(0, 10),
  );
  engine.registerFilter(
    "days_until",
    (from: unknown, to: unknown) => (parseDay(to).getTime() - parseDay(from).getTime()) / DAY_MS,
  );
  return engine;
}

export function render(template: string, scope: Scope, language: Language, audience: Audience): string {
  return liquid(language, audience).parseAndRenderSync(template, scope);
}

/** A text that is one reference and nothing else gives that value, with its type. */
export function resolve(template: string, scope: Scope, language: Language): unknown {
  const [, reference] = ONE_REFERENCE.exec(template) ?? [];
  return reference
    ? liquid(language, "tool").evalValueSync(reference, scope)
    : render(template, scope, language, "tool");
}

export const asCondition = (condition: string): string => `{% if ${condition} %}true{% endif %}`;

/** The names that a template takes from its scope. Throws if it is malformed. */
export function namesIn(template: string): string[] {
  return liquid("en", "tool").globalVariablesSync(template);
}

/** Liquid ends a message with a place in the template, which is not a place in the file. */
export function describeFault(error: unknown): string {
  return (error as Error).message.replace(/, line:\d+, col:\d+/g, "");
}
