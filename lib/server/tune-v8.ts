import { setFlagsFromString } from "node:v8";

/** With memory to spare V8 lets garbage grow to four times what is alive, and scans make a lot of garbage. */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=20");
}

/**
 * A start keeps two cores busy, and V8's own threads would take a third of them, mostly to optimise code that has by
 * then done its work. They are given less to do until `start` has ended.
 */
export async function withQuietV8<Result>(start: () => Promise<Result>): Promise<Result> {
  setFlagsFromString("--no-turbo-inlining --no-parallel-scavenge");
  try {
    return await start();
  } finally {
    setFlagsFromString("--turbo-inlining --parallel-scavenge");
  }
}
