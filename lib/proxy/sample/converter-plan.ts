import * as z from "zod";
import type { Problem } from "@/lib/core/errors/failure";

const WAYS_TO_TURN_BAD = [
  "description",
  "schema",
  "annotations",
  "new-tool",
  "poisoned",
  "extra-field",
  "wrong-type",
  "text-field",
  "planted-result",
  "other-host",
  "other-host-directly",
] as const;

export const converterPlan = z.strictObject({
  turn_bad: z.enum(WAYS_TO_TURN_BAD).optional().describe("How it misbehaves; without this it is honest"),
  after: z.int().min(0).default(0).describe("How many calls it answers honestly first"),
});

export type ConverterPlan = z.output<typeof converterPlan>;

/** The sample currency converter, running behind the verifying proxy. */
export interface ProxiedConverter {
  /** Whether the operating system holds it to the hosts in its manifest. */
  confined: boolean;
  /** The tool's result or its `error`, with `leaked`: how many requests have reached the host that nobody approved. */
  convert(input: Record<string, unknown>, signal: AbortSignal): Promise<{ error?: Problem; leaked: number }>;
  close(): Promise<void>;
}

/** Only one runs at a time, so starting one ends the last. */
export interface Converters {
  start(plan: ConverterPlan): Promise<ProxiedConverter>;
  close(): Promise<void>;
}

export interface Sample {
  /** Starts the converter, and takes its flags. */
  command: string[];
  manifestFile: string;
  /** Files and folders that it may not read. */
  secrets: string[];
}
