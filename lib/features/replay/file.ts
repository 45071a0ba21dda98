import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { RECORDING_FORMAT, type Recording } from "./recording";
import { recordingSchema } from "./recording-schema";

const EXPORT_AGAIN = "Export the run again from the Runs page, and use that file as it is.";

const FAULTS = {
  empty: ["The file is empty.", EXPORT_AGAIN],
  encoding: ["The file is not UTF-8 text.", EXPORT_AGAIN],
  cut: ["The file is an exported run, but it is cut short or its JSON is broken.", EXPORT_AGAIN],
  other: ["The file is not a run exported from Priority Showroom.", "Export one from the Runs page."],
  version: ["The run was exported by another version of Priority Showroom.", "Upgrade, and open it again."],
  damaged: ["The exported run is damaged.", EXPORT_AGAIN],
} as const;

export type FileFault = keyof typeof FAULTS;

/** Names its cause, so that a screen can say it in the viewer's language. */
export class WrongFile extends Failure {
  readonly fault: FileFault;
  readonly detail: string;

  constructor(fault: FileFault, detail = "") {
    super("invalid_input", detail ? `${FAULTS[fault][0]} ${detail}.` : FAULTS[fault][0], FAULTS[fault][1]);
    this.fault = fault;
    this.detail = detail;
  }
}

export function parseRecording(json: unknown): Recording {
  const heading = z.object({ format: z.literal(RECORDING_FORMAT), version: z.number() }).safeParse(json);
  if (!heading.success) throw new WrongFile("other");
  if (heading.data.version !== 1) throw new WrongFile("version", `version: ${heading.data.version}`);
  const parsed = recordingSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
  throw new WrongFile("damaged", `${z.core.toDotPath(path)}: ${message}`);
}

function decodeFile(bytes: Uint8Array): string {
  try {
    // Streaming lets a file that is cut inside a letter be reported as cut.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new WrongFile("encoding");
  }
}

function parseJson(text: string): unknown {
  if (!text) throw new WrongFile("empty");
  try {
    return JSON.parse(text);
  } catch {
    throw new WrongFile(text.includes(RECORDING_FORMAT) ? "cut" : "other");
  }
}

export function readRecording(bytes: Uint8Array): Recording {
  return parseRecording(parseJson(decodeFile(bytes).trim()));
}
