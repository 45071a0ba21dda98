import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { findLookups, type Lookup } from "@/lib/core/catalog/lookups";
import type { QueryContext } from "./query-context";
import { readDistinct, sideRead } from "./side-read";

const STATUS_FIELD = /STAT(US)?(DES|NAME|CODE)$/;
const MOST_STATUSES = 50;
const MEMORY_MS = 600_000;

/** By catalogue, so that a role is never given what was read for another. */
const remembered = new WeakMap<Catalog, Map<string, { at: number; values?: string[] }>>();

/** A form's status fields, each with the form that lists its values, where the catalogue has one. */
export function statusLookups(catalog: Catalog, form: Form): [field: string, Lookup][] {
  if (!form.fields.some(({ name }) => STATUS_FIELD.test(name))) return [];
  return Object.entries(findLookups(catalog, form)).filter(([field]) => STATUS_FIELD.test(field));
}

/** Every status in a list, or nothing if it cannot be read whole. Either outcome is remembered for some minutes. */
export async function readStatuses(queryContext: QueryContext, { form, code }: Lookup): Promise<string[] | undefined> {
  const lists = remembered.get(queryContext.catalog) ?? new Map<string, { at: number; values?: string[] }>();
  remembered.set(queryContext.catalog, lists);
  const id = `${form}.${code}`;
  const known = lists.get(id);
  if (known && performance.now() - known.at < MEMORY_MS) return known.values;

  let values: string[] | undefined;
  await sideRead(queryContext, async (limited) => {
    const read = await readDistinct(limited, { parents: [], form }, code, 2);
    if (read.exact && read.values.length <= MOST_STATUSES) ({ values } = read);
  });
  if (!queryContext.requestOptions.signal.aborted) lists.set(id, { at: performance.now(), values });
  return values;
}
