import { LRUCache } from "lru-cache";
import type { Quirks } from "./quirks";

type Zone = Quirks["dateOffset"];

const MINUTE = 60_000;
const DATE = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d(?:\.\d{1,12})?)?)(Z|[+-]\d\d:\d\d))?$/;

export const TIMEZONES = { israel: "Asia/Jerusalem", pacific: "America/Los_Angeles" };

const ZONES: Record<Zone, Intl.DateTimeFormat> = {
  israel: new Intl.DateTimeFormat("en", { timeZone: TIMEZONES.israel, timeZoneName: "longOffset" }),
  pacific: new Intl.DateTimeFormat("en", { timeZone: TIMEZONES.pacific, timeZoneName: "longOffset" }),
  utc: new Intl.DateTimeFormat("en", { timeZone: "UTC", timeZoneName: "longOffset" }),
};

// Asking Intl for every date of every row would be most of the cost of a page.
const offsets = new LRUCache<string, string>({ max: 50_000 });

function offsetAt(instant: number, zone: Zone): string {
  return zone === "utc" ? "Z" : (/[+-]\d\d:\d\d/.exec(ZONES[zone].format(instant))?.[0] ?? "Z");
}

function offsetMs(offset: string): number {
  if (offset === "Z") return 0;
  return (offset[0] === "-" ? -MINUTE : MINUTE) * (Number(offset.slice(1, 3)) * 60 + Number(offset.slice(4)));
}

function getClockDigits(stored: string): string {
  return stored.slice(0, 19) + "0000-00-00T00:00:00".slice(stored.length);
}

// A filter on a date parses one for every row, and neighbouring rows are mostly of one day.
let lastParsed = { stored: "", wall: Number.NaN };

/** A stored date as a number that sorts: its wall clock, read as if in UTC. */
export function wallTime(stored: string): number {
  if (stored !== lastParsed.stored) lastParsed = { stored, wall: Date.parse(`${getClockDigits(stored)}Z`) };
  return lastParsed.wall;
}

export function storedDate(wall: number): string {
  return new Date(wall).toISOString().slice(0, 19);
}

export function servedDate(stored: string, zone: Zone): string {
  const digits = getClockDigits(stored);
  const hour = zone + digits.slice(0, 13);
  let offset = offsets.get(hour);
  if (offset === undefined) {
    const wall = wallTime(stored);
    offset = offsetAt(wall - offsetMs(offsetAt(wall, zone)), zone);
    offsets.set(hour, offset);
  }
  return digits + offset;
}

export function wallTimeAt(instant: number, zone: Zone): number {
  return instant + offsetMs(offsetAt(instant, zone));
}

/** The wall clock that a date in a request stands for, or undefined if it is no date. */
export function requestedTime(text: string, quirks: Pick<Quirks, "dateOffset" | "dateComparison">): number | undefined {
  const [, day, time = "00:00", offset] = DATE.exec(text) ?? [];
  const digits = Date.parse(`${day}T${time}Z`);
  // Date.parse takes 30 February for a day in March.
  if (Number.isNaN(digits) || storedDate(digits).slice(0, 10) !== day) return undefined;
  if (offset === undefined || quirks.dateComparison === "digits") return digits;
  return wallTimeAt(digits - offsetMs(offset), quirks.dateOffset);
}

/** The company's wall clock. */
export function now(zone: Zone): string {
  return storedDate(wallTimeAt(Date.now(), zone));
}
