import { setTimeout as sleep } from "node:timers/promises";

/** One line of the table. */
export interface Measurement {
  work: string;
  unit: "ms" | "MB" | "elements" | "calls";
  ours: number;
  beside?: string;
  theirs?: number;
  /** The lowest and highest ratio of a single turn. */
  range?: [number, number];
  /** The target: a ratio where there is something beside it, else in `unit`. */
  atMost?: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function timed(work: () => unknown): () => Promise<number> {
  return async () => {
    const started = performance.now();
    await work();
    return performance.now() - started;
  };
}

/** After a pause, so that what the last turn left to do in the background falls on neither side. */
export function timedAtRest(work: () => unknown): () => Promise<number> {
  return () => sleep(300).then(timed(work));
}

type Measure = () => Promise<number>;

/** Medians of two measurements taken by turns, so that a busy moment falls on both. A first turn warms up. */
export async function sideBySide(
  turns: number,
  ours: Measure,
  theirs: Measure,
): Promise<Required<Pick<Measurement, "ours" | "theirs" | "range">>> {
  const pairs: [number, number][] = [];
  for (let turn = 0; turn <= turns; turn++) pairs.push([await ours(), await theirs()]);
  pairs.shift();
  const ratios = pairs.map(([one, other]) => one / other);
  return {
    ours: median(pairs.map(([one]) => one)),
    theirs: median(pairs.map(([, other]) => other)),
    range: [Math.min(...ratios), Math.max(...ratios)],
  };
}
