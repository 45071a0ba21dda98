import { setFlagsFromString } from "node:v8";
import type { Settings } from "./settings/settings";

/** From a launch until its first screen has rows, on a slow machine. */
const START_MS = 3000;

/** Each flag during a start, and as V8 has it. */
const QUIET_FLAGS = [
  ["--no-turbo-inlining", "--turbo-inlining"],
  ["--no-parallel-scavenge", "--parallel-scavenge"],
  // Later versions of V8 do not know this one, and would say so on stderr.
  ...(process.versions.node.startsWith("20.") ? [["--interrupt-budget=400000", "--interrupt-budget=67584"]] : []),
];

/**
 * How far the heap may grow past what is alive, in percent. With memory to spare V8 allows 300, and scans make a lot of
 * garbage. The tight limit slows a scan by a tenth, which is worth it only where a client's schema is held twice.
 */
const HEAP_GROWTH = { usual: 100, tight: 20 };

function limitHeapGrowth(percent: number): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

/**
 * A start keeps two cores busy, and V8's own threads would take a third of them, mostly to optimise code that has by
 * then done its work.
 */
function quietenStart(): void {
  setFlagsFromString(QUIET_FLAGS.map(([quiet]) => quiet).join(" "));
  setTimeout(() => {
    setFlagsFromString(QUIET_FLAGS.map(([, usual]) => usual).join(" "));
    limitHeapGrowth(HEAP_GROWTH.usual);
  }, START_MS).unref();
}

/** Only the simulator's own schema is small enough for a quiet start: parsing a client's needs V8 at its fastest. */
export function tuneV8(target: Settings["target"]): void {
  if (target.kind !== "simulator") limitHeapGrowth(HEAP_GROWTH.usual);
  else if (target.metadataFile) limitHeapGrowth(HEAP_GROWTH.tight);
  else quietenStart();
}
