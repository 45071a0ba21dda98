import * as z from "zod";

const MINUTE_MS = 60_000;
const UNIT_MINUTES: Record<string, number> = { s: 1 / 60, m: 1, h: 60, d: 24 * 60 };
const DURATION = /^(\d+(?:\.\d+)?) ?(s|m|h|d|seconds?|minutes?|min|hours?|days?)$/;
const EXPECTED = "must be a time such as 30m, 8h or 3d";

export function toMilliseconds(text: string): number {
  const [, count, unit = ""] = DURATION.exec(text) ?? [];
  return Math.round(Number(count) * (UNIT_MINUTES[unit.charAt(0)] ?? 0) * MINUTE_MS);
}

/** A length of time as a profile gives it. */
export function durationSchema(longestDays: number): z.ZodString {
  return z
    .string(EXPECTED)
    .regex(DURATION, { error: EXPECTED, abort: true })
    .refine(
      (text) => toMilliseconds(text) > 0 && toMilliseconds(text) <= toMilliseconds(`${longestDays}d`),
      `must be more than nothing, and at most ${longestDays}d`,
    );
}
