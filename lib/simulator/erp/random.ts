/** The item at `index`, going round again past the end. */
export function nth<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

export class Random {
  #state: number;

  constructor(state: number) {
    this.#state = state;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return (scramble(this.#state) >>> 0) / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return nth(items, Math.floor(this.next() * items.length));
  }

  /** A whole number that is `mean` on average. */
  around(mean: number): number {
    return Math.floor(mean * (0.6 + 0.8 * this.next()) + this.next());
  }
}

/** Each record has a stream of its own, so it comes out the same whenever and in whatever order it is made. */
export function seeded(kind: string, index: number): Random {
  let state = scramble(index);
  for (let at = 0; at < kind.length; at++) state = scramble((state + kind.charCodeAt(at)) | 0);
  return new Random(state);
}

/** Picks among `items`, each as often as its weight says. */
export function weighted<T extends { weight: number }>(items: readonly T[]): (random: Random) => T {
  let total = 0;
  const bounds = Float64Array.from(items, ({ weight }) => {
    total += weight;
    return total;
  });
  return (random) => {
    const point = random.next() * total;
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((bounds[middle] as number) <= point) low = middle + 1;
      else high = middle;
    }
    return items[low] as T;
  };
}
