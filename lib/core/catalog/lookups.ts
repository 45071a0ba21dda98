import type { Catalog } from "./catalog";
import { isCoreForm, nameColumn } from "./dictionary";
import { findDocumentDay } from "./findings";
import type { Field, Form, Label } from "./form";
import corrections from "./lookups.json" with { type: "json" };

/** The form that owns a field's values. */
export interface Lookup {
  form: string;
  title: Label;
  /** Its column that holds the value. */
  code: string;
  /** Whether `code` is its whole key, so that a value names one row. */
  isKey: boolean;
  name?: string;
  /** The field beside the code's own, where Priority puts that name. */
  fills?: string;
  /** Its flag for rows that are no longer offered. */
  inactive?: string;
  /** Its rows are documents, of which the newest are wanted. */
  isDocuments?: true;
  narrowBy?: Form["narrowBy"];
}

/** From FIELD or FORM.FIELD, to FORM, to FORM.COLUMN where the names differ, or to null for no list. */
const CORRECTIONS = new Map<string, string | null>(Object.entries(corrections));

/** What documents call the name of their customer or vendor, and of a line's part. */
const DOCUMENT_NAMES = ["CDES", "PDES"];

const owners = new WeakMap<Catalog, Map<string, string[]>>();

function formsKeyedBy(catalog: Catalog, column: string): string[] {
  let byKey = owners.get(catalog);
  if (!byKey) {
    byKey = new Map();
    for (const name of catalog.names) {
      const key = catalog.keyOf(name).join();
      byKey.set(key, [...(byKey.get(key) ?? []), name]);
    }
    owners.set(catalog, byKey);
  }
  return byKey.get(column) ?? [];
}

/** The schema has no links between forms, but a column has the name of the key that it points at. */
function inferredOwner(catalog: Catalog, column: string): Form | undefined {
  const keyed = formsKeyedBy(catalog, column);
  const [likely, another] = keyed.length > 1 ? keyed.filter(isCoreForm) : keyed;
  return likely && !another ? catalog.form(likely) : undefined;
}

function findLookup(catalog: Catalog, form: Form, field: Field): Lookup | undefined {
  const correction = CORRECTIONS.get([`${form.name}.${field.name}`].find((id) => CORRECTIONS.has(id)) ?? field.name);
  if (field.type !== "text" || correction === null) return undefined;
  const [named, code = field.name] = correction?.split(".") ?? [];
  const owner = named ? catalog.names.includes(named) && catalog.form(named) : inferredOwner(catalog, code);
  if (!owner || (owner.name === form.name && code === field.name)) return undefined;
  const column = owner.fields.find(({ name }) => name === code);
  // Many tables call their own code CODE, and only a currency's is as short as a currency's.
  if (!column || (field.name === "CODE" && field.maxLength !== column.maxLength)) return undefined;

  const texts = owner.fields.filter(({ name, type }) => type === "text" && name !== code).map(({ name }) => name);
  const name =
    texts.find((text) => text === nameColumn(owner.name)) ??
    (code.endsWith("DES") ? undefined : texts.find((text) => /(DESC?|NAME)$/.test(text)));
  const next = form.fields[form.fields.indexOf(field) + 1]?.name;
  return {
    form: owner.name,
    title: owner.title,
    code,
    isKey: owner.key.join() === code,
    name,
    fills: name && next && [name, ...DOCUMENT_NAMES].includes(next) ? next : undefined,
    inactive: texts.find((name) => /^INACTIVE(FLAG)?$/.test(name)),
    isDocuments: findDocumentDay(owner) ? true : undefined,
    narrowBy: owner.narrowBy,
  };
}

/** By field name, for those fields that have one. */
export function findLookups(catalog: Catalog, form: Form): Record<string, Lookup> {
  return Object.fromEntries(
    form.fields.flatMap((field) => {
      const lookup = findLookup(catalog, form, field);
      return lookup ? [[field.name, lookup]] : [];
    }),
  );
}
