import { LRUCache } from "lru-cache";

const MAX_ATTEMPTS = 5;
const LOCK_MINUTES = 10;

/** Wrong passwords by the sender's address. Behind a tunnel all share one, since a forwarded address can be made up. */
export interface Attempts {
  isLocked(address: string): boolean;
  failed(address: string): void;
}

export function createAttempts(): Attempts {
  const failures = new LRUCache<string, number>({ max: 10_000, ttl: LOCK_MINUTES * 60_000 });
  return {
    isLocked: (address) => (failures.get(address) ?? 0) >= MAX_ATTEMPTS,
    failed: (address) => void failures.set(address, (failures.get(address) ?? 0) + 1),
  };
}
