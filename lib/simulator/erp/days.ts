/** A calendar day, counted from 1 January 1970. */
export type Day = number;

const DAY_MS = 86_400_000;
const isoDates = new Map<Day, string>();

/** The day of a date such as 2026-03-15, with or without a time. */
export function parseDay(date: string): Day {
  return Math.round(Date.parse(date.slice(0, 10)) / DAY_MS);
}

export function isoDate(day: Day): string {
  let date = isoDates.get(day);
  if (date === undefined) {
    date = new Date(day * DAY_MS).toISOString().slice(0, 10);
    isoDates.set(day, date);
  }
  return date;
}

export function optionalDate(day: Day | undefined): string | null {
  return day === undefined ? null : isoDate(day);
}

/** `month` counts from 1. A `date` of 0 is the last day of the month before. */
export function dayFromParts(year: number, month: number, date: number): Day {
  return Math.round(Date.UTC(year, month - 1, date) / DAY_MS);
}

export function yearAndMonth(day: Day): [year: number, month: number] {
  const date = isoDate(day);
  return [Number(date.slice(0, 4)), Number(date.slice(5, 7))];
}

export function endOfMonth(day: Day): Day {
  const [year, month] = yearAndMonth(day);
  return dayFromParts(year, month + 1, 0);
}

/** 0 is Sunday. */
export function weekday(day: Day): number {
  return (day + 4) % 7;
}
