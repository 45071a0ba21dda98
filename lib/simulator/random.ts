export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
}

/** The item at `index`, going round again past the end. */
export function nth<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** Each record has a stream of its own, so it comes out the same whenever and in whatever order it is made. */
export function seeded(kind: string, index: number): Random {
  let state = scramble(index);
  for (let at = 0; at < kind.length; at++) state = scramble(state + kind.charCodeAt(at));
  const next = (): number => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
  return {
    int: (min, max) => min + Math.floor(next() * (max - min + 1)),
    chance: (probability) => next() < probability,
    pick: (items) => nth(items, Math.floor(next() * items.length)),
  };
}
