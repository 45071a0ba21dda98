import { FIRST_SHORT_YEAR } from "@/lib/core/display/value";
import { visibleText } from "@/lib/core/text/invisible";
import type { Parsed } from "./parsed";

const listPatterns = (first: string, second: string): RegExp[] => [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  new RegExp(String.raw`^(?<${first}>\d\d?)[-/.](?<${second}>\d\d?)[-/.](?<year>\d\d|\d{4})$`),
  new RegExp(String.raw`^(?<${first}>\d\d)(?<${second}>\d\d)(?<year>\d\d|(?:19|20)\d\d)$`),
];
const DAY_FIRST = { patterns: listPatterns("day", "month"), unreadable: "not_a_date", swapped: "month_first" } as const;
const MONTH_FIRST = {
  patterns: listPatterns("month", "day"),
  unreadable: "not_a_month_first_date",
  swapped: "day_first",
} as const;
const TIME = /[ T]+(\d\d?):(\d\d)(?::(\d\d))?(?:Z|[+-]\d\d:\d\d)?$/;

function fullYear(year: string): number {
  return year.length === 4 ? Number(year) : FIRST_SHORT_YEAR + ((Number(year) + 2000 - FIRST_SHORT_YEAR) % 100);
}

function calendarDay(year: number, month: string, day: string): string | undefined {
  const iso = `${String(year).padStart(4, "0")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : undefined;
}

/** Reads a day, in the company's order or year first, as "2026-03-15". */
export function readDate(typed: string, monthFirst = false): Parsed<string> {
  const { patterns, unreadable, swapped } = monthFirst ? MONTH_FIRST : DAY_FIRST;
  const text = visibleText(typed).replace(/ ?([-/.]) ?/g, "$1");
  const { year, month, day } = patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
  if (!year || !month || !day) return { fault: unreadable };
  const value = calendarDay(fullYear(year), month, day);
  if (value) return { value };
  return { fault: calendarDay(fullYear(year), day, month) ? swapped : "no_such_day" };
}

/** Reads a day with or without a time, as "2026-03-15T09:30" or "2026-03-15". A zone is dropped. */
export function readDateTime(typed: string, monthFirst = false): Parsed<string> {
  const text = visibleText(typed);
  const time = TIME.exec(text);
  const day = readDate(text.slice(0, time?.index), monthFirst);
  if (!time || "fault" in day) return day;
  const [, hours = "", minutes, seconds] = time;
  if (Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59) return { fault: "no_such_time" };
  return { value: `${day.value}T${[hours.padStart(2, "0"), minutes, seconds].filter(Boolean).join(":")}` };
}
