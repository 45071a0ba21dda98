import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { findLookups } from "@/lib/core/catalog/lookups";
import type { QueryContext } from "./query-context";
import { readFieldValues, sideRead } from "./side-read";

const STATUS_FIELD = /STAT(US)?(DES|NAME|CODE)$/;
/** Each kind of document keeps its own statuses under this one name, so it points at no form. */
const OWN_STATUS = "STATDES";
const MOST_STATUSES = 50;
const MEMORY_MS = 600_000;

/** Where the values of a status field are read: a column of the form that lists them, or else the field itself. */
export interface StatusSource {
  field: string;
  form: string;
  code: string;
  /** False where only the statuses that rows have can be found. */
  isList: boolean;
}

interface Remembered {
  at: number;
  values?: string[];
}

/** By catalogue, so that a role is never given what was read for another. */
const remembered = new WeakMap<Catalog, Map<string, Remembered>>();

function remember(catalog: Catalog, form: string, column: string, values: string[] | undefined): void {
  const lists = remembered.get(catalog) ?? new Map<string, Remembered>();
  const fitting = values && values.length <= MOST_STATUSES ? values : undefined;
  remembered.set(catalog, lists.set(`${form}.${column}`, { at: performance.now(), values: fitting }));
}

function recall(catalog: Catalog, form: string, column: string): Remembered | undefined {
  const known = remembered.get(catalog)?.get(`${form}.${column}`);
  return known && performance.now() - known.at < MEMORY_MS ? known : undefined;
}

export function statusSources(catalog: Catalog, form: Form): StatusSource[] {
  const fields = form.fields.map(({ name }) => name).filter((name) => STATUS_FIELD.test(name));
  const lookups = fields.length > 0 ? findLookups(catalog, form) : {};
  return fields.flatMap((field): StatusSource | [] => {
    const lookup = lookups[field];
    if (lookup) return { field, form: lookup.form, code: lookup.code, isList: true };
    const isOwn = field === OWN_STATUS && catalog.names.includes(form.name);
    return isOwn ? { field, form: form.name, code: field, isList: false } : [];
  });
}

/** Every status of a source, or nothing if it cannot be read whole. Either outcome is remembered for some minutes. */
export async function readStatuses(
  queryContext: QueryContext,
  { form, code }: StatusSource,
): Promise<string[] | undefined> {
  const { catalog, requestOptions } = queryContext;
  if (!recall(catalog, form, code)) {
    let values: string[] | undefined;
    await sideRead(queryContext, async (limited) => {
      const read = await readFieldValues(limited, { parents: [], form }, code, 2);
      if (read.exact) ({ values } = read);
    });
    if (!requestOptions.signal.aborted) remember(catalog, form, code, values);
  }
  return recall(catalog, form, code)?.values;
}

/** Keeps all the values that a top-level form's rows were found to have in a field, if it is a status. */
export function rememberStatuses(catalog: Catalog, form: Form, field: string, values: string[]): void {
  if (STATUS_FIELD.test(field)) remember(catalog, form.name, field, values);
}

/** The values of a status field, if they were read lately. */
export function knownStatuses(catalog: Catalog, form: Form, field: string): string[] | undefined {
  if (!STATUS_FIELD.test(field)) return undefined;
  const source = statusSources(catalog, form).find((one) => one.field === field);
  return (source && recall(catalog, source.form, source.code)?.values) ?? recall(catalog, form.name, field)?.values;
}
