import { findDocumentDay } from "@/lib/core/catalog/findings";
import type { Column } from "@/lib/core/catalog/schema";
import type { Company } from "@/lib/simulator/server/model/company";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { formTable, type StoredRows } from "@/lib/simulator/server/model/table";
import { comparableIn, getColumn, getDomain } from "./compare";
import { getKeyIndex, type KeyIndex } from "./key-index";
import { type Bound, listAlternatives } from "./key-span";
import type { Expression } from "./parse-filter";

// Keys mostly rise with dates, so the earliest and latest date of each block of the key index lets a filter on dates
// pass over nearly all of a long form.

export const BLOCK_ROWS = 512;

type DateRange = [earliest: number, latest: number];

/** By column and block. Each is found on first use. */
const ranges = new WeakMap<KeyIndex, { version: number; byColumn: Map<string, DateRange[]> }>();

function getRange(index: KeyIndex, version: number, column: Column, block: number): DateRange {
  let kept = ranges.get(index);
  if (kept?.version !== version) kept = { version, byColumn: new Map() };
  const known = kept.byColumn.get(column.name) ?? [];
  if (known[block]) return known[block];
  const entries = index.entries.slice(block * BLOCK_ROWS, (block + 1) * BLOCK_ROWS);
  const dates = entries.map(({ row }) => Number(comparableIn(row.values, column)));
  known[block] = [Math.min(...dates), Math.max(...dates)];
  kept.byColumn.set(column.name, known);
  ranges.set(index, kept);
  return known[block];
}

function rulesOut([earliest, latest]: DateRange, { operator, value }: Bound): boolean {
  const [isAllBefore, isAllAfter] = [latest < Number(value), earliest > Number(value)];
  if (operator === "gt" || operator === "ge") return isAllBefore;
  if (operator === "lt" || operator === "le") return isAllAfter;
  return operator === "eq" && (isAllBefore || isAllAfter);
}

/** Tells whether a block's dates let any of its rows pass the filter. Gives nothing where dates rule no block out. */
export function compileBlockTest(
  { company, type }: StoredRows,
  index: KeyIndex,
  filter: Expression,
  quirks: Quirks,
): ((block: number) => boolean) | undefined {
  const version = company.version?.();
  if (version === undefined || index.entries.length <= BLOCK_ROWS) return undefined;
  const dates = type.columns.filter((column) => getDomain(column) === "date").map(({ name }) => name);
  const alternatives = listAlternatives(filter, dates, quirks);
  if (alternatives.some((bounds) => bounds.length === 0)) return undefined;
  return (block) =>
    alternatives.some(
      (bounds) =>
        !bounds.some((bound) => rulesOut(getRange(index, version, getColumn(type, bound.name), block), bound)),
    );
}

/** Lists and indexes every form now. On a large tenant that takes seconds, which would fall on a form's first reader. */
export function indexAll(company: Company & { version(): number }, quirks: Quirks): void {
  for (const form of company.schema.sets.keys()) {
    const table = formTable(company, form);
    if (!table) continue;
    const index = getKeyIndex(table, quirks);
    const day = findDocumentDay({ name: form, fields: table.type.columns });
    for (let block = 0; day && block * BLOCK_ROWS < index.entries.length; block++)
      getRange(index, company.version(), getColumn(table.type, day), block);
  }
}
