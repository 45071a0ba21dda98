import type { ScenarioStep } from "./format";
import { mapStepValues, type StepValue, type ValueKind } from "./step-values";
import { replaceInWords, type TextPart, toParts, toTemplate } from "./text-parts";

const listMonths = (locale: string): string =>
  Array.from({ length: 12 }, (_, month) => new Date(2000, month).toLocaleDateString(locale, { month: "long" })).join(
    "|",
  );

/** Hebrew joins its prepositions to the next word. */
export const WORD_START = String.raw`(?<![A-Za-z\d])(?<=(?:^|[^א-ת])[בהוכלמש]{0,3})`;
export const WORD_END = String.raw`(?![\p{L}\d])`;

const MONTH = `${WORD_START}(?:${listMonths("en")}|${listMonths("he")})${WORD_END}`;
const NUMERAL = String.raw`(?<![A-Za-z\d])(?:[A-Z]{1,8}-?)?\d+(?:[.,:/-]\d+|[A-Z]+\d+)*`;

/** What may be otherwise on another day: a number, a code such as SO26000123, a date or a month. */
export const FIGURE = new RegExp(`${NUMERAL}|${MONTH}`, "gu");
export const CALENDAR = new RegExp(String.raw`${MONTH}|\b20\d\d\b|\b\d\d?[./]\d\d?[./]\d\d\b`, "u");
/** The number of an item of a list, or of a table's row. */
export const RANK = /(?<=^[ *]*)\d\d?(?=[.)] )|(?<=^\| *)\d\d?(?= *\|)/gm;

const CODE_OR_DATE = /^[A-Z].*\d|^\d+[./-]\d+[./-]\d/;

function isWholeKey(value: StepValue, kind: ValueKind): boolean {
  return kind === "key" && toParts(String(value)).every((part) => typeof part === "string");
}

function listFigures(value: StepValue, kind: ValueKind): string[] {
  if (isWholeKey(value, kind)) return toParts(String(value)).map(String);
  if (kind === "name") return [];
  const figures = toParts(String(value).replace(RANK, "")).flatMap((part) =>
    typeof part === "string" ? (part.match(FIGURE) ?? []) : [],
  );
  // A quantity in a question or an argument is the asker's own.
  return kind === "words" ? figures : figures.filter((figure) => CODE_OR_DATE.test(figure));
}

/** The figures and keys that a step spells out, which no result gives and which its author has not said are fixed. */
export function listLooseFigures(step: ScenarioStep): string[] {
  const figures = new Set<string>();
  mapStepValues(step, (value, kind) => {
    for (const figure of listFigures(value, kind)) if (!step.fixed?.includes(figure)) figures.add(figure);
    return value;
  });
  return [...figures];
}

export function replaceFigure(step: ScenarioStep, figure: string, replacement: TextPart): ScenarioStep {
  return mapStepValues(step, (value, kind) => {
    if (!listFigures(value, kind).includes(figure)) return value;
    if (isWholeKey(value, kind)) return toTemplate([replacement]);
    const pattern = new RegExp(`(?:${RANK.source})[.) |]|${FIGURE.source}`, "gmu");
    return replaceInWords(String(value), pattern, (found) => (found === figure ? replacement : found));
  });
}
