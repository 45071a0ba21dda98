import { type Key, keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { formAt } from "@/lib/core/catalog/locate";
import { isBlank } from "@/lib/core/catalog/values";
import { readPage } from "@/lib/core/records/page";
import type { Condition } from "@/lib/core/records/query";
import type { QueryContext } from "@/lib/core/records/query-context";
import { differences } from "./compare";
import type { RecoveryQuery } from "./entry";
import { FILE_FIELD } from "./special-forms";
import type { Write } from "./write";

const MOST_ALIKE = 200;

/** The fields by which to search: those that Priority is least likely to reword. */
function matchFields(form: Form, { values, tag }: Write): string[] {
  if (tag) return [tag.field];
  if (form.key.every((name) => !isBlank(values[name]))) return form.key;
  const texts = form.fields.filter(({ name, type }) => type === "text" && name !== FILE_FIELD && values[name]);
  const mandatory = texts.filter((field) => field.mandatory);
  return (mandatory.length > 0 ? mandatory : texts.slice(0, 1)).map(({ name }) => name);
}

/** Nothing if a new row could be hiding past the end of the page. */
async function rowsOn(
  queryContext: QueryContext,
  write: Write,
  where: Condition[],
  fields: string[],
): Promise<Row[] | undefined> {
  const { parents, form } = write;
  const counter = write.tag
    ? undefined
    : formAt(queryContext.catalog, write).fields.find(({ autoUnique }) => autoUnique);
  const order_by = counter && [{ field: counter.name, direction: "desc" as const }];
  const query = { parents, form, where, fields, order_by, limit: MOST_ALIKE, omitWithheld: true };
  const page = await readPage(queryContext, query);
  return page.complete || (counter && !page.shortfall) ? page.rows : undefined;
}

/** Called just before a new row is sent. No earlier row has its tag; without one, the rows like it are noted. */
export async function buildRecoveryQuery(queryContext: QueryContext, write: Write): Promise<RecoveryQuery | undefined> {
  const form = formAt(queryContext.catalog, write);
  if (form.key.length === 0) return undefined;
  const where = matchFields(form, write).map(
    (field): Condition => ({ field, op: "eq", value: write.values[field] ?? "" }),
  );
  const alike = write.tag ? [] : await rowsOn(queryContext, write, where, []);
  return alike && { where, earlier: alike.map((row) => keyId(pickKey(form, row))) };
}

/** The new row's key. It is `absent` only if no row could be it. */
export async function findKeyByQuery(
  queryContext: QueryContext,
  write: Write,
  recoveryQuery: RecoveryQuery | undefined,
  isAnothers: (key: Key) => boolean,
): Promise<Key | "absent" | "unclear"> {
  const form = formAt(queryContext.catalog, write);
  const rows = recoveryQuery && (await rowsOn(queryContext, write, recoveryQuery.where, Object.keys(write.values)));
  if (!rows) return "unclear";
  const fresh = rows.filter(
    (row) => !recoveryQuery.earlier.includes(keyId(pickKey(form, row))) && !isAnothers(pickKey(form, row)),
  );
  if (fresh.length === 0) return "absent";
  const [ours, ...others] = write.tag
    ? fresh
    : fresh.filter((row) => differences(form, write.values, row).length === 0);
  return ours && others.length === 0 ? pickKey(form, ours) : "unclear";
}
