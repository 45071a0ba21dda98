import type { Value } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { formAt, hasField } from "@/lib/core/catalog/locate";
import { isFailure } from "@/lib/core/errors/failure";
import { readAll, readByCodes } from "@/lib/core/records/by-codes";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { PreviewSource } from "./sources";

/** A source's row, by what its columns mean. A column that the tenant lacks is missing. */
export type SourceRow<Column extends string> = Partial<Record<Column, Value>>;

export function findForm(catalog: Catalog, [top, subform]: PreviewSource["path"]): Form | undefined {
  try {
    return formAt(catalog, subform ? { parents: [{ form: top }], form: subform } : { parents: [], form: top });
  } catch (error) {
    if (isFailure(error)) return undefined;
    throw error;
  }
}

/** Gives nothing where Priority could not answer. */
export function unlessFailed<T>({ requestOptions }: QueryContext, read: Promise<T>): Promise<T | undefined> {
  return read.catch((error: unknown) => {
    if (!isFailure(error) || requestOptions.signal.aborted) throw error;
    return undefined;
  });
}

/**
 * All of a source's rows, or those whose `column` holds one of `codes`. `under` is the key of the row above a subform.
 * A source that the tenant lacks has no rows; one that cannot be read to its end fails.
 */
export async function readSource<Column extends string>(
  queryContext: QueryContext,
  { path, columns }: PreviewSource<Column>,
  { under, column, codes = [] }: { under?: Value; column?: NoInfer<Column>; codes?: string[] },
): Promise<SourceRow<Column>[]> {
  const form = findForm(queryContext.catalog, path);
  const field = column && columns[column];
  if (!form || (field && !hasField(form, field))) return [];
  const top = queryContext.catalog.form(path[0]);
  const parents = path[1] ? [{ form: top.name, key: { [top.key.join()]: under ?? null } }] : [];
  const present = Object.entries<string>(columns).filter(([, name]) => hasField(form, name));
  const formPath = { parents, form: form.name, fields: present.map(([, name]) => name) };
  const rows = await (field ? readByCodes(queryContext, formPath, field, codes) : readAll(queryContext, formPath));
  return rows.map(
    (row) => Object.fromEntries(present.map(([meaning, name]) => [meaning, row[name]])) as SourceRow<Column>,
  );
}
