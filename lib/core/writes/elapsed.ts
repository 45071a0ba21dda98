import { LRUCache } from "lru-cache";

/** For each moment that this process has made or met, what the monotonic clock read then. */
const readings = new LRUCache<string, number>({ max: 100_000 });

/** The present moment, as the journal keeps it. */
export function timestamp(): string {
  const moment = new Date().toISOString();
  readings.set(moment, performance.now());
  return moment;
}

/**
 * Milliseconds since a timestamp, by whichever clock has run further: the wall clock can be set back, and the monotonic
 * one stands still while the computer sleeps.
 */
export function elapsedSince(moment: string): number {
  const byWall = Date.now() - Date.parse(moment);
  const reading = readings.get(moment) ?? performance.now() - Math.max(byWall, 0);
  readings.set(moment, reading);
  return Math.max(byWall, performance.now() - reading);
}
