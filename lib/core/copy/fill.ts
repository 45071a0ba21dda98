import { pickKey, type Row } from "@/lib/core/catalog/address";
import { listedFields } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import type { QueryContext } from "@/lib/core/records/query-context";
import { keyOrder, LARGEST_PAGE, type Position, readScanPage } from "@/lib/core/records/scan";
import type { CopyGroup } from "./groups";
import { listColumns, notWhole, readSubformLines, topLevel } from "./read-rows";
import type { Fill, LinesLocation, Method, Snapshot, StoredColumn, StoredTable } from "./state";
import { appendRows, fromFile, startFile, type TableStore, writeParquet } from "./table-files";

/** How many of a form's last keys each refresh looks over. Rows are removed as drafts, soon after they are made. */
export const LAST_KEYS = 3000;

export function startFill(group: CopyGroup, method: Method, writesSeen: number): Fill {
  const startedAt = new Date().toISOString();
  const left = method.flat ? [...group.forms, method.flat] : group.forms;
  return { method, tables: {}, lastKeys: {}, startedAt, calls: 0, writesSeen, left };
}

function listLineColumns(
  { catalog }: QueryContext,
  form: Form,
  { subform, link }: LinesLocation,
  rows: Row[],
): StoredColumn[] {
  const above = link.map(([own, name]) => ({ ...getField(form, own), name }));
  return [...above, ...listColumns(catalog.subform(form, subform), rows)];
}

/** Reads to the end. `onPage` is told as soon as a page is on disk, and must name its files before any sweep. */
export async function continueFill(
  context: QueryContext,
  store: TableStore,
  start: Fill,
  onPage: (fill: Fill) => void,
): Promise<Fill> {
  let fill = start;
  let from: Position | undefined = start.from;
  for (let [name] = fill.left; name !== undefined; [name] = fill.left) {
    const formPath = topLevel(context, name);
    const { form } = formPath;
    const scan = { formPath, filter: undefined, select: listedFields(form), order: keyOrder(form) };
    const { rows, next, shortfall } = await readScanPage(context, scan, from, LARGEST_PAGE);
    if (shortfall || form.key.length === 0) throw notWhole(form);
    const lines = fill.method.flat ? undefined : fill.method.lines[name];
    const lineRows = lines ? await readSubformLines(context, name, lines, { rows, within: scan }) : [];

    const tables = { ...fill.tables };
    const add = (table: string, columns: StoredColumn[], some: Row[]): void => {
      const known = tables[table];
      tables[table] = appendRows(store, known?.rows ? known : startFile(store, columns), some);
    };
    add(name, listColumns(form, rows), rows);
    if (lines) add(lines.table, listLineColumns(context, form, lines, lineRows), lineRows);
    const lastKeys = { ...fill.lastKeys };
    if (fill.method.hasSince && name !== fill.method.flat) {
      const keys = rows.map((row) => pickKey(form, row)).reverse();
      lastKeys[name] = [...keys, ...(lastKeys[name] ?? [])].slice(0, LAST_KEYS);
    }
    from = next;
    const reached = next && { after: next.after, last: next.last, overlaps: next.overlaps };
    fill = { ...fill, tables, lastKeys, left: next ? fill.left : fill.left.slice(1), from: reached };
    onPage(fill);
  }
  return fill;
}

export async function finishFill(store: TableStore, { left, from, ...reading }: Fill): Promise<Snapshot> {
  const tables: Record<string, StoredTable> = {};
  for (const [name, table] of Object.entries(reading.tables))
    tables[name] = await writeParquet(store, table.columns, `FROM ${fromFile(store, table)}`, [table]);
  return { ...reading, tables, asOf: reading.startedAt };
}
