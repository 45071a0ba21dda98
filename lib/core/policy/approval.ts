import * as z from "zod";
import { durationSchema, toMilliseconds } from "@/lib/core/input/duration";

export interface ApprovalSettings {
  expiresAfterMs: number;
  notifyUrl?: string;
  allowOwn: boolean;
}

const LONGEST_DAYS = 90;

export const approvalSchema = z.strictObject({
  expires_after: durationSchema(LONGEST_DAYS)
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
