import { randomUUID } from "node:crypto";
import { appendFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { type Engine, quoteName, quoteText } from "@/lib/core/analysis/engine";
import type { Cell } from "@/lib/core/analysis/result";
import { encodeRows, sqlType } from "@/lib/core/analysis/table";
import type { Row } from "@/lib/core/catalog/address";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { CopyFolder } from "./folder";
import type { StoredColumn, StoredTable } from "./state";

/** The files, and the engine that writes and looks into them. No caller's SQL ever runs in it. */
export interface TableStore {
  folder: CopyFolder;
  engine: Engine;
  signal: AbortSignal;
}

export function startFile({ folder }: TableStore, columns: readonly StoredColumn[]): StoredTable {
  const file = `${randomUUID()}.jsonl`;
  writeFileSync(folder.path(file), "");
  return { file, columns: columns.map(({ name, type, scale }) => ({ name, type, scale })), rows: 0, bytes: 0 };
}

export function appendRows({ folder, signal }: TableStore, table: StoredTable, rows: Row[]): StoredTable {
  signal.throwIfAborted();
  const { values, scales } = encodeRows(table.columns, rows);
  const text = values.map((row) => `${JSON.stringify(row)}\n`).join("");
  // Drops what a step added that then failed.
  truncateSync(folder.path(table.file), table.bytes);
  appendFileSync(folder.path(table.file), text);
  return {
    file: table.file,
    columns: table.columns.map((column, at) => ({ ...column, scale: Math.max(column.scale ?? 0, scales[at] ?? 0) })),
    rows: table.rows + rows.length,
    bytes: table.bytes + Buffer.byteLength(text),
  };
}

/** A table as SQL that can follow FROM. */
export function fromFile({ folder }: Pick<TableStore, "folder">, { file, columns }: StoredTable): string {
  const path = quoteText(folder.path(file));
  if (file.endsWith(".parquet")) return `read_parquet(${path})`;
  const cells = columns.map((one, at) => `cells[${at + 1}]::${sqlType(one, one.scale)} AS ${quoteName(one.name)}`);
  const options = "format = 'newline_delimited', records = false, columns = {cells: 'VARCHAR[]'}";
  return `(SELECT ${cells} FROM read_json(${path}, ${options}))`;
}

/** The one value that a query over these files gives, after `setup`. */
export async function askFiles(store: TableStore, files: string[], query: string, setup: string[] = []): Promise<Cell> {
  const outcome = await store.engine.run(
    {
      timezone: "UTC",
      files: files.map(store.folder.path),
      setup: [...setup, `CREATE TABLE answer AS ${query}`],
      sql: "FROM answer",
    },
    store.signal,
  );
  if ("answer" in outcome) return outcome.answer.rows[0]?.[0] ?? null;
  throw new Failure("storage_failed", localize("copy.fileFailed"), outcome.error);
}

/** Saves what a query over `sources` gives as a new Parquet file. */
export async function writeParquet(
  store: TableStore,
  columns: StoredColumn[],
  query: string,
  sources: readonly StoredTable[],
): Promise<StoredTable> {
  const table = { file: `${randomUUID()}.parquet`, columns, rows: 0, bytes: 0 };
  const path = store.folder.path(table.file);
  const typed = columns.map((one) => `${quoteName(one.name)}::${sqlType(one, one.scale)} AS ${quoteName(one.name)}`);
  const rows = await askFiles(
    store,
    [table, ...sources].map(({ file }) => file),
    `SELECT count(*) FROM ${fromFile(store, table)}`,
    [`COPY (SELECT ${typed} FROM (${query})) TO ${quoteText(path)} (ROW_GROUP_SIZE 32768, USE_TMP_FILE false)`],
  );
  return { ...table, rows: Number(rows), bytes: statSync(path).size };
}
