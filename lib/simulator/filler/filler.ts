import { keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Column, EntityType, Schema } from "@/lib/core/catalog/schema";
import { seeded } from "@/lib/simulator/erp/random";
import type { BookEntry, Books } from "../erp/books";
import { isoDate } from "../erp/days";
import { type FormSpec, plain } from "../erp/form";
import { fitValue } from "../erp/row-view";
import type { Filler } from "../erp/store";
import { createLinker } from "./links";
import { generateValue, serialValue } from "./values";

/** Before version 20, a text was kept as numbered lines of limited length. */
function splitText({ columns }: EntityType, entries: readonly BookEntry[]): readonly BookEntry[] {
  const width = columns.find(({ name }) => name === "TEXT")?.maxLength;
  if (!width || !columns.some(({ name }) => name === "TEXTLINE")) return entries;
  const lines = String(entries[0]?.given?.TEXT ?? "").match(new RegExp(`.{1,${width}}`, "gs")) ?? [];
  return plain(lines.map((TEXT) => ({ TEXT })));
}

/** Priority has each customisation begin the names of its columns with a prefix of its own, such as ACME_. */
function isCustomText({ name, type }: Column): boolean {
  return type === "text" && name.includes("_");
}

/** Made-up rows for the forms of a client's schema that the books do not have. */
export function createFiller(books: Books, rows: (form: string) => Row[]): Filler {
  const today = isoDate(books.today);
  const link = createLinker(rows);

  function invent(type: EntityType, seed: string, serial: number, parent: Row): Row {
    const random = seeded(seed, serial);
    const values: Row = {};
    for (const column of type.columns) {
      const part = type.key.indexOf(column.name);
      // Leading key parts repeat from row to row, as they do in real data.
      const run = part >= 0 && part < type.key.length - 1 ? 3 : 1;
      values[column.name] =
        part >= 0 || column.autoUnique
          ? serialValue(column, Math.floor(serial / run) + 1, today)
          : generateValue(column, random, today, books.country);
    }
    const linked = link({ type, serial, random, values, settled: parent });
    return Object.fromEntries(type.columns.map((column) => [column.name, fitValue(linked[column.name], column)]));
  }

  function form(type: EntityType, isSingle: boolean): FormSpec {
    return {
      name: type.name,
      key: type.key.join(" "),
      columns: "",
      list(_, __, above) {
        const seed = above ? `${keyId(pickKey(above.type, above.values))}/${type.name}` : type.name;
        const count = isSingle ? 1 : above ? seeded(seed, -1).int(1, 5) : seeded(seed, -1).int(20, 60);
        const made = Array.from({ length: count }, (_, serial) => invent(type, seed, serial, above?.values ?? {}));
        // There are fewer where the key has no room for them all.
        return plain(
          type.key.length > 0 ? [...new Map(made.map((row) => [keyId(pickKey(type, row)), row])).values()] : made,
        );
      },
    };
  }

  return {
    form,
    reshape: splitText,
    inventor(type, column) {
      if (type.key.includes(column.name)) return (position) => serialValue(column, position + 1, today);
      // A standard column that the books leave blank stays blank: a made-up value could contradict the rest.
      if (!isCustomText(column)) return undefined;
      return (position) => generateValue(column, seeded(column.name, position), today, books.country);
    },
  };
}

/** The top-level forms that hold only filler, and as FORM/SUBFORM the subforms of the others that do. */
export function listFillerForms(schema: Schema, forms: ReadonlyMap<string, FormSpec>): string[] {
  function under(form: FormSpec, typeName: string, path: string): string[] {
    return (schema.type(typeName)?.links ?? []).flatMap(({ property, type }) => {
      const name = property.replace(/_SUBFORM$/, "");
      const known = form.subforms?.find((subform) => subform.name === name);
      return known ? under(known, type, `${path}/${name}`) : `${path}/${name}`;
    });
  }
  return [...schema.sets].flatMap(([name, type]) => {
    const form = forms.get(name);
    return form ? under(form, type, name) : name;
  });
}
