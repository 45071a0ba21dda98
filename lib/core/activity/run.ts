import type { Localized } from "@/lib/core/text/language";

/** Who does the work: a client that connected by itself, a scenario, the built-in chat or the injection lab. */
export const RUN_KINDS = ["outside", "scripted", "model", "lab"] as const;

export type RunKind = (typeof RUN_KINDS)[number];

/** One stretch of one agent's work. */
export interface Run {
  id: number;
  revision: number;
  kind: RunKind;
  title?: Localized;
  /** The panel lists nothing from before it, which may be another client's meeting. */
  opensMeeting?: true;
  startedAt: string;
  endedAt?: string;
  /** What a model used, in and out. It is a lower bound unless `exact`. */
  tokens?: { count: number; exact: boolean };
}

export type NewRun = Pick<Run, "kind" | "title" | "opensMeeting">;
