import type { Address, Row } from "@/lib/core/catalog/address";
import { FILE_FIELD, recordFields } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { formAt, getField, toFormPath } from "@/lib/core/catalog/locate";
import { isTemporal } from "@/lib/core/catalog/values";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { parseSingleRow } from "@/lib/core/odata/answers";
import { isErpFailure } from "@/lib/core/odata/errors";
import { rowPath } from "@/lib/core/odata/paths";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { fieldNames } from "@/lib/core/records/page";
import { project, type QueryContext } from "@/lib/core/records/query-context";
import { readRecord } from "@/lib/core/records/record";
import { checkNotWithheld } from "@/lib/core/records/withheld";
import { localize } from "@/lib/core/text/localize";
import { holds, isSame } from "./compare";
import { withoutFiles } from "./special-forms";
import type { Write } from "./write";

const blankRows = new WeakSet<Row>();

/** Whether a row that `readRow` gave only stands for one that Priority does not have. */
export function isAbsent(row: Row): boolean {
  return blankRows.has(row);
}

/**
 * A row without its withheld columns, and without its picture unless that is among the `named` values. A single-row
 * subform with nothing in it is a blank row.
 */
export async function readRow(queryContext: QueryContext, address: Address, form: Form, named = {}): Promise<Row> {
  const fields = FILE_FIELD in named ? undefined : recordFields(form);
  try {
    return await readRecord(queryContext, { ...address, fields, omitWithheld: true });
  } catch (error) {
    if (!form.single || !isFailure(error, "not_found")) throw error;
    const blank = project({}, fieldNames(form, undefined));
    blankRows.add(blank);
    return blank;
  }
}

/** Whether a saved update's values have been changed since, so that asking for them again is a new write. */
export async function wasOverwritten(queryContext: QueryContext, write: Write): Promise<boolean> {
  const { parents, key, values, record } = write;
  if (write.action !== "update" || write.status !== "written" || write.appends || !key || !record) return false;
  const form = formAt(queryContext.catalog, write);
  const row = withoutFiles(await readRow(queryContext, { parents, form: write.form, key }, form, values));
  return Object.keys(values).some((field) => row[field] !== record[field]);
}

/**
 * A write has only a path to name its row by, and in a path a slash may be taken for a separator, `*` for a wildcard,
 * and a day for another. So each such key is first read by the very same path, which must lead to that row.
 */
async function checkPath({ erp, requestOptions }: QueryContext, write: ProposedWrite): Promise<void> {
  const { parents, form: own } = write.formPath;
  const steps = write.action === "update" ? [...parents, { form: own, key: write.key }] : parents;
  for (const [depth, { form, key }] of steps.entries()) {
    if (!form.key.some((name) => isTemporal(getField(form, name)) || /[/\\*%]/.test(String(key[name])))) continue;
    const path = rowPath({ parents: steps.slice(0, depth), form }, key);
    const row = await erp.read({ method: "GET", path }, requestOptions).then(parseSingleRow, (error: unknown) => {
      if (isErpFailure(error) && error.kind !== "form_closed" && [400, 404].includes(error.status ?? 0)) return;
      throw error;
    });
    if (row && form.key.every((name) => isSame(getField(form, name), key[name], row[name]))) continue;
    throw new Failure(
      "unsupported",
      localize("errors.notAddressable", { key: JSON.stringify(key), form: nameOrLabel(form) }),
      "Give the key exactly as a row gives it. If it is so already, a person must make this change in Priority.",
    );
  }
}

/**
 * Gives the row that an update would change, as it now is; `named` is what it sets or expects. Anything else that is
 * written needs only its parent.
 */
export async function lookAtTarget(
  queryContext: QueryContext,
  write: ProposedWrite,
  named: Row,
): Promise<Row | undefined> {
  const { formPath } = write;
  const { parents } = toFormPath(formPath);
  const parent = parents.at(-1);
  if (parent && (write.action === "create" || formPath.form.single))
    await readRecord(queryContext, { parents: parents.slice(0, -1), ...parent, fields: [] });
  const row =
    write.action === "update"
      ? await readRow(queryContext, { ...toFormPath(formPath), key: write.key }, formPath.form, named)
      : undefined;
  // A value that cannot be seen could be neither checked afterwards nor put back.
  if (row) checkNotWithheld(formPath.form, [row], Object.keys(named));
  await checkPath(queryContext, write);
  return row;
}

function conflict(form: Form, field: string, expected: Row, row: Row, whose: string): Failure {
  const shown = (values: Row): string => JSON.stringify(withoutFiles(values[field] ?? null)).slice(0, 200);
  return new Failure(
    "conflict",
    `${field} is now ${shown(row)}, and not ${shown(expected)} as ${whose}. Nothing was written.`,
    "Read the row again, and decide anew from what it holds now.",
    localize("writes.reasons.changed", { label: getField(form, field).label }),
  );
}

export function checkStillExpected(form: Form, expected: Row, row: Row): void {
  const field = Object.keys(expected).find((name) => !holds(form, name, expected[name] ?? null, row[name]));
  if (field) throw conflict(form, field, expected, row, "expected");
}

export function checkStillAsSeen(form: Form, seen: Row, row: Row): void {
  const field = Object.keys(seen).find((name) => !isSame(getField(form, name), seen[name], row[name]));
  if (field) throw conflict(form, field, seen, row, "the approver saw");
}
