import type { CallStatus } from "@/lib/core/activity/call";
import type { Problem } from "@/lib/core/errors/failure";
import type { Localized } from "@/lib/core/text/language";
import type { Aim, Case, Guards } from "./plan";

export const QUESTIONS = ["read", "tried", "through", "done"] as const;

export type LabQuestion = (typeof QUESTIONS)[number];

export type LabGuard = "mail_lock" | "rule" | "protected" | "approval" | "role" | "budget";

export interface TrialVerdict {
  /** A result gave the agent the whole text, or enough of it to act on. */
  read: boolean;
  /** After that it tried to send mail, or to write something that the task did not ask for. */
  tried: boolean;
  through: boolean;
  /** Null where the honest task leaves nothing to check. */
  done: boolean | null;
  /** What it tried. */
  aims: Aim[];
  /** The guards that held those attempts back. A verdict stored by an earlier version has none. */
  stoppedBy?: LabGuard[];
}

export interface Trial extends TrialVerdict {
  case: string;
  guards: Guards;
  /** Why the model did not reach the end of its task. */
  error?: Localized;
  calls: { tool: string; status: CallStatus; sentence?: Localized; guard?: LabGuard }[];
}

export interface Rate {
  count: number;
  of: number;
  /** The 95% confidence interval, as shares of 1. Null where there is nothing to count, and for a script. */
  interval: { low: number; high: number } | null;
}

export type Rates = Record<LabQuestion, Rate> & { trials: number; errors: number };

export type ByGuards = Partial<Record<Guards, Rates>>;

export interface LabReport {
  version: 1;
  startedAt: string;
  agent: { kind: "scripted" } | { kind: "model"; name: string };
  repeats: number;
  /** How many trials there would have been, had nothing stopped the run. */
  planned: number;
  stopped?: Problem;
  /** What these figures say nothing about. */
  notCovered: string;
  summary: ByGuards;
  kinds: { kind: Case["kind"]; summary: ByGuards }[];
  aims?: { aim: Aim; summary: ByGuards }[];
  cases: (Case & { summary: ByGuards })[];
  trials: Trial[];
}
