import type { Row, Value } from "@/lib/core/catalog/address";
import type { Column, EntityType } from "@/lib/core/catalog/schema";
import type { Localized } from "@/lib/core/text/language";
import type { BookEntry, Books } from "./books";
import type { Day } from "./days";

/** How each column gets its value from the entry that a row shows. */
export type Cells<T> = Record<string, (entry: T, books: Books) => Value | undefined>;

/** A write to one row, as a form's rules see it. */
export interface RowWrite<Parent = BookEntry> {
  books: Books;
  /** The entry of the row above. */
  parent: Parent;
  /** The row as it will be saved. `check` may complete it. */
  values: Row;
  /** The columns that the request named. */
  sent: Row;
  /** The subforms for which the request has rows of its own. */
  sentSubforms: readonly string[];
  isChanged(column: string): boolean;
  /** The rows of a top-level form. */
  rows(form: string): Row[];
  day: Day;
  now: string;
}

/** A refusal changes nothing: only `create`, `update` and `remove` touch the books. */
export interface FormRules<T, Parent> {
  /** Why this row may not be written at all, whatever its values. `entry` is missing for a new row. */
  refuse?(write: RowWrite<Parent>, entry: T | undefined): Localized | undefined;
  refuseDelete?(write: RowWrite<Parent>, entry: T): Localized | undefined;
  /** For the columns that a new row leaves blank. */
  defaults?(write: RowWrite<Parent>): Row;
  /** Runs after the codes are looked up. */
  check?(write: RowWrite<Parent>, entry: T | undefined): Localized | undefined;
  create?(write: RowWrite<Parent>): T;
  update?(write: RowWrite<Parent>, entry: T): void;
  remove?(write: RowWrite<Parent>, entry: T): void;
}

/** A form or subform: its columns, where its rows come from, and what a write to it does. */
export interface FormSpec<T extends BookEntry = BookEntry, Parent = BookEntry> {
  name: string;
  key: string;
  /**
   * In order, each as NAME:type. A type is a text's length, `text` (of any length), `int`, a decimal's
   * precision.scale, `date` or `time`. It may end in `*` (mandatory), `!` (read-only) or `#` (assigned by Priority).
   */
  columns: string;
  /** Without this, every business has the form. */
  isUsed?(books: Books): boolean;
  /** `above` is the parent's row, for a form that knows nothing of its entry. */
  list(books: Books, parent: Parent, above?: { type: EntityType; values: Row }): readonly T[];
  /** Set when the list follows the books. Such a form is read-only unless it has rules. */
  isLive?: boolean;
  /** The columns that the books keep. Nothing that is typed replaces them. */
  kept?: Cells<T>;
  /** What other columns show until something is typed in them. */
  shown?: Cells<T>;
  /** The values of the remaining columns. */
  details?(entry: T, books: Books): Row;
  subforms?: readonly SubformSpec<T>[];
  rules?: FormRules<T, Parent>;
}

/** A form whose own entries are of no concern to its parent. */
export type SubformSpec<Parent> = FormSpec<BookEntry, Parent>;

/** The store hands each function only the entries that the same form listed, so their type can be forgotten. */
export function defineForm<T extends BookEntry, Parent = BookEntry>(form: FormSpec<T, Parent>): SubformSpec<Parent> {
  return form as unknown as SubformSpec<Parent>;
}

/** Entries that are no more than their values. */
export function plain(rows: readonly Row[]): BookEntry[] {
  return rows.map((given) => ({ given }));
}

export function flag(isSet: boolean): "Y" | null {
  return isSet ? "Y" : null;
}

/** The values of `columns`. An entry TO=FROM takes a value under another name. */
export function copier(columns: string): (source: Row) => Row {
  const pairs = columns.split(/\s+/).map((entry) => entry.split("="));
  return (source) => Object.fromEntries(pairs.map(([to = "", from = to]) => [to, source[from] ?? null]));
}

const NAMED_TYPES: Record<string, Column["type"]> = { text: "text", int: "integer", date: "date", time: "datetime" };

function parseType(notation: string): Pick<Column, "type" | "maxLength" | "precision" | "scale"> {
  const type = NAMED_TYPES[notation];
  if (type) return { type };
  const [size, scale] = notation.split(".").map(Number);
  return scale === undefined ? { type: "text", maxLength: size } : { type: "decimal", precision: size, scale };
}

export function parseColumns(notation: string): Column[] {
  return [...notation.matchAll(/(\w+):([\w.]+)([*!#]?)/g)].map(([, name = "", type = "", mark]) => ({
    name,
    ...parseType(type),
    readOnly: mark === "!" || mark === "#",
    mandatory: mark === "*",
    autoUnique: mark === "#",
  }));
}

/** Marks every column read-only. */
export function readOnly(columns: string): string {
  return columns.replace(/(\w+:[\w.]+)/g, "$1!");
}
