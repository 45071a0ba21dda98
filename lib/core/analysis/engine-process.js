// @ts-check
// The SQL engine's own process. It is JavaScript so that Node can start it from the source as well as from dist/.
import { writeSync } from "node:fs";
import { DuckDBInstance, DuckDBTypeId, StatementType } from "@duckdb/node-api";

/** @import { DuckDBConnection, DuckDBValue } from "@duckdb/node-api" */
/** @import { EngineAnswer, EngineJob, EngineLimits, EngineOutcome } from "./engine" */
/** @import { Cell, ColumnType } from "./result" */

/** @type {EngineLimits} */
const limits = JSON.parse(process.argv[2] ?? "");
const megabytes = () => process.memoryUsage.rss() / 2 ** 20;

/** @param {string} text */
const literal = (text) => `'${text.replaceAll("'", "''")}'`;

const SETTINGS = [
  `memory_limit = '${Math.round(limits.memoryMb * 0.7)}MB'`,
  "temp_directory = ''",
  "secret_directory = '.'",
  "autoinstall_known_extensions = false",
  "autoload_known_extensions = false",
  "enable_external_file_cache = false",
];

/** @param {EngineJob} job */
const jobSettings = ({ timezone, files = [] }) => [
  `TimeZone = ${literal(timezone)}`,
  `preserve_insertion_order = ${files.length === 0}`,
  `allowed_paths = [${files.map(literal)}]`,
  "enable_external_access = false",
];

const MOST_ROWS_FOR_ASIDE = 500;
const RENEW_AFTER_MS = 30;
const CHARACTERS_PER_STATEMENT = 200_000;

// `allowed_paths` cannot be taken back, so the disk as a whole is.
const LOCKS = ["disabled_filesystems = 'LocalFileSystem'", "lock_configuration = true"];

/**
 * @param {DuckDBConnection} connection
 * @param {string[]} settings
 */
const set = (connection, settings) => connection.run(settings.map((setting) => `SET ${setting};`).join(""));

/**
 * @param {DuckDBValue} value
 * @returns {Cell}
 */
function toCell(value) {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? Number(value.toPrecision(15)) : null;
  const text = String(value);
  if (typeof value !== "bigint" && !("scale" in value)) return text;
  const digits = text.replace(/\.(\d*?)0*$/, "$1").replace(/^[-0]+/, "");
  return digits.length <= 15 ? Number(text) : text;
}

/**
 * @param {DuckDBTypeId} id
 * @returns {ColumnType}
 */
function columnType(id) {
  if (/INT(EGER)?$|DECIMAL|DOUBLE|FLOAT/.test(DuckDBTypeId[id])) return "number";
  return id === DuckDBTypeId.DATE ? "date" : id === DuckDBTypeId.BOOLEAN ? "boolean" : "text";
}

/**
 * A statement costs as much as some thousands of values do, so short pages go in together.
 * @param {readonly string[]} pages
 */
function* joinPages(pages) {
  let rows = "";
  for (const page of pages) {
    if (rows.length > CHARACTERS_PER_STATEMENT) {
      yield `[${rows}]`;
      rows = "";
    }
    rows += `${rows && ","}${page.slice(1, -1)}`;
  }
  yield `[${rows}]`;
}

/**
 * @param {DuckDBConnection} connection
 * @param {EngineJob} job
 */
async function load(connection, { tables = [], setup = [] }) {
  for (const { name, columns, pages } of tables) {
    const values = columns.map(({ name, type }, index) => `cells[${index + 1}]::${type} AS "${name}"`);
    let into = `CREATE TABLE "${name}" AS`;
    for (const rows of joinPages(pages)) {
      await connection.run(
        `${into} SELECT ${values} FROM unnest(from_json(${literal(rows)}, '[["VARCHAR"]]')) t(cells)`,
      );
      into = `INSERT INTO "${name}"`;
    }
  }
  for (const statement of setup) await connection.run(statement);
}

/**
 * @param {DuckDBConnection} connection
 * @param {EngineJob} job
 * @param {() => void} onLocked
 * @returns {Promise<EngineAnswer>}
 */
async function answer(connection, job, onLocked) {
  await set(connection, jobSettings(job));
  if (job.today) await connection.run(`CREATE MACRO "current_date"() AS DATE ${literal(job.today)}`);
  await load(connection, job);
  const checks = [];
  for (const check of job.checks ?? []) checks.push(toCell((await connection.runAndReadAll(check)).value(0, 0)));
  for (const view of job.drop ?? []) await connection.run(`DROP VIEW "${view}"`);
  await set(connection, LOCKS);
  onLocked();

  const statement = await connection.prepare(job.sql);
  if (statement.statementType !== StatementType.SELECT) throw new Error("Only one SELECT can be run.");
  if (job.prepareOnly) return { columns: [], rows: [], isCut: false, checks };
  for (let index = 1; index <= statement.parameterCount; index++) {
    const value = job.params?.[statement.parameterName(index)];
    if (value === null) statement.bindNull(index);
    else if (value !== undefined) statement.bindVarchar(index, value);
  }
  const result = await statement.stream();
  const columns = result
    .deduplicatedColumnNames()
    .map((name, index) => ({ name, type: columnType(result.columnTypeId(index)) }));
  const rows = [];
  let characters = 0;
  for await (const chunk of result) {
    for (let index = 0; index < chunk.rowCount; index++) {
      const row = chunk.getRowValues(index).map(toCell);
      for (const cell of row) characters += String(cell).length;
      if (rows.length === limits.rows || characters > limits.characters) return { columns, rows, isCut: true, checks };
      rows.push(row);
    }
  }
  if (!job.aside || rows.length > MOST_ROWS_FOR_ASIDE) return { columns, rows, isCut: false, checks };
  const aside = await connection.runAndReadUntil(job.aside, MOST_ROWS_FOR_ASIDE).then(
    (reader) => ({ names: reader.columnNames(), rows: reader.getRows().map((row) => row.map(toCell)) }),
    () => undefined,
  );
  return { columns, rows, isCut: false, checks, aside };
}

async function openDatabase() {
  const instance = await DuckDBInstance.create(":memory:", { threads: "2" });
  const connection = await instance.connect();
  await set(connection, SETTINGS);
  return { instance, connection };
}

/** @type {{ used?: DuckDBInstance, next?: ReturnType<typeof openDatabase>, timer?: NodeJS.Timeout }} */
const databases = { next: openDatabase() };

// Each job gets an empty database, so that no caller's tables are there for the next one. Closing one and opening another
// takes as long as most queries do, so it is done ahead, once the server has had the processor for its answer.
function renewDatabase() {
  clearTimeout(databases.timer);
  databases.used?.closeSync();
  databases.next ??= openDatabase();
  return databases.next;
}

/**
 * @param {DuckDBConnection} connection
 * @param {EngineJob} job
 * @returns {Promise<EngineOutcome>}
 */
async function run(connection, job) {
  // DuckDB's own limit leaves out strings and lists, which can grow without end.
  const watch = setInterval(() => {
    if (megabytes() < limits.memoryMb) return;
    writeSync(2, "out of memory");
    process.kill(process.pid, "SIGKILL");
  }, 5);
  let readsFiles = Boolean(job.files?.length);
  const outcome = await answer(connection, job, () => {
    readsFiles = false;
  }).then(
    (answer) => ({ answer }),
    ({ message }) => ({
      error: String(message).slice(0, 1500),
      ...(readsFiles && /^(IO|Invalid|Invalid Input|Internal) Error/i.test(message) && { isFileFault: true }),
    }),
  );
  clearInterval(watch);
  return outcome;
}

const isBloated = () => megabytes() > limits.memoryMb / 2;

process.on("message", async (job) => {
  const { instance, connection } = await renewDatabase();
  const outcome = await run(connection, /** @type {EngineJob} */ (job));
  connection.closeSync();
  // The answer waits for the database to close only where that may spare the process from being replaced.
  if (isBloated()) instance.closeSync();
  process.send?.({ ...outcome, isBloated: isBloated() });
  Object.assign(databases, { used: instance, next: undefined, timer: setTimeout(renewDatabase, RENEW_AFTER_MS) });
});
// An exit would wait for a query that is still running.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
