import { parseDateTime, toZoned } from "@internationalized/date";
import { z } from "zod";

/** Where most of Priority's customers are, and the simulator's own. Never the machine's, which may be a server in UTC. */
const DEFAULT_TIMEZONE = "Asia/Jerusalem";

function isTimezone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const timezoneSchema = z
  .string()
  .refine(isTimezone, "must be an IANA time zone, such as Asia/Jerusalem or America/New_York")
  .default(DEFAULT_TIMEZONE)
  .describe("The company's. It decides written times, today's date, and when budgets renew");

/** The offset, such as +02:00, of a date and time on a zone's clocks. */
export function utcOffset(clock: string, timezone: string): string {
  return /[+-]\d\d:\d\d(?=\[)/.exec(toZoned(parseDateTime(clock), timezone).toString())?.[0] ?? "Z";
}
