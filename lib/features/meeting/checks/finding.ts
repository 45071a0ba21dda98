import type { Localized } from "@/lib/core/text/language";
import type { Messages } from "@/messages";

export const CHECK_IDS = ["erp", "agent", "model", "video"] as const;

export type CheckId = (typeof CHECK_IDS)[number];

/** What one check found. `off` is for a part that was never set up, which a meeting can do without. */
export interface CheckResult {
  state: "ready" | "limited" | "off" | "failed";
  note: keyof Messages["demo"]["notes"] | Localized;
  /** A name, another program's own words, or what went wrong. */
  detail?: string | Localized;
}
