import type { Row, Value } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Form } from "@/lib/core/catalog/form";
import { formAt, hasField, toFormPath } from "@/lib/core/catalog/locate";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { listWrittenRows, type ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { distinctCodes } from "@/lib/core/records/by-codes";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readRecord } from "@/lib/core/records/record";
import { noSuchRow } from "@/lib/core/records/row-key";
import { limitChecks, readLimit, withinLimit } from "@/lib/core/records/row-limit";
import { localize } from "@/lib/core/text/localize";
import { readRow } from "./look";
import { predictField } from "./predict-row";
import { type ResolvedCode, resolveCodes } from "./preview/codes";
import type { Estimate } from "./preview/preview";
import { readSource, unlessFailed } from "./preview/read-source";
import { CREDIT, DOCUMENTS } from "./preview/sources";

/** A write under a role's row limits. Both catalogues have every form and field, and only `limited` has the limits. */
export interface LimitedWrite {
  write: ProposedWrite;
  queryContext: QueryContext;
  limited: Catalog;
}

/** Priority works these out from a document's lines. */
const TOTALS = ["QPRICE", "DISPRICE", "VAT", "TOTPRICE"];

/**
 * The values that a new row must have to be within its form's limit, and that its author left out: a rep need not know
 * their own code. The form is the author's.
 */
export function requiredValues({ action, formPath: { form }, values }: ProposedWrite): Row {
  const limit = readLimit(form);
  const required = limit.where.flatMap(({ op, value, values: list }, index) => {
    const field = limit.form.fields[index];
    const only = op === "eq" ? value : list?.length === 1 ? list[0] : undefined;
    const isSettable = field?.type === "text" && !field.readOnly && !isFlag(field) && !form.key.includes(field.name);
    return action === "create" && isSettable && only && !(field.name in values) ? [[field.name, String(only)]] : [];
  });
  return Object.fromEntries(required);
}

export function withValues(write: ProposedWrite, values: Row | undefined): ProposedWrite {
  return { ...write, values: { ...write.values, ...values } };
}

function movedAway(): Failure {
  return new Failure(
    "conflict",
    "The row is no longer among those that this role may write. Nothing was written.",
    "Tell the person. Do not propose it again.",
    localize("rows.movedAway"),
  );
}

/** Fails as `not_found` if the row that is written, or one above it, is outside the limits; once approved, as `conflict`. */
export async function checkWithinBefore(
  { write, queryContext, limited }: LimitedWrite,
  isApproved: boolean,
): Promise<void> {
  const { parents, form: own } = toFormPath(write.formPath);
  const steps = write.action === "update" ? [...parents, { form: own, key: write.key }] : parents;
  try {
    for (const [depth, step] of steps.entries()) {
      const address = { ...step, parents: steps.slice(0, depth) };
      const form = formAt(limited, address);
      if (!form.rowLimit) continue;
      if (!form.single) await readRecord({ ...queryContext, catalog: limited }, { ...address, fields: [] });
      else if (!withinLimit(form)(await readRow(queryContext, address, form)))
        throw noSuchRow({ parents: [], form }, {});
    }
  } catch (error) {
    throw isApproved && isFailure(error, "not_found") ? movedAway() : error;
  }
}

/** The codes, with those of rows outside the limits taken for codes that name no row. */
export async function withinLimits(
  { queryContext, limited }: LimitedWrite,
  codes: ResolvedCode[],
): Promise<ResolvedCode[]> {
  const isLimited = ({ lookup }: ResolvedCode): boolean => limited.form(lookup.form).rowLimit !== undefined;
  const own = await resolveCodes({ ...queryContext, catalog: limited }, codes.filter(isLimited));
  // A code that could not be looked up is usually left for Priority to judge, but Priority does not know the limit.
  return [
    ...codes.filter((code) => !isLimited(code)),
    ...own.map((code) => ({ ...code, missing: code.missing ?? true })),
  ];
}

function outside(authors: Form, name: string, isKnown: boolean): Failure {
  const field = hasField(authors, name) ? name : "a field that it does not see";
  const limit = `this role may write only some rows of ${authors.name}, by ${field}`;
  if (isKnown) {
    const hint = "Tell the person: it is somebody else's to do. request_change leaves a note.";
    const message = `The row would be outside the role's rows: ${limit}. Nothing was written.`;
    return new Failure("not_allowed", message, hint, localize("rows.outside", { form: authors.title }));
  }
  const isSettable = authors.fields.some((one) => one.name === name && !one.readOnly) && !TOTALS.includes(name);
  return new Failure(
    "not_allowed",
    `It cannot be told whether the row would be among the role's rows: ${limit}. Nothing was written.`,
    isSettable ? `Give ${name} too.` : "A person must make this change. request_change leaves a note.",
    localize("rows.unforeseeable", { form: authors.title }),
  );
}

/** Fails as `not_allowed` unless every written row is sure to be within the limits afterwards. */
export async function checkWithinAfter(
  { write, queryContext, limited }: LimitedWrite,
  { stored, estimate }: { stored?: Row; estimate?: Estimate },
): Promise<void> {
  const at = (catalog: Catalog, [top, ...below]: Form[]): Form =>
    below.reduce((parent, { name }) => catalog.subform(parent, name), catalog.form(top?.name ?? ""));
  async function check(path: Form[], predict: (name: string) => Promise<Value[] | undefined>): Promise<void> {
    for (const { condition, holds } of limitChecks(at(limited, path))) {
      const { field } = condition;
      const total = path.length === 1 ? { TOTPRICE: estimate?.total, DISPRICE: estimate?.beforeVat }[field] : undefined;
      const isTotal = estimate && TOTALS.includes(field);
      const values = isTotal ? (total === undefined ? undefined : [total]) : await predict(field);
      if (!values?.every((value) => holds({ [field]: value })))
        throw outside(path.at(-1) ?? write.formPath.form, field, values !== undefined);
    }
  }

  const rows = listWrittenRows(write);
  // The row was read again since the first look, and the later look counts.
  if (stored && !withinLimit(at(limited, rows[0]?.path ?? []))(stored)) throw movedAway();
  const checks = rows.map(({ path, values }) => {
    const row = { form: at(queryContext.catalog, path), stored, written: values as Row };
    return check(path, (name) => predictField(queryContext, row, name));
  });
  // A line changes nothing of its document but the totals.
  const document = write.formPath.parents.slice(0, 1).map(({ form }) => form);
  await Promise.all([...checks, document.length > 0 && check(document, async () => [])]);
}

/** The limited forms in which every row that an estimate rests on is within the limit. `header` is the document's. */
export async function listFormsWithin(
  { write, queryContext, limited }: LimitedWrite,
  header: Row,
  { lines }: Estimate,
): Promise<string[]> {
  const kind = DOCUMENTS.get((write.formPath.parents[0] ?? write.formPath).form.name);
  if (!kind) return [];
  const party = kind.party.columns.code;
  const parts = lines.map(({ part }) => part);
  const sources = [
    ...[kind.party, ...CREDIT].map(({ path }) => ({ path, code: party, values: [header[party]] })),
    { path: kind.partPrice.path, code: kind.partPrice.columns.part, values: parts },
  ].filter(({ path: [form] }) => limited.names.includes(form) && limited.form(form).rowLimit);
  const found = sources.map(async ({ path, code, values }) => {
    const codes = distinctCodes(values);
    const read = readSource(
      { ...queryContext, catalog: limited },
      { path, columns: { code } },
      { column: "code", codes },
    );
    const rows = await unlessFailed(queryContext, read);
    return rows && codes.every((one) => rows.some((row) => row.code === one)) ? path[0] : [];
  });
  return [...new Set((await Promise.all(found)).flat())];
}
