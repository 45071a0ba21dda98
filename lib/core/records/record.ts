import type { Address, Key, Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { getField, locate, readKey, toFormPath } from "@/lib/core/catalog/locate";
import { isTemporal } from "@/lib/core/catalog/values";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { parseSingleRow, unexpected } from "@/lib/core/odata/answers";
import { rowPath, selectFitsUrl, withQuery } from "@/lib/core/odata/paths";
import { localize } from "@/lib/core/text/localize";
import { fieldNames, readPage } from "./page";
import type { RowsQuery } from "./query";
import { avoidsFile, project, type QueryContext, readCollection } from "./query-context";
import { hasKey, keyConditions, noSuchRow } from "./row-key";
import { withinLimit, withLimitFields } from "./row-limit";
import { checkNotWithheld, notWithheld, projectSent } from "./withheld";

const MOST_SPELLINGS = 10;

type Shown = Pick<RowsQuery, "fields" | "omitWithheld">;

async function byPath(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  key: Key,
  select?: string[],
): Promise<Row | undefined> {
  const isVisible = withinLimit(formPath.form);
  try {
    const row = parseSingleRow(
      await readCollection(queryContext, formPath, withQuery(rowPath(formPath, key), { select })),
    );
    if (row && !hasKey(formPath.form, row, key)) {
      const lacksKey = formPath.form.key.some((name) => row[name] === undefined);
      if (lacksKey) throw unexpected(`is not a row of ${formPath.form.name}`);
      return undefined;
    }
    return row && isVisible(row) ? row : undefined;
  } catch (error) {
    if (isFailure(error, "not_found")) return undefined;
    throw error;
  }
}

async function byConditions(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  key: Key,
  { fields, omitWithheld }: Shown,
): Promise<Row | undefined> {
  const { rows, complete } = await readPage(queryContext, {
    ...toFormPath(formPath),
    where: keyConditions(formPath.form, key),
    fields,
    omitWithheld,
    limit: MOST_SPELLINGS,
  });
  const row = rows.find((candidate) => hasKey(formPath.form, candidate, key));
  if (row || complete) return row;
  throw new Failure(
    "unavailable",
    localize("errors.searchUnfinished", { form: nameOrLabel(formPath.form) }),
    "Try again, or use query_records with more conditions.",
  );
}

/** In a path a slash may be taken for a separator, `*` for a wildcard, and a day without its zone may match nothing. */
function unsafeInPath(form: Form, key: Key): boolean {
  return form.key.some((name) =>
    isTemporal(getField(form, name)) ? String(key[name]).length <= 10 : /[/\\*]/.test(String(key[name])),
  );
}

/** The row at an address, with its key and the named fields, or with all of them. */
export async function readRecord(queryContext: QueryContext, address: Address & Shown): Promise<Row> {
  const formPath = locate(queryContext.catalog, address);
  const { form } = formPath;
  const key = readKey(form, address.key);
  const { omitWithheld } = address;
  const names = fieldNames(form, address.fields);
  const select = !form.single && avoidsFile(form, names) ? withLimitFields(form, notWithheld(form, names)) : undefined;
  const row = await (unsafeInPath(form, address.key) || !selectFitsUrl(select ?? [])
    ? byConditions(queryContext, formPath, key, { fields: names, omitWithheld })
    : byPath(queryContext, formPath, key, select));
  if (!row) throw noSuchRow(formPath, key);
  if (omitWithheld) return projectSent(row, names);
  checkNotWithheld(form, [row], address.fields ?? []);
  return project(row, names);
}
