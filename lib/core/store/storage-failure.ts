import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";

export function damagedDatabase(file: string, how: string): Failure {
  return new Failure(
    "storage_failed",
    localize("errors.storageDamaged", { file, how }),
    "With the app stopped, put a backup in its place, or rename it to start with an empty journal and no tokens. Move its -wal file along with it.",
  );
}

/** The driver reports a full disk as any other failed write. */
export function isWriteError(error: unknown): boolean {
  return /disk I\/O error|disk is full|ENOSPC|EDQUOT/.test(String(error));
}

/** A `Failure` that names the file, if the error is the disk's or the file's. Any other error as it is. */
export function explainError(file: string, error: unknown): unknown {
  if (isWriteError(error)) {
    return new Failure(
      "storage_failed",
      localize("errors.diskFull", { file }),
      "Free some space on the computer that runs Priority Showroom, and try again.",
    );
  }
  const damage = /database disk image is malformed|file is not a database|malformed database schema/.exec(
    String(error),
  );
  return damage ? damagedDatabase(file, damage[0]) : error;
}
