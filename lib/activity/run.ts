import type { Localized } from "@/lib/text/language";

/** Who does the work: a client that connected by itself, a scenario, the built-in chat or the injection lab. */
export type RunKind = "outside" | "scripted" | "model" | "lab";

/** One stretch of one agent's work. */
export interface Run {
  id: number;
  revision: number;
  kind: RunKind;
  title?: Localized;
  startedAt: string;
  endedAt?: string;
}

export type NewRun = Pick<Run, "kind" | "title">;
