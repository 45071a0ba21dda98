import * as z from "zod";
import type { Problem } from "@/lib/core/errors/failure";
import { LANGUAGES, type Localized } from "@/lib/core/text/language";

/** Whom the log and the journal name for a scenario's calls, and for the approvals that it gives. */
export const SCRIPT = "script";

export const SPEEDS = [0.5, 1, 1.5, 2, 4] as const;

/** What every browser shows of the scenario on stage. */
export interface Show {
  run: number;
  title: Localized;
  /** The form that its first call opens. */
  form?: string;
  /** `waiting` is for a person's approval. */
  status: "playing" | "paused" | "waiting" | "passed" | "failed";
  stepsDone: number;
  steps: number;
  problem?: Problem;
  /** Its place in a meeting, from 0, and the scenario that follows it. */
  meeting?: { name: string; index: number; count: number; next?: Localized };
}

export interface PlayerState {
  speed: number;
  show?: Show;
}

export function isOver({ status }: Show): boolean {
  return status === "passed" || status === "failed";
}

export const playerCommand = z.discriminatedUnion("action", [
  z.strictObject({
    action: z.literal("start"),
    scenario: z.string(),
    language: z.enum(LANGUAGES),
    paused: z.boolean().optional(),
  }),
  z.strictObject({ action: z.literal("speed"), speed: z.literal(SPEEDS) }),
  z.strictObject({ action: z.literal("play") }),
  z.strictObject({ action: z.literal("pause") }),
  z.strictObject({ action: z.enum(["step", "restart", "stop"]) }),
]);

export type PlayerCommand = z.input<typeof playerCommand>;
