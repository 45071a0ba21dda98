export const CHECKS = ["discovery", "planted", "output", "network"] as const;
export const LEVELS = ["off", "warn", "enforce"] as const;

export type Check = (typeof CHECKS)[number];
export type Levels = Record<Check, (typeof LEVELS)[number]>;

/** Planted text only warns, because it is a guess. */
export const DEFAULT_LEVELS: Levels = { discovery: "enforce", planted: "warn", output: "enforce", network: "enforce" };

/** One part of a definition that is not as it was accepted. A side that lacks the part is missing. */
export interface ManifestDifference {
  path: string;
  accepted?: string;
  offered?: string;
}

export const FINDING_KINDS = [
  "new_tool",
  "changed_tool",
  "changed_instructions",
  "planted_description",
  "planted_result",
  "bad_output",
  "other_host",
  "unconfined",
] as const;

/** Something that a check found. */
export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  /** Whether it was stopped, or only reported. */
  stopped: boolean;
  /** For the operator. It may quote the server, so it never goes to the agent. */
  detail?: string;
  differences?: ManifestDifference[];
}
