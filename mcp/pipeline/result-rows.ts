import * as z from "zod";
import { pickKey, type Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { defaultFields } from "@/lib/core/catalog/default-fields";
import type { Form } from "@/lib/core/catalog/form";
import { toFormPath } from "@/lib/core/catalog/locate";
import type { RowWithChildren } from "@/lib/core/records/children";
import { fieldNames } from "@/lib/core/records/page";
import { project } from "@/lib/core/records/query-context";
import { findWithheld, notWithheld, sayWithheld } from "@/lib/core/records/withheld";
import type { Warning } from "./call-record";
import { explainIncomplete } from "./incomplete-reasons";
import { forModel } from "./model-text";
import { fitting, RESULT_SIZE } from "./result-size";
import type { ToolContext } from "./tool-context";

export const resultRow = z.record(z.string(), z.unknown());

export const subformNames = z
  .array(z.string())
  .max(10)
  .optional()
  .describe("Subforms whose rows to include, such as ORDERITEMS");

type ResultRow = z.output<typeof resultRow>;

interface SubformRows extends RowWithChildren {
  fields: string[];
}

/** `rows` are the first of `stored`, as the model gets them. */
function touchRead(
  { findPlanted, touch }: ToolContext,
  formPath: ResolvedFormPath,
  rows: readonly Row[],
  stored: readonly Row[],
  fields: string[],
): void {
  const touched = rows.map((values, index) => ({
    key: pickKey(formPath.form, values),
    values,
    planted: findPlanted(formPath, project(stored[index] ?? values, fields), index),
  }));
  const addressable = formPath.form.key.length > 0 || formPath.form.single;
  touch({ ...toFormPath(formPath), mark: "read", fields, rows: addressable ? touched : [] });
}

/** Each parent with its rows in every subform, read no further than the caller goes. */
async function* withChildren(
  context: ToolContext,
  formPath: ResolvedFormPath,
  rows: readonly Row[],
  subforms: readonly Form[],
): AsyncGenerator<[Row, SubformRows[]]> {
  const readers = subforms.map((subform) => {
    const fields = fieldNames(subform, subform.single ? undefined : defaultFields(subform));
    return {
      fields,
      families: context.records.children({ formPath, rows }, subform, notWithheld(subform, fields), []),
    };
  });
  for (const row of rows) {
    const subformRows: SubformRows[] = [];
    for (const { fields, families } of readers) {
      const { value, done } = await families.next();
      if (!done) subformRows.push({ ...value, fields });
    }
    yield [row, subformRows];
  }
}

function childRows(
  { formPath, children, fields, shortfall }: SubformRows,
  room: number,
): { rows: Row[]; warnings: Set<Warning> } {
  const { name, fields: all } = formPath.form;
  const warnings = new Set<Warning>();
  const withheld = findWithheld(children, fields);
  if (withheld.length > 0) warnings.add(sayWithheld(formPath.form, withheld));
  const sent = fields.filter((field) => !withheld.includes(field));
  const rows = fitting(
    children.map((child) => forModel(project(child, sent), (sentence) => warnings.add(sentence))),
    room,
  );
  if (shortfall) warnings.add(`${name}: ${explainIncomplete(shortfall).en}`);
  if (rows.length < children.length) {
    warnings.add(
      `Only ${rows.length} of the ${children.length} rows of ${name} under ${JSON.stringify(formPath.parents.at(-1)?.key)} fit. Read them all with query_records and parents.`,
    );
  }
  if (rows.length > 0 && fields.length < all.length)
    warnings.add(`${name} shows its main fields. For others, use query_records with parents and fields.`);
  return { rows, warnings };
}

/**
 * Rows as a tool returns them, with their subforms, and marked on the screen. Gives only the first of them, but at
 * least one, if more would not fit a result or time runs out. `whole` says that no child row is missing.
 */
export async function resultRows(
  context: ToolContext,
  { formPath, rows, fields }: { formPath: ResolvedFormPath; rows: readonly Row[]; fields: string[] },
  subforms: readonly Form[],
): Promise<{ rows: ResultRow[]; whole: boolean }> {
  const result: ResultRow[] = [];
  const own: Row[] = [];
  const shown: { family: SubformRows; rows: Row[] }[] = [];
  let room = RESULT_SIZE;
  const withheld = findWithheld(rows, fields);
  if (withheld.length > 0) context.warn(sayWithheld(formPath.form, withheld));
  try {
    for await (const [row, subformRows] of withChildren(context, formPath, rows, subforms)) {
      const values = forModel(row, context.warn);
      const share = (RESULT_SIZE - JSON.stringify(values).length) / subformRows.length;
      const children = subformRows.map((family) => ({ family, ...childRows(family, share) }));
      const nested = children.map(
        ({
          family: {
            formPath: { form },
          },
          rows,
        }) => [form.property, form.single ? (rows[0] ?? null) : rows],
      );
      const whole = { ...values, ...Object.fromEntries(nested) };
      room -= JSON.stringify(whole).length + 1;
      if (room < 0 && result.length > 0) {
        context.warn(`Only ${result.length} rows fit in one result. Ask for fewer fields to get more at a time.`);
        break;
      }
      result.push(whole);
      own.push(values);
      shown.push(...children);
      for (const { warnings } of children) warnings.forEach(context.warn);
    }
  } catch (error) {
    if (result.length === 0 || !context.records.mustPause(error)) throw error;
    context.warn(explainIncomplete("out_of_time"));
  }
  touchRead(context, formPath, own, rows, fields);
  for (const { family, rows } of shown)
    if (rows.length > 0) touchRead(context, family.formPath, rows, family.children, family.fields);
  return {
    rows: result,
    whole: shown.every(({ family, rows }) => !family.shortfall && rows.length === family.children.length),
  };
}
