import { closeSync, openSync } from "node:fs";
import { tryLock } from "fs-native-extensions";

// The bytes that every SQLite program locks, and none reads. Windows bars others from reading what is locked, and macOS
// can lock only a whole file.
const RANGE = process.platform === "darwin" ? { offset: 0, length: 0 } : { offset: 2 ** 30, length: 512 };

/** Returns the way to unlock, or nothing if another holds the lock. The system unlocks when this process dies. */
export function lockFile(file: string): (() => void) | undefined {
  const descriptor = openSync(file, "a", 0o600);
  if (tryLock(descriptor, RANGE.offset, RANGE.length)) return () => closeSync(descriptor);
  closeSync(descriptor);
  return undefined;
}
