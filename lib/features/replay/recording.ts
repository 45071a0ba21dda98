import type { CallDetail } from "@/lib/core/activity/call";
import type { Entry, Text } from "@/lib/core/activity/conversation";
import type { Run } from "@/lib/core/activity/run";
import type { Form } from "@/lib/core/catalog/form";
import type { Write } from "@/lib/core/writes/write";
import type { Edits } from "./edits";

export const RECORDING_FORMAT = "priority-showroom-run";

/** A form as it was described when a call used it. */
export interface RecordedForm extends Form {
  /** The names of the forms above it, and its own. */
  path: string[];
}

/** All that a replay needs, and what an exported file holds. */
export interface Recording {
  format: typeof RECORDING_FORMAT;
  version: 1;
  run: Pick<Run, "kind" | "title" | "startedAt" | "tokens">;
  source: { company: Text; simulated: boolean };
  /** How many of the run's earlier calls did not fit. */
  omitted?: number;
  calls: CallDetail[];
  entries: Entry[];
  writes: Write[];
  forms: RecordedForm[];
  edits: Edits;
}

export function listFormNames({ parents, form }: { parents: { form: string }[]; form: string }): string[] {
  return [...parents.map((step) => step.form), form];
}
