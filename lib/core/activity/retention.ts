import { isFailure } from "@/lib/core/errors/failure";
import type { Database } from "@/lib/core/store/database";

const HOUR_MS = 3_600_000;

/** Ids rise with time, so only the rows that go are read. */
function olderRows(table: string, time: string): string {
  const firstKept = `SELECT id FROM ${table} WHERE summary ->> '${time}' >= ?1 ORDER BY id LIMIT 1`;
  return `DELETE FROM ${table} WHERE id < coalesce((${firstKept}), (SELECT max(id) + 1 FROM ${table}))`;
}

const ERASURES = [
  olderRows("calls", "startedAt"),
  olderRows("entries", "at"),
  "DELETE FROM runs WHERE summary ->> 'endedAt' < ?1",
];

function eraseBefore(database: Database, time: Date): void {
  try {
    const erased = ERASURES.map((sql) => database.run(sql, time.toISOString()).changes);
    // Until then the write-ahead file still holds the erased rows.
    if (erased.some(Boolean)) database.shrink();
  } catch (error) {
    // The database has reported it, and the next hour tries again.
    if (!isFailure(error, "storage_failed")) throw error;
  }
}

/** Erases the log's older calls and conversations, now and every hour. The journal stays. Returns the way to stop. */
export function keepActivityFor(database: Database, days: number): () => void {
  // Otherwise a deleted row's text stays in the file until its page is used again.
  database.get("PRAGMA secure_delete = ON");
  const erase = (): void => eraseBefore(database, new Date(Date.now() - days * 24 * HOUR_MS));
  erase();
  const timer = setInterval(erase, HOUR_MS).unref();
  return () => clearInterval(timer);
}
