import { parseDateTime, toZoned } from "@internationalized/date";
import * as z from "zod";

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

/** Compares the offsets of the dates that a tenant sends with those of the profile's zone. */
export interface ZoneWatch {
  see(answer: string): void;
  /** Missing until a date was seen. One that disagrees settles it. */
  agrees(): boolean | undefined;
}

// Servers' rules for earlier years differ from each other.
const RECENT_DATE = /"(20(?:1[5-9]|2\d|3[0-6])-\d\d-\d\dT\d\d:\d\d:\d\d)(Z|[+-]\d\d:\d\d)"/;

/** Whether the first recent date in an answer has the zone's offset. */
export function agreesWithZone(answer: string, timezone: string): boolean | undefined {
  const [, clock, offset] = RECENT_DATE.exec(answer.slice(0, 10_000)) ?? [];
  if (!clock || !new Date(`${clock}Z`).toJSON()?.startsWith(clock)) return undefined;
  return utcOffset(clock, timezone) === offset?.replace("Z", "+00:00");
}

export function createZoneWatch(timezone: string): ZoneWatch {
  let agrees: boolean | undefined;
  return {
    see(answer) {
      if (agrees !== false) agrees = agreesWithZone(answer, timezone) ?? agrees;
    },
    agrees: () => agrees,
  };
}
