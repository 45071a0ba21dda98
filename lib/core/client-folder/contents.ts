import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";

export const DATABASE_FILE = "showroom.db";

/** Secrets, and what belongs to this machine. No backup holds these, and a restore leaves them in place. */
const LOCAL = /^(\..*|.*\.env|lock|running|operator-secret|last-client|app\.log|schema-\w+\.json|showroom\.db\.lock)$/i;
/** What follows from the rest, and would be wrong beside an older state. */
const DERIVED = /^(film|copy|showroom\.db-wal)$/i;

/** The files that a restore replaces, as paths from `folder` with forward slashes. */
export function listContents(folder: string, under = ""): string[] {
  return readdirSync(join(folder, under), { withFileTypes: true })
    .filter(({ name }) => !LOCAL.test(name))
    .flatMap((entry) => {
      const path = posix.join(under, entry.name);
      return entry.isDirectory() ? listContents(folder, path) : entry.isFile() ? path : [];
    });
}

/** Whether a backup may hold this path. One that climbs out of its folder has a dot at a name's start, and may not. */
export function isBackedUp(path: string): boolean {
  return path.split("/").every((name) => /^[^\\:\p{Cc}]+$/u.test(name) && !LOCAL.test(name) && !DERIVED.test(name));
}

/** The folders that hold a log and a journal: the client's own, or those inside it. */
export function listStateDirs(clientDir: string): string[] {
  const inner = readdirSync(clientDir).filter((name) => !LOCAL.test(name));
  return [clientDir, ...inner.map((name) => join(clientDir, name))].filter((dir) =>
    existsSync(join(dir, DATABASE_FILE)),
  );
}
