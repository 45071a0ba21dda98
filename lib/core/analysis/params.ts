import { type CalendarDate, parseDate, startOfMonth, startOfYear } from "@internationalized/date";
import { Failure } from "@/lib/core/errors/failure";
import type { Condition } from "@/lib/core/records/query";
import { visibleText } from "@/lib/core/text/invisible";
import { localize } from "@/lib/core/text/localize";
import type { Param, Report } from "./definitions";
import type { Cell } from "./result";

export type Params = Record<string, string | null>;

/** Every report takes it. */
const TOP: Param = { label: { he: "מספר שורות", en: "Rows" }, type: "number" };

const SHIFTED = /^(\S+)(?: ([+-]) (\S+) (day|month|year)s?)?$/;

const NAMED_DAYS = new Map<string, (today: CalendarDate) => CalendarDate>([
  ["today", (today) => today],
  ["month", (today) => startOfMonth(today)],
  ["year", (today) => startOfYear(today)],
]);

export function listParams(report: Report): [name: string, param: Param][] {
  return Object.entries({ ...report.params, top: TOP });
}

/** `today`, `month` and `year` are the first day of each, and any day may be moved: `$from - 1 year`. */
function evaluate(expression: string, values: Record<string, Cell>, today: string): Cell {
  const lookUp = (word: string): Cell => (word.startsWith("$") ? (values[word.slice(1)] ?? null) : word);
  const [, start = expression, sign, count = "", unit] = SHIFTED.exec(expression) ?? [];
  const value = NAMED_DAYS.get(start)?.(parseDate(today)).toString() ?? lookUp(start);
  if (!unit || value === null) return value;
  return parseDate(String(value))
    .add({ [`${unit}s`]: Math.trunc(Number(`${sign}${lookUp(count)}`)) })
    .toString();
}

function isDay(text: string): boolean {
  const day = new Date(`${text}T00:00:00Z`);
  return /^(19|20)\d\d-/.test(text) && !Number.isNaN(day.getTime()) && day.toISOString().startsWith(`${text}T`);
}

function findFault({ type, choices, required }: Param, value: string | null): string | false | undefined {
  if (value === null) return required && "a value";
  if (choices) return !Object.hasOwn(choices, value) && `one of ${Object.keys(choices).join(", ")}`;
  if (type === "date") return !isDay(value) && "a real date as YYYY-MM-DD";
  return type === "number" && !/^\d{1,9}(\.\d+)?$/.test(value) && "a number, 0 or more";
}

/** What was given, and else the defaults. One with no value is null. */
export function readDefaults(report: Report, given: Record<string, string>, today: string): Params {
  return Object.fromEntries(
    listParams(report).map(([name, { type, default: preset }]) => {
      const fallback =
        preset === undefined ? null : String(type === "date" ? evaluate(`${preset}`, {}, today) : preset);
      return [name, visibleText(given[name] ?? "") || fallback];
    }),
  );
}

export function readParams(report: Report, given: Record<string, string>, today: string): Params {
  const declared = new Map(listParams(report));
  function wrong(name: string, message: string): Failure {
    const reason = localize("analysis.wrongParam", { label: declared.get(name)?.label ?? name });
    return new Failure("invalid_input", message, `This report takes ${[...declared.keys()].join(", ")}.`, reason);
  }
  const stray = Object.keys(given).find((name) => !declared.has(name));
  if (stray !== undefined) throw wrong(stray, `There is no parameter ${stray}.`);
  const params = readDefaults(report, given, today);
  for (const [name, param] of declared) {
    const fault = findFault(param, params[name] ?? null);
    if (fault) throw wrong(name, `The parameter ${name} needs ${fault}.`);
  }
  const { from, to } = params;
  if (declared.get("from")?.type === "date" && from && to && from > to)
    throw wrong("from", `from, ${from}, is after to, ${to}.`);
  return params;
}

/** Puts values in place of each `$name`. A condition on one that has no value is left out; `in` takes a JSON list. */
export function fillConditions(
  conditions: readonly Condition[] | undefined,
  values: Record<string, Cell>,
  today: string,
): Condition[] {
  return (conditions ?? []).flatMap((condition): Condition[] => {
    const { field, op, value } = condition;
    if (typeof value !== "string" || !/^(\$|today\b)/.test(value)) return [condition];
    const filled = evaluate(value, values, today);
    if (filled === null) return [];
    return [op === "in" ? { field, op, values: JSON.parse(`${filled}`) } : { field, op, value: `${filled}` }];
  });
}
