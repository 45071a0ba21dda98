import { LRUCache } from "lru-cache";

const MAX_ATTEMPTS = 5;
const LOCK_MINUTES = 10;

/** Tries at one password since it was last given rightly. */
export interface Attempts {
  /** Counts a try before it is checked, so that many at once gain nothing. False once there have been too many. */
  take(key: string): boolean;
  clear(key: string): void;
}

export function createAttempts(): Attempts {
  const tries = new LRUCache<string, number>({ max: 100_000, ttl: LOCK_MINUTES * 60_000 });
  return {
    take(key) {
      const count = tries.get(key) ?? 0;
      if (count < MAX_ATTEMPTS) tries.set(key, count + 1);
      return count < MAX_ATTEMPTS;
    },
    clear: (key) => void tries.delete(key),
  };
}
