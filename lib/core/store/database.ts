import type sqlite from "node-sqlite3-wasm";
import { type Failure, isFailure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { connect, transaction } from "./connection";
import { explainError, isWriteError } from "./storage-failure";

export type Parameter = string | number | Uint8Array | null;

/** When the disk is full or the file is damaged, these throw a `Failure` of the kind `storage_failed`. */
export interface Database {
  all<T>(sql: string, ...parameters: Parameter[]): T[];
  get<T>(sql: string, ...parameters: Parameter[]): T | undefined;
  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number };
  /** One transaction that is on the disk when this returns. Other writes survive a kill, but not a power cut. */
  durably<T>(work: () => T): T;
  /** Gives the room of deleted rows back to the disk. */
  shrink(): void;
  /** What is wrong with the disk or the file, for as long as it lasts. */
  problem(): Problem | undefined;
  /** Called each time that a disk which was full takes writes again. */
  onRecovery(listener: () => void): void;
  close(): void;
}

const RETRY_MS = 1000;
// Several pages, so that the last scrap of room does not pass for a recovery.
const TRIAL_WRITE = `
  INSERT OR REPLACE INTO notes VALUES ('trial-write', zeroblob(262144));
  DELETE FROM notes WHERE name = 'trial-write'`;

/** The caller must own the file's folder. */
export function openDatabase(file: string): Database {
  const { connection, close } = connect(file);
  const statements = new Map<string, sqlite.Statement>();
  const recoveryListeners: (() => void)[] = [];
  let damage: Failure | undefined;
  let outage: { failure: Failure; retry: NodeJS.Timeout } | undefined;

  function guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const failure = explainError(file, error);
      if (isFailure(error) || !isFailure(failure)) throw error;
      if (!outage && !damage) console.error(`${failure.message} ${failure.hint}`);
      if (isWriteError(error)) outage ??= { failure, retry: setInterval(recover, RETRY_MS).unref() };
      else damage = failure;
      throw failure;
    }
  }

  function recover(): void {
    try {
      guarded(() => connection.exec(TRIAL_WRITE));
      clearInterval(outage?.retry);
      outage = undefined;
      for (const listener of recoveryListeners) listener();
    } catch (error) {
      if (!isFailure(error, "storage_failed")) console.error(error);
    }
  }

  function withStatement<T>(sql: string, use: (statement: sqlite.Statement) => T): T {
    return guarded(() => {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      try {
        return use(statement);
      } catch (error) {
        // A statement that failed cannot be reset, and finalizing it throws its error again.
        statements.delete(sql);
        statement.finalize();
        throw error;
      }
    });
  }
  const all = <T>(sql: string, ...parameters: Parameter[]): T[] =>
    withStatement(sql, (statement) => statement.all(parameters) as T[]);

  return {
    all,
    get: <T>(sql: string, ...parameters: Parameter[]) => all<T>(sql, ...parameters)[0],
    run(sql, ...parameters) {
      const { changes, lastInsertRowid } = withStatement(sql, (statement) => statement.run(parameters));
      return { changes, id: Number(lastInsertRowid) };
    },
    durably: (work) => guarded(() => transaction(connection, work)),
    shrink() {
      // A file of version 1 must be rebuilt once before it can shrink in place.
      const canShrink = connection.get("PRAGMA auto_vacuum")?.auto_vacuum !== 0;
      const vacuum = canShrink ? "PRAGMA incremental_vacuum" : "PRAGMA auto_vacuum = INCREMENTAL; VACUUM";
      guarded(() => connection.exec(`${vacuum}; PRAGMA wal_checkpoint(TRUNCATE)`));
    },
    problem() {
      if (outage) recover();
      const failure = damage ?? outage?.failure;
      return failure && toProblem(failure);
    },
    onRecovery: (listener) => void recoveryListeners.push(listener),
    close() {
      clearInterval(outage?.retry);
      for (const statement of statements.values()) statement.finalize();
      close();
    },
  };
}
