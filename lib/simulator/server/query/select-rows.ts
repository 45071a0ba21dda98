import { wallTime } from "@/lib/simulator/server/model/clock";
import type { StoredRow } from "@/lib/simulator/server/model/company";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import type { StoredRows } from "@/lib/simulator/server/model/table";
import { comparableIn, comparer, getDomain, isStoredReversed, reverseLatin } from "./compare";
import { BLOCK_ROWS, compileBlockTest } from "./date-index";
import { getKeyIndex, type IndexEntry } from "./key-index";
import { keySpan } from "./key-span";
import type { Options } from "./options";
import { compilePredicate, type Predicate } from "./predicate";

const CHANGE_DATES = ["UDATE", "STATUSDATE", "CREATEDDATE", "CURDATE", "IVDATE"];

/** The rows of one answer, within the row cap. */
export function selectPage(table: StoredRows, options: Options, quirks: Quirks): StoredRow[] {
  const { skip, top } = options;
  const end = Math.min(skip + top, quirks.skipStopsAtCap ? quirks.rowCap : skip + quirks.rowCap);
  return firstMatches(table, options, quirks, end).slice(skip);
}

export function countMatches(table: StoredRows, options: Options, quirks: Quirks): number {
  return firstMatches(table, { ...options, orderBy: [] }, quirks, Number.POSITIVE_INFINITY).length;
}

function firstMatches(table: StoredRows, options: Options, quirks: Quirks, limit: number): StoredRow[] {
  const { orderBy } = options;
  const matches = matcher(table, options, quirks);
  const descending = orderBy[0]?.descending;
  const byKey = orderBy.every((by, part) => by.column.name === table.type.key[part] && by.descending === descending);
  if (orderBy.length > 0 && byKey) return take(inKeyOrder(table, options, quirks), matches, limit);
  const rows = inStorageOrder(table, options, quirks);
  return orderBy.length === 0
    ? take(rows, matches, limit)
    : sorted(table, rows.filter(matches), options, quirks).slice(0, limit);
}

function matcher(table: StoredRows, { filter, since }: Options, quirks: Quirks): Predicate {
  const passes = filter ? compilePredicate(filter, table, quirks) : () => true;
  if (since === undefined) return passes;
  const dates = table.type.columns.filter(
    (column) => CHANGE_DATES.includes(column.name) && getDomain(column) === "date",
  );
  const isChanged = ({ changedAt, values }: StoredRow): boolean =>
    (changedAt !== undefined && wallTime(changedAt) >= since) ||
    dates.some((column) => Number(comparableIn(values, column)) >= since);
  return (row) => passes(row) && isChanged(row);
}

function take(rows: Iterable<StoredRow>, matches: Predicate, limit: number): StoredRow[] {
  const found: StoredRow[] = [];
  for (const row of rows) {
    if (found.length >= limit) break;
    if (matches(row)) found.push(row);
  }
  return found;
}

/** The entries of the key index, less those that cannot pass the filter by their keys or their dates. */
function* listCandidates(
  table: StoredRows,
  filter: Options["filter"],
  quirks: Quirks,
  descending = false,
): Generator<IndexEntry> {
  const index = getKeyIndex(table, quirks);
  const [start, end] = filter ? keySpan(filter, table.type.key, index, quirks) : [0, index.entries.length];
  const mayPass = filter && compileBlockTest(table, index, filter, quirks);
  const [first, last] = [Math.floor(start / BLOCK_ROWS), Math.floor((end - 1) / BLOCK_ROWS)];
  for (let step = 0; step <= last - first; step++) {
    const block = descending ? last - step : first + step;
    if (mayPass && !mayPass(block)) continue;
    const entries = index.entries.slice(Math.max(start, block * BLOCK_ROWS), Math.min(end, (block + 1) * BLOCK_ROWS));
    yield* descending ? entries.reverse() : entries;
  }
}

function* inKeyOrder(table: StoredRows, { filter, orderBy }: Options, quirks: Quirks): Generator<StoredRow> {
  for (const { row } of listCandidates(table, filter, quirks, orderBy[0]?.descending)) yield row;
}

function inStorageOrder(table: StoredRows, { filter }: Options, quirks: Quirks): StoredRow[] {
  if (!filter) return table.rows;
  const entries = [...listCandidates(table, filter, quirks)];
  if (entries.length === table.rows.length) return table.rows;
  return entries.sort((a, b) => a.position - b.position).map(({ row }) => row);
}

function sorted({ type }: StoredRows, rows: StoredRow[], { orderBy }: Options, quirks: Quirks): StoredRow[] {
  const compare = comparer(quirks);
  const stored = orderBy.map(({ column }) =>
    isStoredReversed(type, column, quirks)
      ? ({ values }: StoredRow) => reverseLatin(comparableIn(values, column))
      : ({ values }: StoredRow) => comparableIn(values, column),
  );
  return rows
    .map((row) => ({ row, by: stored.map((valueIn) => valueIn(row)) }))
    .sort((a, b) => {
      for (let part = 0; part < orderBy.length; part++) {
        const order = compare(a.by[part] ?? "", b.by[part] ?? "");
        if (order !== 0) return orderBy[part]?.descending ? -order : order;
      }
      return 0;
    })
    .map(({ row }) => row);
}
