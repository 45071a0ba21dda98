import { join } from "node:path";
import { type Database, openDatabase } from "@/lib/core/store/database";
import { DATABASE_FILE } from "./contents";

/** Has whoever holds a state folder's database write a whole copy of it to `snapshotFile`. */
export type TakeSnapshot = (stateDir: string, id: string) => Promise<unknown> | unknown;

export const snapshotFile = (stateDir: string, id: string): string => join(stateDir, `.snapshot-${id}`);

export function writeSnapshot(database: Database, stateDir: string, id: string): void {
  database.run("VACUUM INTO ?", snapshotFile(stateDir, id));
}

/** For a database that no app has open. */
export function withDatabase<T>(stateDir: string, work: (database: Database) => T): T {
  const database = openDatabase(join(stateDir, DATABASE_FILE));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function snapshotClosed(stateDir: string, id: string): void {
  withDatabase(stateDir, (database) => writeSnapshot(database, stateDir, id));
}
