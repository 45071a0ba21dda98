import { isDeepStrictEqual } from "node:util";
import { quoteName, quoteText } from "@/lib/core/analysis/engine";
import { columnName, sqlType, type TablePlan } from "@/lib/core/analysis/table";
import type { CopiedTable } from "@/lib/core/analysis/table-copy";
import type { Value } from "@/lib/core/catalog/address";
import type { Field, Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { compileCondition } from "@/lib/core/records/condition";
import type { Condition } from "@/lib/core/records/query";
import { readLimit } from "@/lib/core/records/row-limit";
import { isLineField } from "@/lib/core/records/selection-plan";
import type { CopyGroup } from "./groups";
import type { LinesLocation, Snapshot, StoredColumn, StoredTable } from "./state";
import { askFiles, fromFile, type TableStore } from "./table-files";

/** Where the copy keeps all that a table names. */
export interface StoredSources {
  own: StoredTable;
  lines?: LinesLocation & { stored: StoredTable };
}

export type ListValues = (table: StoredTable, column: StoredColumn) => Promise<Value[]>;

const withoutSubform = (name: string): string => name.slice(name.indexOf(".") + 1);

function findColumn({ own, lines }: StoredSources, field: Field): StoredColumn | undefined {
  const name = withoutSubform(field.name);
  const isLine = isLineField(field.name);
  if (isLine && lines?.same && !lines.same.includes(name)) return undefined;
  return (isLine ? lines?.stored : own)?.columns.find((column) => column.name === name && column.type === field.type);
}

interface Check {
  field: Field;
  condition: Condition;
}

/** The role's limit on the form or on its lines. Its fields may be hidden from the role. */
function listLimits(limited: Form, prefix = ""): Check[] {
  const { form, where } = readLimit(limited);
  return form.fields.map((field, at) => ({
    field: { ...field, name: prefix + field.name },
    condition: where[at] as Condition,
  }));
}

function listChecks({ table, selection }: TablePlan): Record<"all" | "any" | "lineLimits", Check[]> {
  const { joined, formPath, lines } = selection;
  const check = (condition: Condition): Check => ({ field: getField(joined, condition.field), condition });
  return {
    all: [...listLimits(formPath.form), ...(table.where ?? []).map(check)],
    any: (table.any_of ?? []).map(check),
    lineLimits: lines ? listLimits(lines.subform, `${lines.subform.property}.`) : [],
  };
}

export function findSources({ proof }: CopyGroup, snapshot: Snapshot, plan: TablePlan): StoredSources | undefined {
  const { table, selection } = plan;
  const { where = [] } = table;
  const own = snapshot.tables[table.form];
  if (!own) return undefined;
  const sources: StoredSources = { own };
  if (selection.lines) {
    const lines = snapshot.method.lines[table.form];
    const stored = lines && snapshot.tables[lines.table];
    // A flat form was proved only for the documents that its proof names, such as final invoices.
    const needed = (snapshot.method.flat && proof?.where) || [];
    const isProved = needed.every((condition) => where.some((other) => isDeepStrictEqual(condition, other)));
    if (!stored || !isProved || lines.subform !== selection.lines.subform.property) return undefined;
    sources.lines = { ...lines, stored };
  }
  const tested = Object.values(listChecks(plan)).flatMap((checks) => checks.map(({ field }) => field));
  return [...plan.columns, ...tested].every((field) => findColumn(sources, field)) ? sources : undefined;
}

/** Each value that a column has, as `comparable` gives it. */
export async function readValues(
  store: TableStore,
  table: StoredTable,
  { name, type }: StoredColumn,
): Promise<Value[]> {
  const value = type === "datetime" ? `strftime(${quoteName(name)}, '%Y-%m-%dT%H:%M:%S')` : quoteName(name);
  const query = `SELECT to_json(list(value))::VARCHAR FROM (SELECT DISTINCT ${value} AS value FROM ${fromFile(store, table)})`;
  return JSON.parse(String(await askFiles(store, [table.file], query))) ?? [];
}

function oneOf(sql: string, column: StoredColumn, values: Value[]): string {
  const list = `from_json(${quoteText(JSON.stringify(values.filter((value) => value !== null)))}, '["VARCHAR"]')`;
  const listed = `${sql} IN (SELECT unnest(${list})::${sqlType(column, column.scale)})`;
  return values.includes(null) ? `(${sql} IS NULL OR ${listed})` : `(${sql} IS NOT NULL AND ${listed})`;
}

/**
 * The SQL that gives a table from the copy's files. A condition is not translated: the test that live rows get is put
 * to each value of its column, so it cannot come to mean something else here.
 */
export async function selectTable(
  store: TableStore,
  sources: StoredSources,
  plan: TablePlan,
  listValues: ListValues,
): Promise<Pick<CopiedTable, "select" | "files">> {
  const { table, columns } = plan;
  const { own, lines } = sources;
  const toSql = (name: string): string => `${isLineField(name) ? "line" : "own"}.${quoteName(withoutSubform(name))}`;

  async function translate({ field, condition }: Check): Promise<{ sql: string; isOwn: boolean }> {
    const column = findColumn(sources, field) as StoredColumn;
    const isOwn = !isLineField(field.name);
    const values = await listValues(isOwn || !lines ? own : lines.stored, column);
    const { test } = compileCondition(field, condition);
    const [passing, failing]: [Value[], Value[]] = [[], []];
    for (const value of values) (test(value) ? passing : failing).push(value);
    if (failing.length === 0) return { isOwn, sql: "true" };
    const listed = oneOf(toSql(field.name), column, passing.length < failing.length ? passing : failing);
    return { isOwn, sql: passing.length < failing.length ? listed : `NOT ${listed}` };
  }

  const checks = listChecks(plan);
  const all = await Promise.all(checks.all.map(translate));
  const any = await Promise.all(checks.any.map(translate));
  const lineLimits = await Promise.all(checks.lineLimits.map(translate));
  const holds = (alternatives: typeof any): string =>
    [...all.map(({ sql }) => sql), `(${alternatives.map(({ sql }) => sql).join(" OR ") || "true"})`].join(" AND ");
  const shown = columns.map(({ name }) => `${toSql(name)} AS ${quoteName(columnName(name))}`);
  const start = `SELECT ${shown} FROM ${fromFile(store, own)} own`;
  const files = [own, ...(lines ? [lines.stored] : [])].map(({ file }) => store.folder.path(file));
  if (!lines) return { files, select: `${start} WHERE ${holds(any)}` };

  const same = ([one, other]: [string, string]): string =>
    `own.${quoteName(one)} IS NOT DISTINCT FROM line.${quoteName(other)}`;
  const linked = lines.link.map(same).join(" AND ");
  const visible = lineLimits.map(({ sql }) => sql).join(" AND ") || "true";
  const linesSql = `(FROM ${fromFile(store, lines.stored)} line WHERE ${visible}) line`;
  if (table.fields.some(isLineField))
    return { files, select: `${start} JOIN ${linesSql} ON ${linked} WHERE ${holds(any)}` };
  // "Of this customer, or with this part" also holds for the customer's order that has no lines.
  const ownAlternatives = any.filter(({ isOwn }) => isOwn);
  const alone = all.every(({ isOwn }) => isOwn) && ownAlternatives.length > 0 ? holds(ownAlternatives) : "false";
  return { files, select: `${start} WHERE (${alone}) OR EXISTS (FROM ${linesSql} WHERE ${linked} AND ${holds(any)})` };
}
