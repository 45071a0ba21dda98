import type { Row, Value } from "@/lib/core/catalog/address";
import type { Column, EntityType } from "@/lib/core/catalog/schema";
import type { StoredRow } from "@/lib/simulator/server/model/company";
import type { BookEntry, Books } from "./books";
import type { FormSpec } from "./form";

// A row holds no values: each is read from the books when it is asked for. So no form can disagree with another,
// and a row costs a few words of memory however many columns its form has.

/** A form, in the shape of one entity type. */
export interface Layout {
  form: FormSpec;
  type: EntityType;
  readers: Map<string, (source: RowSource) => Value>;
}

/** What a row shows. */
export interface RowSource {
  layout: Layout;
  entry: BookEntry;
  /** Its position among its siblings when it was first listed. */
  position: number;
}

/** Gives a column that the books leave blank a made-up value, or is missing where blank is right. */
export type Inventor = (type: EntityType, column: Column) => ((position: number) => Value) | undefined;

function fitNumber(value: number, { type, precision, scale }: Column): number | null {
  const places = type === "integer" ? 0 : scale;
  const rounded = places === undefined ? value : Math.round(value * 10 ** places) / 10 ** places;
  return type === "decimal" && precision && Math.abs(rounded) >= 10 ** (precision - (scale ?? 0)) ? null : rounded;
}

/** The value cut or rounded to its column. What cannot fit is left blank. */
export function fitValue(value: Value | undefined, column: Column): Value {
  if (value === null || value === undefined) return null;
  if (column.type === "text") return String(value).slice(0, column.maxLength);
  const isDate = column.type === "date" || column.type === "datetime";
  if (typeof value === "number") return isDate ? null : fitNumber(value, column);
  return isDate && value[4] === "-" ? value : null;
}

export function createLayout(books: Books, form: FormSpec, type: EntityType, inventor?: Inventor): Layout {
  // A write has been checked against its own form's columns, but other forms show the same entry.
  const fitsTyped = form.isLive && !form.rules;

  function reader(column: Column): (source: RowSource) => Value {
    const { name } = column;
    const kept = form.kept?.[name];
    if (kept) return ({ entry }) => fitValue(kept(entry, books), column);
    const shown = form.shown?.[name];
    const invent = inventor?.(type, column);
    return ({ entry, position }) => {
      const typed = entry.typed?.[name];
      if (typed !== undefined) return fitsTyped ? fitValue(typed, column) : typed;
      const value = entry.given?.[name] ?? (shown ? shown(entry, books) : form.details?.(entry, books)[name]);
      return value === undefined && invent ? invent(position) : fitValue(value, column);
    };
  }

  return { form, type, readers: new Map(type.columns.map((column) => [column.name, reader(column)])) };
}

const handler: ProxyHandler<RowSource> = {
  get: (source, name) => source.layout.readers.get(name as string)?.(source),
  has: ({ layout }, name) => layout.readers.has(name as string),
  ownKeys: ({ layout }) => [...layout.readers.keys()],
  getOwnPropertyDescriptor(source, name) {
    const read = source.layout.readers.get(name as string);
    return read && { value: read(source), enumerable: true, configurable: true, writable: true };
  },
  set(source, name: string, value: Value) {
    const { entry, layout } = source;
    const read = layout.readers.get(name);
    if (read && !layout.form.kept?.[name] && read(source) !== value) entry.typed = { ...entry.typed, [name]: value };
    return true;
  },
};

export function viewRow(source: RowSource): StoredRow {
  return { values: new Proxy(source, handler) as unknown as Row, source };
}

export function rowSource({ source }: StoredRow): RowSource | undefined {
  return source as RowSource | undefined;
}
