import type { Row, Value } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import type { Field } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { comparable } from "@/lib/core/catalog/values";
import { isFailure } from "@/lib/core/errors/failure";
import { BATCH_SIZE } from "@/lib/core/odata/batch";
import { readChildren } from "@/lib/core/records/children";
import { toDecimal } from "@/lib/core/records/decimal";
import { type MatchPosition, readMatches } from "@/lib/core/records/matches";
import { fieldNames } from "@/lib/core/records/page";
import type { Condition, IncompleteReason } from "@/lib/core/records/query";
import type { QueryContext } from "@/lib/core/records/query-context";
import { isLineField, planSelection, type SelectionPlan } from "@/lib/core/records/selection-plan";
import type { EngineTable } from "./engine";

/** Rows of a top-level form. With a field of a subform, a row for each line. */
export interface Table {
  form: string;
  fields: string[];
  where?: Condition[];
  any_of?: Condition[];
}

/** A table checked against what the caller may see. */
export interface TablePlan {
  table: Table;
  selection: SelectionPlan;
  columns: Field[];
}

/** What has been read of a table. It is never changed, so callers and cursors can share it. */
export interface TableRows {
  /** As the engine takes them, which is also a fraction of the memory that objects need. */
  pages: readonly string[];
  characters: number;
  rowsRead: number;
  calls: number;
  /** The most decimal places seen in each column. */
  scales: readonly number[];
  /** When the reading began. */
  readAt: string;
  /** The same, by `performance.now()`. */
  askedAt: number;
  shortfall?: IncompleteReason;
  /** The first row's first key field, from which to judge how far the scan has come. */
  firstKey?: number;
  /** Missing once the form's own rows are all read. */
  scan?: { from?: MatchPosition };
  /** Rows whose lines are still to be read. */
  waiting: readonly Row[];
}

const MAX_SCALE = 10;

/** ORDERITEMS_SUBFORM.QPRICE is the column ORDERITEMS_QPRICE. */
export function columnName(field: string): string {
  return field.replace(/(_SUBFORM)?\./, "_");
}

export function findSubform({ fields }: Table): string | undefined {
  return fields.find(isLineField)?.split(".")[0];
}

export function planTable(catalog: Catalog, { form, fields, where = [], any_of = [] }: Table): TablePlan {
  const selection = planSelection(catalog, { form, parents: [], where, any_of }, fields);
  const unique = [...new Map(fields.map((field) => [columnName(field), field])).values()];
  const columns = unique.map((name) => getField(selection.joined, name));
  return { table: { form, fields: unique, where, any_of }, selection, columns };
}

/** The first name in a table that this catalogue lacks or knows to be withheld, as FORM or FORM.FIELD. */
export function findMissingName(
  catalog: Catalog,
  { form, fields, where = [], any_of = [] }: Table,
): string | undefined {
  function lacks(names: string[]): boolean {
    try {
      return planTable(catalog, { form, fields: names }).columns.some(({ withheld }) => withheld);
    } catch (error) {
      if (isFailure(error)) return true;
      throw error;
    }
  }
  const names = [...fields, ...[...where, ...any_of].map(({ field }) => field)];
  if (!lacks(names)) return undefined;
  return lacks([]) ? form : `${form}.${names.find((name) => lacks([name]))}`;
}

/** For the mail lock. A condition tells of a field's values as surely as a column does. */
export function listFieldsRead({ selection: { formPath, fields, lines } }: TablePlan): FieldAccess[] {
  const own = { names: [formPath.form.name, formPath.form.type], fields: [...formPath.form.key, ...fields] };
  return lines ? [own, { names: [lines.subform.name, lines.subform.type], fields: lines.select }] : [own];
}

export function startTable(): TableRows {
  const began = { readAt: new Date().toISOString(), askedAt: performance.now() };
  return { pages: [], characters: 0, rowsRead: 0, calls: 0, scales: [], ...began, scan: {}, waiting: [] };
}

export function isRead({ scan, waiting }: TableRows): boolean {
  return !scan && waiting.length === 0;
}

/** Rows as lists of values, and the most decimal places in each column. */
export function encodeRows(
  columns: readonly Pick<Field, "name" | "type">[],
  rows: readonly Row[],
  scalesBefore: readonly number[] = [],
): { values: Value[][]; scales: number[] } {
  const scales = columns.map((_, index) => scalesBefore[index] ?? 0);
  const values = rows.map((row) =>
    columns.map((field, index) => {
      const value = comparable(field, row[field.name]);
      const power = 10 ** (scales[index] ?? 0);
      if (typeof value === "number" && Math.round(value * power) / power !== value)
        scales[index] = Math.min(toDecimal(value).scale, MAX_SCALE);
      return value;
    }),
  );
  return { values, scales };
}

function withRows({ columns }: TablePlan, before: TableRows, rows: Row[]): TableRows {
  if (rows.length === 0) return before;
  const { values, scales } = encodeRows(columns, rows, before.scales);
  const page = JSON.stringify(values);
  return { ...before, scales, pages: [...before.pages, page], characters: before.characters + page.length };
}

async function readOwnRows(queryContext: QueryContext, plan: TablePlan, before: TableRows): Promise<TableRows> {
  const { formPath, own, fields, lines } = plan.selection;
  const source = { formPath, criteria: own, select: fieldNames(formPath.form, fields) };
  const { rows, rowsRead, next, shortfall } = await readMatches(queryContext, source, before.scan?.from);
  return {
    ...(lines ? { ...before, waiting: [...before.waiting, ...rows] } : withRows(plan, before, rows)),
    rowsRead: before.rowsRead + rowsRead,
    calls: before.calls + 1,
    firstKey: before.firstKey ?? Number(rows[0]?.[formPath.form.key[0] ?? ""]),
    scan: next && { from: next },
    shortfall: before.shortfall ?? shortfall,
  };
}

/** The next two batches, of even sizes. Priority works on one while the other's answer travels and is read. */
function nextBatches(waiting: readonly Row[]): Row[][] {
  const size = waiting.length > BATCH_SIZE ? Math.min(Math.ceil(waiting.length / 2), BATCH_SIZE) : BATCH_SIZE;
  return [waiting.slice(0, size), waiting.slice(size, 2 * size)].filter(({ length }) => length > 0);
}

/**
 * Gives the table after each further step of its reading. All the form's own rows come before any line, since they
 * are cheap and tell what the lines will cost.
 */
export async function* readTable(
  queryContext: QueryContext,
  plan: TablePlan,
  from: TableRows,
): AsyncGenerator<TableRows> {
  const { formPath, lines } = plan.selection;
  let state = from;
  while (state.scan) {
    state = await readOwnRows(queryContext, plan, state);
    yield state;
  }
  const showsLines = plan.table.fields.some(isLineField);
  while (lines && state.waiting.length > 0) {
    const batches = nextBatches(state.waiting).map((parents) => ({ parents, joined: [] as Row[][] }));
    let { shortfall, rowsRead } = state;
    const outcomes = await Promise.allSettled(
      batches.map(async ({ parents, joined }) => {
        for await (const family of readChildren(
          queryContext,
          { formPath, rows: parents },
          lines.subform,
          lines.select,
        )) {
          joined.push(lines.matching(family).slice(0, showsLines ? undefined : 1));
          rowsRead += family.children.length;
          shortfall ??= family.shortfall;
        }
      }),
    );
    // Time can run out for one batch or, where Priority refuses batches, within one. What came is kept.
    const unread = batches.flatMap(({ parents, joined }) => parents.slice(joined.length));
    const waiting = [...unread, ...state.waiting.slice(batches.flatMap(({ parents }) => parents).length)];
    const hasProgressed = waiting.length < state.waiting.length;
    const rows = batches.flatMap(({ joined }) => joined.flat());
    state = { ...withRows(plan, state, rows), waiting, shortfall, rowsRead };
    if (hasProgressed) yield state;
    const failed = outcomes.find((outcome) => outcome.status === "rejected");
    if (failed) throw failed.reason;
  }
}

/** Priority counts no rows, so a scan's length is known only by how far a numeric key has come towards the last. */
export function estimateCallsLeft({ selection }: TablePlan, rows: TableRows): { calls: number; isLowerBound: boolean } {
  const batches = Math.ceil(rows.waiting.length / BATCH_SIZE);
  if (!rows.scan) return { calls: batches, isLowerBound: false };
  const position = rows.scan.from?.from;
  const first = rows.firstKey ?? Number.NaN;
  const reached = Number(position?.after[selection.formPath.form.key[0] ?? ""]);
  const share = (reached - first) / (Number(position?.last?.split("\0")[0]) - first);
  if (!(share > 0 && share < 1)) return { calls: batches + 1, isLowerBound: true };
  return { calls: Math.ceil((rows.calls + batches) / share) - rows.calls, isLowerBound: false };
}

export function sqlType({ type, scale = 0 }: Pick<Field, "type" | "scale">, seenScale = 0): string {
  // 38 digits, since DuckDB fails a product that outgrows a narrower type.
  if (type === "decimal" || seenScale > 0) return `DECIMAL(38, ${Math.min(Math.max(scale, seenScale), MAX_SCALE)})`;
  return { text: "VARCHAR", integer: "BIGINT", date: "DATE", datetime: "TIMESTAMP" }[type];
}

export function toEngineTable(name: string, { columns }: TablePlan, { pages, scales }: TableRows): EngineTable {
  const typed = columns.map((field, index) => ({ name: columnName(field.name), type: sqlType(field, scales[index]) }));
  return { name, columns: typed, pages };
}
