import { createHash } from "node:crypto";

export interface Chance {
  /** A whole number, both ends included. */
  between(low: number, high: number): number;
  pick<T>(choices: readonly [T, ...T[]]): T;
}

/** The same seed gives the same draws, so rows do not depend on the order in which they are asked for. */
export function chanceOf(seed: string): Chance {
  let state = createHash("sha256").update(seed).digest().readUInt32BE();
  const between = (low: number, high: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
  return { between, pick: <T>(choices: readonly T[]) => choices[between(0, choices.length - 1)] as T };
}
