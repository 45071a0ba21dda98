import { localizeList } from "@/lib/core/text/localize";
import { splitWords, withoutVowelLetters } from "@/lib/core/text/words";
import { FIELDS, type FieldName, LISTS, type ListName } from "./fields";
import { type SheetCell, type SheetTable, sheetFailure } from "./tables";

/** Where a list is in a table. It is found by the headings, and a person may correct it before the rows are read. */
export interface SheetLayout {
  list: ListName;
  table: SheetTable;
  /** Counted from 0, as the columns are. */
  headerRow: number;
  columns: Partial<Record<FieldName, number>>;
}

const LAST_HEADER_ROW = 50;
const LONGEST_HEADING = 60;
const UNIT_OF_PRICE = / (ב?שח|בשקלימ|(in )?(ils|nis|usd)|(לפני|ללא|לא כולל) מעמ|(excl|ex|before) (vat|tax))(?= )/g;

/** `מס' הלקוח`, `מספר לקוח`; `Price (₪)`, `price`; `Item #`, `ITEM_NO.`: each pair gives one text. */
export function normalizeHeading(heading: SheetCell): string {
  const words = splitWords(
    String(heading)
      .slice(0, LONGEST_HEADING)
      .replace(/(?<=.)#/, " number"),
  );
  return withoutVowelLetters(
    ` ${words.join(" ")} `
      .replace(UNIT_OF_PRICE, "")
      .replace(/ מס /, " מספר ")
      .replace(/ (no|num|nr) $/, " number")
      .replace(/(?<=\S) ה/g, " "),
  ).replaceAll(" ", "");
}

const HEADINGS = new Map(
  Object.values(FIELDS).flatMap((fields) =>
    fields.map((field) => [field, field.headings.split("|").map(normalizeHeading)] as const),
  ),
);

function findColumns(list: ListName, { rows }: SheetTable, headerRow: number): SheetLayout["columns"] {
  const headings = (rows[headerRow] ?? []).map(normalizeHeading);
  const isFilled = (column: number): boolean => rows.some((row, at) => at > headerRow && (row[column] ?? "") !== "");
  const columns: SheetLayout["columns"] = {};
  for (const field of FIELDS[list]) {
    const free = (HEADINGS.get(field) ?? [])
      .flatMap((wanted) => headings.flatMap((heading, column) => (heading === wanted ? column : [])))
      .filter((column) => !Object.values(columns).includes(column));
    // Priority exports every column of a form, and most are empty.
    const column = free.find(isFilled) ?? (field.name === "name" ? free[0] : undefined);
    if (column !== undefined) columns[field.name] = column;
  }
  return columns;
}

const countColumns = ({ columns }: SheetLayout): number => Object.keys(columns).length;

/** The row with the most headings, so that a title such as "Customers" above it is not taken for it. */
function findHeader(list: ListName, table: SheetTable): SheetLayout | undefined {
  const layouts = table.rows
    .slice(0, LAST_HEADER_ROW)
    .map((_, headerRow) => ({ list, table, headerRow, columns: findColumns(list, table, headerRow) }))
    .filter(({ columns }) => columns.name !== undefined);
  const most = Math.max(...layouts.map(countColumns));
  const best = layouts.filter((layout) => countColumns(layout) === most);
  const next = ({ headerRow }: SheetLayout): number =>
    table.rows.findIndex((row, at) => at > headerRow && row.some((cell) => cell !== ""));
  return best.find((layout) => !best.some(({ headerRow }) => headerRow === next(layout))) ?? best[0];
}

function isNamedFor(list: ListName, { table }: SheetLayout): boolean {
  const [name] = FIELDS[list];
  const tab = normalizeHeading(table.tab ?? "");
  return Boolean(name && HEADINGS.get(name)?.includes(tab));
}

/** A list of parts names its vendors too, but it is no list of vendors where the workbook has one. */
function suitsAnother(layout: SheetLayout): boolean {
  const { table, headerRow } = layout;
  return LISTS.some(
    (list) =>
      isNamedFor(list, layout) ||
      countColumns({ ...layout, columns: findColumns(list, table, headerRow) }) > countColumns(layout),
  );
}

function pickTab(list: ListName, layouts: SheetLayout[]): SheetLayout | undefined {
  const named = layouts.filter((layout) => isNamedFor(list, layout));
  const suited = layouts.filter((layout) => !suitsAnother(layout));
  const likely = [named, suited].find(({ length }) => length > 0) ?? layouts;
  // A tab of notes, such as the one in our own export, can have a stray "Name".
  const [first, ...others] = likely.some((layout) => countColumns(layout) > 1)
    ? likely.filter((layout) => countColumns(layout) > 1)
    : likely.slice(0, 1);
  if (!first || others.length === 0) return first;
  const tabs = localizeList([first, ...others].map(({ table }) => `"${table.tab}"`));
  throw sheetFailure("sheets.refused.tabs", { file: first.table.file, tabs, list });
}

/** A lone column of names, such as "Acme, Inc.", is not parted at its commas. */
function countLongRows({ table: { rows }, headerRow }: SheetLayout): number {
  return rows.filter((row) => row.length > (rows[headerRow]?.length ?? 0)).length;
}

export function findLayout(list: ListName, file: string, tables: readonly SheetTable[]): SheetLayout {
  const layouts = tables.flatMap((table) => findHeader(list, table) ?? []);
  const layout =
    tables[0]?.tab === undefined
      ? layouts.toSorted((a, b) => countColumns(b) - countColumns(a) || countLongRows(a) - countLongRows(b))[0]
      : pickTab(list, layouts);
  const fault = (layout?.table ?? tables[0])?.fault;
  if (fault) throw fault;
  if (layout) return layout;
  const first = tables.flatMap(({ rows }) => rows.find((row) => row.some((cell) => cell !== "")) ?? [])[0];
  if (first === undefined) throw sheetFailure("sheets.refused.empty", { file });
  throw sheetFailure("sheets.refused.noName", { file, list, first: String(first).slice(0, LONGEST_HEADING) });
}

interface LayoutChoice {
  /** Its place among the tables. */
  table?: number;
  headerRow?: number;
  columns?: Partial<Record<string, number>>;
}

const firstFilledRow = ({ rows }: SheetTable): number => rows.findIndex((row) => row.some((cell) => cell !== ""));

/** Where the headings tell nothing: the first tab that has anything, or the delimiter that parts most rows. */
function guessTable(file: string, tables: readonly SheetTable[]): SheetTable {
  const parted = ({ rows, tab }: SheetTable): number =>
    tab === undefined ? rows.filter(({ length }) => length > 1).length : 0;
  const filled = tables.filter((table) => table.fault || firstFilledRow(table) >= 0);
  const [table] = filled.sort((a, b) => parted(b) - parted(a));
  if (!table) throw sheetFailure("sheets.refused.empty", { file });
  return table;
}

function findTable(list: ListName, file: string, tables: readonly SheetTable[]): SheetTable {
  try {
    return findLayout(list, file, tables).table;
  } catch {
    return guessTable(file, tables);
  }
}

/** A layout for a person to look at, with their corrections. It may lack the column of names. */
export function chooseLayout(
  list: ListName,
  file: string,
  tables: readonly SheetTable[],
  choice: LayoutChoice,
): SheetLayout {
  const table = tables[choice.table ?? -1] ?? findTable(list, file, tables);
  if (table.fault) throw table.fault;
  const headerRow = choice.headerRow ?? findHeader(list, table)?.headerRow ?? Math.max(firstFilledRow(table), 0);
  const chosen = choice.columns ?? findColumns(list, table, headerRow);
  const columns = FIELDS[list].flatMap(({ name }) => (chosen[name] === undefined ? [] : [[name, chosen[name]]]));
  return { list, table, headerRow, columns: Object.fromEntries(columns) };
}

/** A, B, … Z, AA */
export function columnLetter(column: number): string {
  return (column < 26 ? "" : columnLetter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}
