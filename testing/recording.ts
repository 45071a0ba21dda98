import { NO_EDITS } from "@/lib/features/replay/edits";
import { RECORDING_FORMAT, type Recording } from "@/lib/features/replay/recording";

const START = Date.parse("2026-03-15T08:00:00Z");

/** A run of calls that touch nothing, made at these seconds. */
export function recordingOf(seconds: number[], edits: Partial<Recording["edits"]> = {}): Recording {
  return {
    format: RECORDING_FORMAT,
    version: 1,
    run: { kind: "outside", startedAt: new Date(START).toISOString() },
    source: { company: "Demo", simulated: true },
    calls: seconds.map((second, index) => ({
      id: index + 1,
      revision: index + 1,
      run: 1,
      tool: "find_forms",
      holder: "Dana",
      role: "reader",
      client: "Test agent",
      status: "done",
      sentence: { he: "קרא", en: "Read" },
      startedAt: new Date(START + second * 1000).toISOString(),
      erpCalls: 0,
      arguments: {},
      exchanges: [],
      touches: [],
    })),
    entries: [],
    writes: [],
    forms: [],
    edits: { ...NO_EDITS, ...edits },
  };
}
