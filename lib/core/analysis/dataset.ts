import type { Catalog } from "@/lib/core/catalog/catalog";
import { Failure } from "@/lib/core/errors/failure";
import type { Condition } from "@/lib/core/records/query";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Dataset, DatasetSource, DatasetTable, Proof } from "./definitions";
import { listProofTables } from "./flat-proof";
import type { RowsLink } from "./result";
import { columnName, findMissingName, findSubform, type Table } from "./table";

/** What one caller can read. */
export interface ReadableData {
  catalog: Catalog;
  isClosed(table: Table): boolean;
  /** Fields that Priority was just seen to withhold, as FORM.FIELD. */
  withheld?: ReadonlySet<string>;
}

/** What is wanted of a dataset. */
export interface DatasetUse {
  /** The columns that it must have. */
  fields: readonly string[];
  /** Also every other column that can be had. */
  hasStar?: boolean;
  where?: readonly Condition[];
}

interface BoundTable {
  name: string;
  definition: DatasetTable;
  /** Missing for one that is not read, which the dataset's SQL finds empty. */
  table?: Table;
}

/** One way to make a dataset, fitted to what a caller can read. */
export interface BoundDataset {
  dataset: Dataset;
  source?: DatasetSource;
  proof?: Proof;
  tables: BoundTable[];
  /** Those that it will have. */
  columns: string[];
  /** All that it could have. */
  available: string[];
  /** Optional forms that cannot be read, without which it is not exact. */
  omitted: string[];
  /** The forms and fields without which it cannot be made this way. */
  missing: string[];
}

function findUnreadable({ catalog, withheld }: ReadableData, table: Table): string | undefined {
  const { form, fields } = table;
  return (
    findMissingName(catalog, table) ?? fields.map((field) => `${form}.${field}`).find((name) => withheld?.has(name))
  );
}

export function findMissing(reach: ReadableData, table: Table): string | undefined {
  return findUnreadable(reach, table) ?? (reach.isClosed(table) ? table.form : undefined);
}

/** Conditions on a dataset's columns, as conditions on one table's fields. Others are left out. */
function translate(fields: DatasetTable["narrowed_by"], conditions: readonly Condition[]): Condition[] {
  return conditions.flatMap((condition) => {
    const field = fields?.[condition.field] ?? [];
    return typeof field === "string" ? Object.assign({}, condition, { field }) : field;
  });
}

function listSourceTables(dataset: Dataset, source: DatasetSource | undefined): [string, DatasetTable][] {
  return Object.entries({ ...source?.tables, ...dataset.tables });
}

/** The columns by which every source can narrow its reading. */
export function listNarrowingColumns(dataset: Dataset): string[] {
  return Object.keys(dataset.columns).filter((column) =>
    (dataset.sources ?? [undefined]).every((source) =>
      listSourceTables(dataset, source).some(([, { narrowed_by }]) => narrowed_by?.[column]),
    ),
  );
}

export function checkUse(
  name: string,
  dataset: Dataset,
  { fields, where = [], any_of = [] }: Omit<Table, "form">,
): void {
  const stray = fields.find((field) => !Object.hasOwn(dataset.columns, field));
  if (stray !== undefined)
    throw new Failure(
      "unknown_field",
      localize("analysis.noColumn", { name, column: stray }),
      "run_report with no name lists its columns.",
    );
  const narrowing = listNarrowingColumns(dataset);
  const fits = ({ field, op, value }: Condition): boolean =>
    narrowing.includes(field) && (dataset.columns[field]?.type !== "boolean" || (op === "eq" && value === "true"));
  if (any_of.length > 0 || !where.every(fits)) {
    throw new Failure(
      "invalid_input",
      `${name} can be narrowed only by where, on ${narrowing.join(", ") || "no column"}; a yes/no column only with eq true.`,
      "Put the other conditions in the SQL.",
      localize("analysis.wrongSql"),
    );
  }
}

function bindSource(
  reach: ReadableData,
  dataset: Dataset,
  source: DatasetSource | undefined,
  use: DatasetUse,
): BoundDataset {
  const lacking = new Map<string, string>();
  const bound = listSourceTables(dataset, source).map(([name, definition]) => {
    const { form, any_of, for_columns = {}, optional } = definition;
    const where = [...(definition.where ?? []), ...translate(definition.narrowed_by, use.where ?? [])];
    const table = { form, fields: [...definition.fields], where, any_of };
    const missing = findMissing(reach, table);
    for (const [column, fields] of Object.entries(missing && optional ? {} : for_columns)) {
      const absent = missing ?? findUnreadable(reach, { form, fields });
      if (absent) lacking.set(column, absent);
      else table.fields.push(...fields);
    }
    return { name, definition, table, missing };
  });

  const available = Object.keys(dataset.columns).filter((column) => !lacking.has(column));
  const isWanted = (column: string): boolean => !lacking.has(column) && (use.hasStar || use.fields.includes(column));
  const skipped = bound.filter(
    ({ definition }) => definition.on_demand && !Object.keys(definition.for_columns ?? {}).some(isWanted),
  );
  const needed = bound.filter((one) => !skipped.includes(one));
  const main = needed.filter(({ definition }) => definition.narrowed_by);
  const required = main.every(({ missing }) => missing) ? main : [];
  const proof = source?.proof;
  const missing = [
    ...needed.map((one) => (one.definition.optional && !required.includes(one) ? undefined : one.missing)),
    ...use.fields.map((column) => lacking.get(column)),
    ...(proof ? listProofTables(proof).map((table) => findMissing(reach, table)) : []),
  ];
  return {
    dataset,
    source,
    proof,
    tables: bound.map((one) => ({ ...one, table: one.missing || skipped.includes(one) ? undefined : one.table })),
    columns: available.filter((column) => !skipped.some(({ definition }) => definition.for_columns?.[column])),
    available,
    omitted: needed.flatMap((one) => one.missing ?? []),
    missing: [...new Set(missing.filter((name) => name !== undefined))],
  };
}

/** Each way to make a dataset, the best first. One with nothing `missing` can be used, once its proof holds. */
export function bindDataset(reach: ReadableData, dataset: Dataset, use: DatasetUse): BoundDataset[] {
  return (dataset.sources ?? [undefined]).map((source) => bindSource(reach, dataset, source, use));
}

/** The WITH that gives a dataset's SQL its tables. A field that was not read is there, and blank. */
function withTables({ tables, source }: BoundDataset, engineNames: ReadonlyMap<string, string | undefined>): string {
  const parts = tables.map(({ name, definition, table }) => {
    const fields = new Set([...definition.fields, ...Object.values(definition.for_columns ?? {}).flat()]);
    const columns = [...fields].map(
      (field) => `${table?.fields.includes(field) ? "" : "NULL AS "}"${columnName(field)}"`,
    );
    return `"${name}" AS NOT MATERIALIZED (SELECT ${columns} ${table ? `FROM "${engineNames.get(name)}"` : "WHERE false"})`;
  });
  return `WITH ${[...parts, ...(source ? [`source AS NOT MATERIALIZED (${source.sql}\n)`] : [])].join(",\n")}`;
}

export interface DatasetSql {
  name: string;
  select: string;
  /** Each holds if its `check` gives true. */
  caveats: { check: string; text: Localized }[];
}

export function buildDatasetSql(
  name: string,
  bound: BoundDataset,
  use: DatasetUse,
  engineNames: ReadonlyMap<string, string | undefined>,
): DatasetSql {
  const tables = withTables(bound, engineNames);
  // An older schema declares a day as a date and time.
  const columns = bound.columns.map(
    (column) => `"${column}"${bound.dataset.columns[column]?.type === "date" ? "::DATE" : ""} AS "${column}"`,
  );
  const caveats = (bound.source?.caveats ?? []).filter(
    (caveat) => use.hasStar || caveat.columns.some((column) => use.fields.includes(column)),
  );
  return {
    name,
    select: `${tables} SELECT ${columns} FROM (${bound.dataset.sql}\n)`,
    caveats: caveats.map(({ when, text }) => ({ check: `${tables} SELECT (${when}\n)`, text })),
  };
}

export function linkToTable(table: Table, more: readonly Condition[]): RowsLink {
  const { form, where = [], any_of = [] } = table;
  return { form, where: [...where, ...more], ...(any_of.length > 0 && { any_of }), subform: findSubform(table) };
}

/**
 * The rows of a dataset that meet these conditions, in each form that holds them. It runs for every row of a report, so
 * it and `translate` merge with `Object.assign`, which V8 does several times faster than a spread.
 */
export function linkToDataset({ tables }: BoundDataset, conditions: readonly Condition[]): RowsLink[] {
  const links = tables.flatMap(({ definition: { narrowed_by, linked_by }, table }) => {
    const fields = Object.assign({}, narrowed_by, linked_by);
    const leadsHere = table && narrowed_by && conditions.every(({ field }) => field in fields);
    return leadsHere ? linkToTable(table, translate(fields, conditions)) : [];
  });
  return links.filter((link) => link === links.find(({ form }) => form === link.form));
}
