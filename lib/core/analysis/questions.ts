import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { Failure } from "@/lib/core/errors/failure";
import { addTo, type Decimal, toNumber } from "@/lib/core/records/decimal";
import type { Condition } from "@/lib/core/records/query";
import { MAX_VALUES } from "@/lib/core/records/query-schema";
import { type Localized, localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { bindDataset, type ReadableData } from "./dataset";
import type { Definitions, Report } from "./definitions";
import type { EngineAnswer } from "./engine";
import { listAvailableColumns } from "./offers";
import { fillConditions, listParams, readParams } from "./params";
import { findReportPitfalls, findSqlPitfalls } from "./pitfalls";
import type { NamedTable, QueryPlan } from "./plan";
import type { AnalysisResult, Cell, Chart, RowsLink } from "./result";
import { planRowLinks } from "./row-links";
import type { Query, QueryRuntime } from "./run-query";
import { findSqlNames, type SqlNames } from "./sql-names";
import { columnName } from "./table";

// The two kinds of question: a caller's own SQL, and a report.

export interface SqlRequest {
  sql: string;
  tables?: NamedTable[];
  chart?: Chart;
  cursor?: string;
}

export interface ReportRequest {
  name: string;
  params?: Record<string, string>;
  cursor?: string;
}

export type ResultFigures = Pick<
  AnalysisResult,
  "columns" | "rows" | "links" | "narrowing" | "rowCount" | "totals" | "chart"
>;

export interface AnalysisQuestion extends Query {
  about: Pick<AnalysisResult, "report" | "counted">;
  toFigures(answer: EngineAnswer, plan: QueryPlan): ResultFigures;
  /** Doubts that leave the answer exact. */
  findPitfalls(answer: EngineAnswer, plan: QueryPlan): Localized[];
}

const MAX_HINT_LENGTH = 8000;
/** What DuckDB calls a column of `count(*)`. */
const UNNAMED_COUNT = "count_star()";

/** With the columns of the tables that the query has or, if it names one that is not there, of every dataset too. */
function sqlFailure(
  error: string,
  { datasets }: Definitions,
  reach: ReadableData,
  tables: QueryPlan["tables"],
): Failure {
  const listed = new Map([...tables].map(([name, { columns }]) => [name, columns]));
  const absent: string[] = [];
  for (const [name, dataset] of datasets) {
    const ways = bindDataset(reach, dataset, { fields: Object.keys(dataset.columns) });
    const columns = listAvailableColumns(reach, dataset);
    if (tables.has(name) && columns.length < Object.keys(dataset.columns).length)
      absent.push(` Other columns of ${name} need ${ways[0]?.missing.join(", ")}, which cannot be read here.`);
    const isWanted = tables.size === 0 || /Table with name/.test(error);
    if (isWanted && !listed.has(name) && columns.length > 0) listed.set(name, columns);
  }
  const columns = [...listed].map(([name, names]) => `${name}(${names.join(", ")})`).join("; ");
  const hint = `The SQL is DuckDB's. A form must be named in tables. There are: ${columns || "no tables"}.${absent.join("")}`;
  return new Failure("invalid_input", error, hint.slice(0, MAX_HINT_LENGTH), localize("analysis.wrongSql"));
}

function listDatasetsUsed(
  names: SqlNames,
  taken: string[],
  { datasets }: Definitions,
  reach: ReadableData,
): NamedTable[] {
  return [...datasets].flatMap(([name, dataset]) => {
    if (!names.tables.has(name) || taken.includes(name)) return [];
    const fields = listAvailableColumns(reach, dataset).filter((column) => names.columns.has(column.toLowerCase()));
    return { name, form: name, fields, hasStar: names.hasStar };
  });
}

function checkChart(chart: Chart | undefined, { columns }: EngineAnswer): Chart | undefined {
  const find = (name: string): EngineAnswer["columns"][number] | undefined =>
    columns.find((column) => column.name === name);
  if (!chart || (find(chart.x) && chart.y.every((name) => find(name)?.type === "number"))) return chart;
  throw new Failure(
    "invalid_input",
    "A chart's x must be a column of the answer, and each y a column of numbers.",
    `The answer has ${columns.map(({ name, type }) => `${name} (${type})`).join(", ")}.`.slice(0, MAX_HINT_LENGTH),
    localize("analysis.wrongSql"),
  );
}

export async function askSql(
  { engine, definitions }: QueryRuntime,
  reach: ReadableData & { catalog: LoadedCatalog },
  { sql, tables = [], chart }: SqlRequest,
  signal: AbortSignal,
): Promise<AnalysisQuestion> {
  const taken = tables.map(({ name }) => name.toLowerCase());
  if (new Set(taken).size < taken.length)
    throw new Failure("invalid_input", "Two tables have the same name.", "Rename one.", localize("analysis.wrongSql"));
  const names = await findSqlNames(engine, sql, signal);
  if ("error" in names) {
    const own = tables.map(({ name, fields }) => [name, { columns: fields.map(columnName), link: () => [] }] as const);
    throw sqlFailure(names.error, definitions, reach, new Map(own));
  }
  return {
    sql,
    checkFirst: true,
    about: { counted: [] },
    tables: (now) => [...tables, ...listDatasetsUsed(names, taken, definitions, now)],
    toFailure: (error, plan, now) => sqlFailure(error, definitions, now, plan.tables),
    aside: (plan) => planRowLinks(sql, names.root, plan)?.sql,
    findPitfalls: (answer, plan) => findSqlPitfalls(reach.catalog, names, tables, plan, answer),
    toFigures(answer, plan) {
      const known = [...definitions.datasets].flatMap(([name, { columns }]) =>
        names.tables.has(name) ? [columns] : [],
      );
      const columns = answer.columns.map(({ name, type }) => {
        const own = name === UNNAMED_COUNT ? localize("analysis.count") : localized(() => name);
        return { name, type, label: known.find((some) => Object.hasOwn(some, name))?.[name]?.label ?? own };
      });
      const { rows } = answer;
      const links = planRowLinks(sql, names.root, plan)?.read(answer) ?? rows.map(() => []);
      return { columns, rows, links, rowCount: rows.length, totals: {}, chart: checkChart(chart, answer) };
    },
  };
}

function sumColumn(rows: Cell[][], column: number): number {
  const total: Decimal = { units: 0n, scale: 0 };
  for (const row of rows) addTo(total, Number(row[column]));
  return toNumber(total);
}

function getReport({ reports }: Definitions, name: string): Report {
  const report = reports.get(name);
  if (report) return report;
  throw new Failure(
    "not_found",
    localize("analysis.noReport", { name }),
    `The reports are ${[...reports.keys()].join(", ")}. A dataset is read with analyze.`,
  );
}

const canBeOpened = ({ where }: RowsLink): boolean => where.every(({ values = [] }) => values.length <= MAX_VALUES);

/** By form, these conditions as its links take them. */
function findNarrowing({ links = [] }: Report, plan: QueryPlan, where: Condition[]): Record<string, RowsLink["where"]> {
  const narrowed = links.flatMap(({ table }) => plan.tables.get(table)?.link(where) ?? []);
  return Object.fromEntries(narrowed.map((link) => [link.form, link.where.slice(-where.length)]));
}

export function askReport(
  { definitions }: Pick<QueryRuntime, "definitions">,
  { name, params: given = {} }: ReportRequest,
  today: string,
): AnalysisQuestion {
  const report = getReport(definitions, name);
  const params = readParams(report, given, today);
  const shown = Object.entries(report.columns);
  const broken = (error: string): Failure =>
    new Failure(
      "unsupported",
      `The report ${name} does not run here: ${error}`,
      "Tell the person. The operator must correct its definition in the profile.",
      localize("analysis.brokenReport", { error }),
    );
  const used = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== null);
  const paramsUsed = listParams(report).flatMap(([name, { label, type, choices }]) => {
    const value = params[name];
    return value ? [{ label, type, value: choices?.[value] ?? localized(() => value) }] : [];
  });
  return {
    sql: report.sql,
    params,
    isRecurring: true,
    about: {
      report: { name, title: report.title, params: Object.fromEntries(used), paramsUsed },
      counted: [report.counts],
    },
    tables: () =>
      Object.entries(report.tables).map(([name, table]) => ({
        ...table,
        name,
        where: fillConditions(table.where, params, today),
        any_of: fillConditions(table.any_of, params, today),
      })),
    toFailure: broken,
    findPitfalls: (answer) => findReportPitfalls(report, params, answer),
    toFigures(answer, plan) {
      const names = answer.columns.map(({ name }) => name);
      const lacking = shown.find(([name]) => !names.includes(name));
      if (lacking) throw broken(`its SQL gives no column ${lacking[0]}.`);
      const places = shown.map(([name]) => names.indexOf(name));
      const top = answer.rows.slice(0, Number(params.top ?? answer.rows.length));
      const summed = answer.isCut ? [] : shown.filter(([, { total }]) => total);
      const narrowing = shown.flatMap(([name, { where }]) =>
        where ? [[name, findNarrowing(report, plan, fillConditions(where, params, today))]] : [],
      );
      const values: Record<string, Cell> = { ...params };
      function linkRow(row: Cell[]): RowsLink[] {
        for (const [at, name] of names.entries()) values[name] = row[at] ?? null;
        return (report.links ?? [])
          .flatMap(({ table, where }) => plan.tables.get(table)?.link(fillConditions(where, values, today)) ?? [])
          .filter(canBeOpened);
      }
      return {
        columns: shown.map(([name, { label, type }]) => ({ name, label, type })),
        rows: top.map((row) => places.map((at) => row[at] ?? null)),
        links: top.map(linkRow),
        ...(narrowing.length > 0 && { narrowing: Object.fromEntries(narrowing) }),
        rowCount: answer.rows.length,
        totals: Object.fromEntries(summed.map(([name]) => [name, sumColumn(answer.rows, names.indexOf(name))])),
        chart: report.chart,
      };
    },
  };
}
