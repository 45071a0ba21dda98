import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import type { Ancestor, Company, StoredRow } from "@/lib/simulator/server/model/company";
import type { BookEntry, Books } from "./books";
import type { Day } from "./days";
import type { FormSpec } from "./form";
import { createLayout, type Inventor, type Layout, rowSource, viewRow } from "./row-view";

/** What a client's schema has beyond the books. */
export interface Filler {
  /** Stands in for a form that the books do not have. */
  form(type: EntityType, isSingle: boolean): FormSpec;
  inventor: Inventor;
  /** Reshapes a known form's entries for a type that keeps them otherwise. */
  reshape(type: EntityType, entries: readonly BookEntry[]): readonly BookEntry[];
}

/** The books as the rows of a schema. A form's rows, and a row's subforms, are listed on first use. */
export interface RowStore extends Pick<Company, "rows" | "children"> {
  layout(ancestors: readonly Ancestor[], property: string): Layout | undefined;
  /** Makes a row that a write has added show `entry`. */
  adopt(row: StoredRow, layout: Layout, entry: BookEntry): void;
}

interface List {
  rows: StoredRow[];
  version: number;
  day: Day;
}

export function openStore(
  books: Books,
  schema: Schema,
  forms: ReadonlyMap<string, FormSpec>,
  filler?: Filler,
): RowStore {
  const layouts = new Map<Layout | undefined, Map<string, Layout | undefined>>();
  const lists = new WeakMap<object, Map<string, List>>();
  const views = new Map<Layout, WeakMap<BookEntry, StoredRow>>();
  const adopted = new WeakSet<StoredRow>();

  function findLayout(above: Layout | undefined, property: string): Layout | undefined {
    const link = above?.type.links.find((candidate) => candidate.property === property);
    const type = schema.type((above ? link?.type : schema.sets.get(property)) ?? "");
    if (!type) return undefined;
    const known = above ? above.form.subforms?.find(({ name }) => `${name}_SUBFORM` === property) : forms.get(property);
    const form = known ?? filler?.form(type, link?.single ?? false);
    return form && createLayout(books, form, type, known && filler?.inventor);
  }

  function layout(ancestors: readonly Ancestor[], property: string): Layout | undefined {
    const parent = ancestors.at(-1)?.row;
    const above = parent && rowSource(parent)?.layout;
    const known = getOrAdd(layouts, above, () => new Map<string, Layout | undefined>());
    return getOrAdd(known, property, () => findLayout(above, property));
  }

  function listRows(shape: Layout, parent: StoredRow | undefined): StoredRow[] {
    const { form, type } = shape;
    if (!form.isLive && parent && adopted.has(parent)) return [];
    const above = parent && rowSource(parent);
    const entries = form.list(books, above?.entry ?? {}, above && { type: above.layout.type, values: parent.values });
    if (!form.isLive) {
      const shaped = filler && form.columns ? filler.reshape(type, entries) : entries;
      return shaped.map((entry, position) => viewRow({ layout: shape, entry, position }));
    }
    const known = getOrAdd(views, shape, () => new WeakMap<BookEntry, StoredRow>());
    return entries.map((entry, position) => getOrAdd(known, entry, () => viewRow({ layout: shape, entry, position })));
  }

  function children(ancestors: readonly Ancestor[], property: string): StoredRow[] {
    const shape = layout(ancestors, property);
    if (!shape) return [];
    const parent = ancestors.at(-1)?.row;
    const known = getOrAdd(lists, parent ?? books, () => new Map<string, List>());
    const list = known.get(property);
    if (list && (!shape.form.isLive || list.version === books.version)) return list.rows;
    const fresh = listRows(shape, parent);
    // The server's index goes with the array. It must be dropped on a new day, when draft invoices get their numbers.
    const isSame =
      list?.day === books.today && list.rows.length === fresh.length && fresh.every((row, at) => row === list.rows[at]);
    const rows = isSame ? list.rows : fresh;
    known.set(property, { rows, version: books.version, day: books.today });
    return rows;
  }

  return {
    rows: (form) => children([], form),
    children,
    layout,
    adopt(row, shape, entry) {
      Object.assign(row, viewRow({ layout: shape, entry, position: 0 }));
      getOrAdd(views, shape, () => new WeakMap<BookEntry, StoredRow>()).set(entry, row);
      adopted.add(row);
    },
  };
}

function getOrAdd<Key, T>(
  map: { get(key: Key): T | undefined; set(key: Key, value: T): unknown },
  key: Key,
  make: () => T,
): T {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}
