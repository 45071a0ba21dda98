import * as z from "zod";
import { formPathId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { columnLabel, formTitle } from "@/lib/core/catalog/dictionary";
import type { Field, Form } from "@/lib/core/catalog/form";
import { getField, toFormPath } from "@/lib/core/catalog/locate";
import { findLookups } from "@/lib/core/catalog/lookups";
import { comparable } from "@/lib/core/catalog/values";
import { Failure } from "@/lib/core/errors/failure";
import { compileCriteria } from "@/lib/core/records/criteria";
import { type MatchPosition, readMatches } from "@/lib/core/records/matches";
import { fieldNames } from "@/lib/core/records/page";
import type { Condition } from "@/lib/core/records/query";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readRecord } from "@/lib/core/records/record";
import { isolated } from "@/lib/core/text/isolated";
import { localize, localizeList } from "@/lib/core/text/localize";
import { sameNameKey } from "@/lib/core/text/same-name";
import { fieldName, formName } from "./names";
import { isNamed, listWrittenRows, type ProposedWrite } from "./proposed-write";
import { type Breach, defineRule, ruleName } from "./rule-kind";

const schema = z.strictObject({
  kind: z.literal("unique"),
  name: ruleName,
  form: formName,
  fields: z.array(fieldName).min(1).describe("No two rows may have the same values in all of these"),
});

type Unique = z.output<typeof schema>;

/** A code of another form's row, a number or a day is compared as it is. Other text is typed, and so compared loosely. */
function listCompared(rule: Unique, { catalog }: QueryContext, form: Form): { field: Field; isExact: boolean }[] {
  const lookups = findLookups(catalog, form);
  return rule.fields
    .map((name) => getField(form, name))
    .map((field) => ({ field, isExact: field.type !== "text" || lookups[field.name]?.code === field.name }));
}

/** Equal for two rows that the rule takes for the same. A row with a blank in one of the fields has none. */
function signature(compared: ReturnType<typeof listCompared>, row: Row): string | undefined {
  const values = compared.map(({ field, isExact }) => {
    const value = String(comparable(field, row[field.name]) ?? "");
    return isExact ? value : sameNameKey(value);
  });
  return values.includes("") ? undefined : JSON.stringify(values);
}

/** The written row as it would be, if it would get values that it does not have yet. */
async function readNewValues(rule: Unique, write: ProposedWrite, context: QueryContext): Promise<Row | undefined> {
  const { form } = write.formPath;
  if (!isNamed(form, [rule.form]) || form.single || !rule.fields.some((name) => name in write.values)) return undefined;
  const stored =
    write.action === "update" &&
    (await readRecord(context, { ...toFormPath(write.formPath), key: write.key, fields: rule.fields }));
  const row = { ...stored, ...(write.values as Row) };
  const compared = listCompared(rule, context, form);
  const own = signature(compared, row);
  return own === undefined || (stored && own === signature(compared, stored)) ? undefined : row;
}

async function findTwin(
  rule: Unique,
  context: QueryContext,
  formPath: ResolvedFormPath,
  row: Row,
): Promise<Row | undefined> {
  const compared = listCompared(rule, context, formPath.form);
  const where = compared.flatMap(({ field, isExact }): Condition | [] =>
    isExact ? { field: field.name, op: "eq", value: comparable(field, row[field.name]) ?? "" } : [],
  );
  const source = {
    formPath,
    criteria: compileCriteria(formPath.form, { where }),
    select: fieldNames(formPath.form, rule.fields),
  };
  const own = signature(compared, row);
  let from: MatchPosition | undefined;
  do {
    const { rows, next, shortfall } = await readMatches(context, source, from);
    const twin = rows.find((other) => signature(compared, other) === own);
    if (twin) return twin;
    if (shortfall) throw new Failure("unsupported", localize("errors.notEveryRow", { form: formPath.form.name }), "");
    from = next;
  } while (from);
  return undefined;
}

const labels = ({ form, fields }: Unique): ReturnType<typeof localizeList> =>
  localizeList(fields.map((field) => columnLabel(form, field) ?? isolated(field)));

/** The rows of a new document's subform can only repeat one another. */
function findRepeatedLine(rule: Unique, write: ProposedWrite, context: QueryContext): Breach | undefined {
  const signatures = listWrittenRows(write)
    .slice(1)
    .filter(({ form }) => isNamed(form, [rule.form]))
    .flatMap(({ form, values }) => signature(listCompared(rule, context, form), values as Row) ?? []);
  if (new Set(signatures).size === signatures.length) return undefined;
  return {
    why: `two of its rows of ${rule.form} have the same ${rule.fields.join(" and ")}`,
    next: "Give each only once.",
    reason: localize("approval.unique.repeated", { labels: labels(rule) }),
  };
}

export const unique = defineRule({
  schema,
  governs: ({ form, fields }) => ({ forms: [form], fields: fields.map((field) => `${form}.${field}`) }),
  reads: ({ form, fields }) => [{ names: [form], fields }],
  async judge(rule, write, context) {
    const row = await readNewValues(rule, write, context);
    const twin = row && (await findTwin(rule, context, write.formPath, row));
    if (!twin) return findRepeatedLine(rule, write, context);
    const key = pickKey(write.formPath.form, twin);
    const same = `${rule.form} already has a row with the same ${rule.fields.join(" and ")}`;
    return {
      why: `${same}: ${JSON.stringify(twin)}`,
      whyPlainly: same,
      next: "Use that row, and do not respell the values to get round this. If it is really another, tell the person.",
      reason: localize("approval.unique.exists", {
        labels: labels(rule),
        key: isolated(Object.values(key).join(" / ")),
      }),
    };
  },
  async claim(rule, write, context) {
    const row = await readNewValues(rule, write, context);
    const values = row && signature(listCompared(rule, context, write.formPath.form), row);
    return values && `${formPathId(toFormPath(write.formPath))} ${rule.fields} ${values}`;
  },
  describe: (rule) =>
    localize("approval.unique.rule", { form: formTitle(rule.form) ?? isolated(rule.form), labels: labels(rule) }),
});
