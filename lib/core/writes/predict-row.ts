import type { Row, Value } from "@/lib/core/catalog/address";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Form } from "@/lib/core/catalog/form";
import { hasField } from "@/lib/core/catalog/locate";
import { isBlank } from "@/lib/core/catalog/values";
import type { QueryContext } from "@/lib/core/records/query-context";
import { codesInRow } from "./preview/codes";
import { readSource, unlessFailed } from "./preview/read-source";
import { IDENTITY } from "./preview/sources";

/** One row of a write. Its form and `queryContext` must show every field. */
interface ChangingRow {
  form: Form;
  /** Missing for a new row. */
  stored?: Row;
  written: Row;
}

/** What Priority copies into a field along with a new code: an order's rep from its customer's card, or a code's name. */
async function readCopied(
  queryContext: QueryContext,
  { form, stored, written }: ChangingRow,
  name: string,
): Promise<Value[] | undefined> {
  const { catalog } = queryContext;
  const reads = codesInRow(catalog, form, written).flatMap(({ field, code, lookup }) => {
    const isOnCard = IDENTITY.includes(field) && field !== name && hasField(catalog.form(lookup.form), name);
    const value = lookup.fills === name ? lookup.name : isOnCard && name;
    if (!value || code === stored?.[field]) return [];
    const source = { path: [lookup.form] as [string], columns: { code: lookup.code, value } };
    return readSource(queryContext, source, { column: "code", codes: [code] });
  });
  const cards = await unlessFailed(queryContext, Promise.all(reads));
  return cards?.flat().map(({ value }) => value ?? null);
}

/** The values that a field may hold once a row is saved, or nothing if that cannot be told beforehand. */
export async function predictField(
  queryContext: QueryContext,
  row: ChangingRow,
  name: string,
): Promise<Value[] | undefined> {
  const { form, stored, written } = row;
  const copied = await readCopied(queryContext, row, name);
  // A new code's card may overwrite even a value that is written along with it.
  if (name in written) return [written[name] ?? null, ...(copied ?? []).filter((value) => !isBlank(value))];
  if (copied?.length !== 0) return copied;
  if (stored) return [stored[name] ?? null];
  return form.fields.some((field) => field.name === name && isFlag(field)) ? [null] : undefined;
}
