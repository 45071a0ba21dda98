import type { Database } from "@/lib/core/store/database";
import type { Call } from "./call";
import type { Entry } from "./conversation";
import type { Run } from "./run";

export type LogEvent = { event: "call"; data: Call } | { event: "entry"; data: Entry } | { event: "run"; data: Run };

/** One counter for every change to a call, an entry or a run, so that one stream carries them all in order. */
export interface Revisions {
  current(): number;
  next(): number;
  /** Tells the listeners, once the change is stored. */
  announce(): void;
  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void;
  /** Some of what changed after a revision, in the order of the revisions. Ask again until nothing comes. */
  changedAfter(revision: number): LogEvent[];
}

const CHANGED = `
  SELECT 'call' AS event, id, revision, summary FROM calls WHERE revision > ?1
  UNION ALL SELECT 'entry', id, revision, summary FROM entries WHERE revision > ?1
  UNION ALL SELECT 'run', id, revision, summary FROM runs WHERE revision > ?1
  ORDER BY revision`;

export function openRevisions(database: Database): Revisions {
  const listeners = new Set<() => void>();
  let revision = database.get<{ revision: number }>(`${CHANGED} DESC LIMIT 1`, 0)?.revision ?? 0;
  return {
    current: () => revision,
    next: () => ++revision,
    announce() {
      for (const listener of listeners) listener();
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    changedAfter: (after) =>
      database
        .all<{ event: LogEvent["event"]; id: number; summary: string }>(`${CHANGED} LIMIT 100`, after)
        .map(({ event, id, summary }) => ({ event, data: { ...JSON.parse(summary), id } })),
  };
}
