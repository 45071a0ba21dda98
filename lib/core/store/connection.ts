import { existsSync, renameSync, rmdirSync, statSync, unlinkSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import type sqlite from "node-sqlite3-wasm";
import { Failure } from "@/lib/core/errors/failure";
import { loadPackage } from "@/lib/core/packages/load-package";
import { lockFile } from "./file-lock";
import { MIGRATIONS } from "./migrations";
import { damagedDatabase, explainError } from "./storage-failure";

export function transaction<T>(connection: sqlite.Database, work: () => T): T {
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

function pragma(connection: sqlite.Database, name: string): number {
  return Number(connection.get(`PRAGMA ${name}`)?.[name]);
}

function migrate(connection: sqlite.Database, file: string): void {
  const version = pragma(connection, "user_version");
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

/** V8 would spend over a second and much memory on optimising SQLite's largest functions, after a few statements. */
function loadDriver(): typeof sqlite {
  setFlagsFromString("--wasm-tiering-budget=2000000000");
  return loadPackage("node-sqlite3-wasm");
}

/** The driver's own lock is a folder, which other SQLite programs do not see, and which a kill leaves behind. */
function openDriver(file: string): sqlite.Database {
  if (existsSync(`${file}.lock`)) rmdirSync(`${file}.lock`);
  return new (loadDriver().Database)(file);
}

/** Under another name until it is whole, so that a file without tables is always a damaged one. */
function create(file: string): void {
  const draft = `${file}.new`;
  for (const leftover of [draft, `${file}-wal`]) if (existsSync(leftover)) unlinkSync(leftover);
  const connection = openDriver(draft);
  try {
    connection.exec("PRAGMA journal_mode = MEMORY; PRAGMA auto_vacuum = INCREMENTAL");
    migrate(connection, draft);
  } finally {
    connection.close();
  }
  renameSync(draft, file);
}

function checkWhole(connection: sqlite.Database, file: string): void {
  if (pragma(connection, "user_version") === 0) throw damagedDatabase(file, "it has no tables");
  const hasLog = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size;
  if (!hasLog && statSync(file).size < pragma(connection, "page_count") * pragma(connection, "page_size"))
    throw damagedDatabase(file, "it is cut short");
  // The log of calls can be too large to read at every start. Damage to it is named when it is met.
  for (const { name } of connection.all("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'calls'")) {
    if (connection.get(`PRAGMA quick_check("${name}")`)?.quick_check !== "ok")
      throw damagedDatabase(file, `its table ${name} cannot be read`);
  }
}

/** Opens the file, whole and up to date, and keeps every other program out of it until `close`. */
export function connect(file: string): { connection: sqlite.Database; close(): void } {
  const undo: (() => void)[] = [];
  function close(): void {
    for (const step of undo.splice(0)) step();
  }
  try {
    if (!existsSync(file)) create(file);
    // SQLite would take it for a new one, and delete the write-ahead file beside it.
    if (statSync(file).size === 0) throw damagedDatabase(file, "it is empty");
    const unlock = lockFile(file);
    if (!unlock)
      throw new Failure("conflict", `${file} is open in another program.`, "Close it there, and start again.");
    undo.push(unlock);
    const connection = openDriver(file);
    undo.unshift(() => connection.close());
    // This driver's default journal is not safe against a kill, and its WAL needs the exclusive mode.
    connection.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    checkWhole(connection, file);
    migrate(connection, file);
    return { connection, close };
  } catch (error) {
    close();
    throw explainError(file, error);
  }
}
