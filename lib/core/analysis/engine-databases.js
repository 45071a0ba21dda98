// @ts-check
// The engine's databases. Each serves one query, so that no caller's SQL meets another's tables.
import { DuckDBInstance } from "@duckdb/node-api";
import { LRUCache } from "lru-cache";

/** @import { DuckDBConnection, DuckDBPreparedStatement } from "@duckdb/node-api" */
/** @import { EngineJob, EngineTable } from "./engine" */

/**
 * @typedef {object} Database
 * @property {DuckDBConnection} connection
 * @property {boolean} isLocked It has its query's settings and tables, and can reach no file.
 * @property {EngineTable[]} tables Those of the job that it is running.
 * @property {(sql: string) => Promise<DuckDBPreparedStatement>} prepare Prepares a statement once. It has nothing bound.
 * @property {() => void} close
 */

const KEPT_QUERIES = 12;
const REOPEN_AFTER_MS = 30;

/**
 * @param {DuckDBConnection} connection
 * @param {string[]} settings
 */
export const set = (connection, settings) => connection.run(settings.map((setting) => `SET ${setting};`).join(""));

/**
 * @param {number} memoryMb
 * @returns {Promise<Database>}
 */
async function openDatabase(memoryMb) {
  const instance = await DuckDBInstance.create(":memory:", { threads: "2" });
  const connection = await instance.connect();
  await set(connection, [
    `memory_limit = '${memoryMb}MB'`,
    "temp_directory = ''",
    "secret_directory = '.'",
    "autoinstall_known_extensions = false",
    "autoload_known_extensions = false",
    "enable_external_file_cache = false",
  ]);
  /** @type {Map<string, DuckDBPreparedStatement>} */
  const statements = new Map();
  return {
    connection,
    isLocked: false,
    tables: [],
    async prepare(sql) {
      const statement = statements.get(sql) ?? (await connection.prepare(sql));
      statements.set(sql, statement);
      statement.clearBindings();
      return statement;
    },
    close() {
      connection.closeSync();
      instance.closeSync();
    },
  };
}

/** @param {EngineJob} job All of it but its values. */
function identifyQuery({ tables = [], params: _params, prepareOnly: _prepareOnly, ...rest }) {
  return JSON.stringify([tables.map(({ name, columns }) => [name, columns]), rest]);
}

/**
 * Opening a database and planning a query take longer than running most queries does. So an empty database is opened
 * ahead, and one that holds no rows can be kept for the next time that the very same query is asked.
 * @param {number} memoryMb
 */
export function createDatabases(memoryMb) {
  /** @type {LRUCache<string, Database>} */
  const kept = new LRUCache({ max: KEPT_QUERIES, dispose: (database, _, why) => why === "evict" && database.close() });
  /** @type {Promise<Database> | undefined} */
  let spare = openDatabase(memoryMb);

  return {
    takeEmpty() {
      const taken = spare ?? openDatabase(memoryMb);
      spare = undefined;
      return taken;
    },
    /** @param {EngineJob} job */
    takeKept(job) {
      const id = identifyQuery(job);
      const database = kept.get(id);
      kept.delete(id);
      return database;
    },
    /**
     * @param {EngineJob} job
     * @param {Database} database
     */
    keep: (job, database) => void kept.set(identifyQuery(job), database),
    /** Waits until the server has had the processor for its answer. */
    openSpare: () => void setTimeout(() => (spare ??= openDatabase(memoryMb)), REOPEN_AFTER_MS),
  };
}
