import { z } from "zod";

export interface ApprovalSettings {
  expiresAfterMs: number;
  notifyUrl?: string;
  allowOwn: boolean;
}

const MINUTE_MS = 60_000;
const UNIT_MINUTES: Record<string, number> = { s: 1 / 60, m: 1, h: 60, d: 24 * 60 };
const LONGEST_DAYS = 90;
const DURATION = /^(\d+(?:\.\d+)?) ?(s|m|h|d|seconds?|minutes?|min|hours?|days?)$/;
const EXPECTED = "must be a time such as 30m, 8h or 3d";

function toMilliseconds(text: string): number {
  const [, count, unit = ""] = DURATION.exec(text) ?? [];
  return Math.round(Number(count) * (UNIT_MINUTES[unit.charAt(0)] ?? 0) * MINUTE_MS);
}

export const approvalSchema = z.strictObject({
  expires_after: z
    .string(EXPECTED)
    .regex(DURATION, { error: EXPECTED, abort: true })
    .refine(
      (text) => toMilliseconds(text) > 0 && toMilliseconds(text) <= toMilliseconds(`${LONGEST_DAYS}d`),
      `must be more than nothing, and at most ${LONGEST_DAYS}d`,
    )
    .default("15m")
    .describe("How long a write waits for a person, such as 30m, 8h or 3d"),
  notify_url: z
    .url({ protocol: /^https?$/, error: "must be an address that begins with https://", abort: true })
    .refine((url) => !new URL(url).username && !new URL(url).password, "cannot hold a user name or a password")
    .optional()
    .describe("Gets a POST with the link whenever a write starts to wait, and no business data"),
  allow_own: z.boolean().default(false).describe("Lets a person who may approve accept their own agent's writes"),
});

export function buildApproval(settings: z.output<typeof approvalSchema>): ApprovalSettings {
  return {
    expiresAfterMs: toMilliseconds(settings.expires_after),
    notifyUrl: settings.notify_url,
    allowOwn: settings.allow_own,
  };
}
