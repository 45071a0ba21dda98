import { rmSync } from "node:fs";
import sqlite from "node-sqlite3-wasm";
import { Failure } from "@/lib/failure";
import { MIGRATIONS } from "./migrations";

export type Parameter = string | number | null;

export interface Database {
  all<T>(sql: string, ...parameters: Parameter[]): T[];
  get<T>(sql: string, ...parameters: Parameter[]): T | undefined;
  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number };
  /** One transaction that is on the disk when this returns. Other writes survive a kill, but not a power cut. */
  durably<T>(work: () => T): T;
  close(): void;
}

function transaction<T>(connection: sqlite.Database, work: () => T): T {
  connection.exec("PRAGMA synchronous = FULL; BEGIN");
  try {
    const result = work();
    connection.exec("COMMIT");
    return result;
  } finally {
    if (connection.inTransaction) connection.exec("ROLLBACK");
    connection.exec("PRAGMA synchronous = NORMAL");
  }
}

function migrate(connection: sqlite.Database, file: string): void {
  const version = Number(connection.get("PRAGMA user_version")?.user_version);
  if (version > MIGRATIONS.length) {
    throw new Failure(
      "unsupported",
      `${file} was written by a newer Priority Showroom.`,
      "Upgrade, or use another --data-dir.",
    );
  }
  if (version === MIGRATIONS.length) return;
  transaction(connection, () => {
    for (const step of MIGRATIONS.slice(version)) connection.exec(step);
    connection.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

/** The caller must own the file's folder: a lock found there is taken to be a dead process's. */
export function openDatabase(file: string): Database {
  rmSync(`${file}.lock`, { recursive: true, force: true });
  const connection = new sqlite.Database(file);
  try {
    // This driver's default journal is not safe against a kill, and its WAL needs the exclusive mode.
    connection.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    migrate(connection, file);
  } catch (error) {
    connection.close();
    throw error;
  }

  const statements = new Map<string, sqlite.Statement>();
  function withStatement<T>(sql: string, use: (statement: sqlite.Statement) => T): T {
    const statement = statements.get(sql) ?? connection.prepare(sql);
    // A statement that failed cannot be reset, so it is kept only after it worked.
    statements.delete(sql);
    const result = use(statement);
    statements.set(sql, statement);
    return result;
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
    durably: (work) => transaction(connection, work),
    close() {
      for (const statement of statements.values()) statement.finalize();
      connection.close();
    },
  };
}
