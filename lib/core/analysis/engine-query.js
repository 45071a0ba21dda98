// @ts-check
// One job's statements, in the engine's process.
import {
  DuckDBDecimalValue,
  DuckDBScalarFunction,
  DuckDBTypeId,
  INTEGER,
  StatementType,
  VARCHAR,
} from "@duckdb/node-api";
import { set } from "./engine-databases.js";

/** @import { DuckDBValue } from "@duckdb/node-api" */
/** @import { EngineAnswer, EngineJob, EngineLimits, EngineTable } from "./engine" */
/** @import { Database } from "./engine-databases.js" */
/** @import { Cell, ColumnType } from "./result" */

const MOST_ROWS_FOR_ASIDE = 500;
const CHARACTERS_PER_STATEMENT = 200_000;

// `allowed_paths` cannot be taken back, so the disk as a whole is.
const LOCKS = ["disabled_filesystems = 'LocalFileSystem'", "lock_configuration = true"];

/** @param {string} text */
const literal = (text) => `'${text.replaceAll("'", "''")}'`;

/**
 * @param {DuckDBValue} value
 * @returns {Cell}
 */
function toCell(value) {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? Number(value.toPrecision(15)) : null;
  // Both terms are exact as doubles, so their quotient is the double nearest to the decimal.
  if (value instanceof DuckDBDecimalValue && value.scale <= 15 && Math.abs(Number(value.value)) < 1e15)
    return Number(value.value) / 10 ** value.scale;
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
 * @param {EngineTable} table
 * @param {string} rows SQL that gives the JSON of some of its rows.
 */
function selectRows({ columns }, rows) {
  const values = columns.map(({ name, type }, index) => `cells[${index + 1}]::${type} AS "${name}"`);
  return `SELECT ${values} FROM (SELECT unnest(from_json(${rows}, '[["VARCHAR"]]')) AS cells)`;
}

/**
 * @param {Database} database
 * @param {EngineJob} job
 */
async function configure({ connection }, { timezone, today, files = [] }) {
  await set(connection, [
    `TimeZone = ${literal(timezone)}`,
    `preserve_insertion_order = ${files.length === 0}`,
    `allowed_paths = [${files.map(literal)}]`,
    "enable_external_access = false",
  ]);
  if (today) await connection.run(`CREATE MACRO "current_date"() AS DATE ${literal(today)}`);
}

/**
 * @param {Database} database
 * @param {EngineJob} job
 */
async function createTables({ connection }, { tables = [], setup = [], datasets = [] }) {
  for (const table of tables) {
    let into = `CREATE TABLE "${table.name}" AS`;
    for (const rows of joinPages(table.pages)) {
      await connection.run(`${into} ${selectRows(table, literal(rows))}`);
      into = `INSERT INTO "${table.name}"`;
    }
  }
  for (const statement of setup) await connection.run(statement);
  for (const { name, select } of datasets) await connection.run(`CREATE TABLE "${name}" AS ${select}`);
}

/**
 * Views that fetch the rows of whichever job is running. DuckDB plans a statement anew each time if it reads a table,
 * and only once if it reads these. It knows nothing of their sizes, so they suit only few rows.
 * @param {Database} database
 * @param {EngineJob} job
 */
async function createViews(database, { tables = [], datasets = [] }) {
  const { connection } = database;
  // Handing work to a second thread costs more than it saves here.
  await set(connection, ["threads = 1"]);
  const rowsOf = DuckDBScalarFunction.create({
    name: "rows_of",
    parameterTypes: [INTEGER],
    returnType: VARCHAR,
    volatile: true,
    mainFunction(_, input, output) {
      for (const [row, at] of input.getColumnValues(0).entries()) {
        const [rows = null] = joinPages(database.tables[Number(at)]?.pages ?? []);
        output.setItem(row, rows);
      }
      output.flush();
    },
  });
  connection.registerScalarFunction(rowsOf);
  const sources = tables.map((table, at) => ({ name: table.name, select: selectRows(table, `rows_of(${at})`) }));
  for (const { name, select } of [...sources, ...datasets]) await connection.run(`CREATE VIEW "${name}" AS ${select}`);
}

/** @param {EngineJob} job Whether its database will hold none of its rows, and can serve the same query again. */
export function isReusable({ isRecurring = false, tables = [], setup = [], files = [] }) {
  const characters = tables.flatMap(({ pages }) => pages).reduce((sum, { length }) => sum + length, 0);
  return isRecurring && setup.length + files.length === 0 && characters <= CHARACTERS_PER_STATEMENT;
}

/**
 * @param {Database} database
 * @param {EngineJob} job
 */
async function runChecks({ prepare }, { checks = [] }) {
  if (checks.length === 0) return [];
  const reader = await (await prepare(`SELECT ${checks.map((check) => `(${check})`)}`)).runAndReadAll();
  return checks.map((_, column) => toCell(reader.value(column, 0)));
}

/**
 * @param {Database} database
 * @param {EngineJob} job
 * @param {EngineLimits} limits
 * @returns {Promise<EngineAnswer>}
 */
export async function answer(database, job, limits) {
  const { connection } = database;
  if (!database.isLocked) {
    await configure(database, job);
    await (isReusable(job) ? createViews : createTables)(database, job);
  }
  const checks = await runChecks(database, job);
  for (const view of job.drop ?? []) await connection.run(`DROP VIEW "${view}"`);
  if (!database.isLocked) await set(connection, LOCKS);
  database.isLocked = true;

  const statement = await database.prepare(job.sql);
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
    const vectors = columns.map((_, column) => chunk.getColumnVector(column));
    const { rowCount } = chunk;
    for (let index = 0; index < rowCount; index++) {
      const row = vectors.map((vector) => toCell(vector.getItem(index)));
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
