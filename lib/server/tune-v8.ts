import { setFlagsFromString } from "node:v8";

/** From a start until its first screen has rows, on a slow machine. */
const START_MS = 3000;

/** Each flag during a start, and as V8 has it. */
const QUIET_FLAGS = [
  ["--no-turbo-inlining", "--turbo-inlining"],
  ["--no-parallel-scavenge", "--parallel-scavenge"],
  // Later versions of V8 do not know this one, and would say so on stderr.
  ...(process.versions.node.startsWith("20.") ? [["--interrupt-budget=400000", "--interrupt-budget=67584"]] : []),
];

export function afterStart(work: () => void): void {
  setTimeout(work, START_MS).unref();
}

/**
 * A start keeps two cores busy, and V8's own threads would take a third of them, mostly to optimise code that has by
 * then done its work.
 */
export function quietenV8DuringStart(): void {
  setFlagsFromString(QUIET_FLAGS.map(([quiet]) => quiet).join(" "));
  afterStart(() => setFlagsFromString(QUIET_FLAGS.map(([, usual]) => usual).join(" ")));
}

/** With memory to spare V8 lets garbage grow to four times what is alive, and scans make a lot of garbage. */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=20");
}
