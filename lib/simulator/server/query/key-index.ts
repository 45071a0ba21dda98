import type { StoredRow } from "@/lib/simulator/server/model/company";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import type { StoredRows } from "@/lib/simulator/server/model/table";
import { type Comparable, type Compare, comparableIn, comparer, keyColumns } from "./compare";

export interface IndexEntry {
  key: Comparable[];
  row: StoredRow;
  /** In storage order. */
  position: number;
}

export interface KeyIndex {
  /** In key order. */
  entries: IndexEntry[];
  /** How many entries have a key that begins below `prefix`, or with `orEqual` not above it. */
  countBelow(prefix: Comparable[], orEqual: boolean): number;
}

const indexes = new WeakMap<StoredRow[], { index: KeyIndex; textOrder: string; last: StoredRow | undefined }>();

/** Rows that are added or removed are noticed; a key that is changed in place needs `forgetIndex`. */
export function getKeyIndex({ rows, type }: StoredRows, quirks: Quirks): KeyIndex {
  const kept = indexes.get(rows);
  if (kept?.textOrder === quirks.textOrder && kept.index.entries.length === rows.length && kept.last === rows.at(-1)) {
    return kept.index;
  }
  const compare = comparer(quirks);
  const columns = keyColumns(type);
  const entries = rows
    .map((row, position) => ({ key: columns.map((column) => comparableIn(row.values, column)), row, position }))
    .sort((a, b) => comparePrefix(a.key, b.key, compare));
  const index: KeyIndex = {
    entries,
    countBelow(prefix, orEqual) {
      let [low, high] = [0, entries.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        const order = comparePrefix(entries[middle]?.key ?? [], prefix, compare);
        if (order < 0 || (orEqual && order === 0)) low = middle + 1;
        else high = middle;
      }
      return low;
    },
  };
  indexes.set(rows, { index, textOrder: quirks.textOrder, last: rows.at(-1) });
  return index;
}

export function forgetIndex(rows: StoredRow[]): void {
  indexes.delete(rows);
}

export function rowWithKey(table: StoredRows, key: Comparable[], quirks: Quirks): StoredRow | undefined {
  const { entries, countBelow } = getKeyIndex(table, quirks);
  const first = countBelow(key, false);
  return first < countBelow(key, true) ? entries[first]?.row : undefined;
}

function comparePrefix(key: Comparable[], prefix: Comparable[], compare: Compare): number {
  for (let part = 0; part < prefix.length; part++) {
    const order = compare(key[part] ?? "", prefix[part] ?? "");
    if (order !== 0) return order;
  }
  return 0;
}
