const DAY_MS = 86_400_000;
const LAST_WORKDAY = 4;

/**
 * The date that lies `age` working days (Sunday to Thursday) before today, or after it if `age` is negative.
 * Records are dated by age alone, so the company is in the same state on whatever day it is made.
 */
export type Calendar = (age: number) => string;

export function createCalendar(today: string): Calendar {
  const past = [today];
  const future = [today];
  return (age) => {
    const days = age < 0 ? future : past;
    while (days.length <= Math.abs(age)) days.push(nextWorkday(days.at(-1) ?? today, -Math.sign(age)));
    return days[Math.abs(age)] ?? today;
  };
}

function nextWorkday(day: string, direction: number): string {
  let date = new Date(day);
  do date = new Date(date.getTime() + direction * DAY_MS);
  while (date.getUTCDay() > LAST_WORKDAY);
  return date.toISOString().slice(0, 10);
}

/** What the numbers of a year's documents begin with: SO26. */
export function seriesOf(prefix: string, day: string): string {
  return prefix + day.slice(2, 4);
}

export function documentNumber(series: string, counter: number): string {
  return series + String(counter).padStart(6, "0");
}

/** Numbers documents as Priority does, with a counter that starts again each year: SO26000001. */
export function numbering(prefix: string): (day: string) => string {
  const counters = new Map<string, number>();
  return (day) => {
    const series = seriesOf(prefix, day);
    const counter = (counters.get(series) ?? 0) + 1;
    counters.set(series, counter);
    return documentNumber(series, counter);
  };
}
