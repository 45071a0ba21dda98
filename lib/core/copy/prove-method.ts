import { isDeepStrictEqual } from "node:util";
import type { Proof } from "@/lib/core/analysis/definitions";
import { proveFlatForm } from "@/lib/core/analysis/flat-proof";
import type { Row } from "@/lib/core/catalog/address";
import { listedFields } from "@/lib/core/catalog/content";
import type { TenantFindings } from "@/lib/core/catalog/findings";
import { comparable } from "@/lib/core/catalog/values";
import { type FailureKind, isFailure } from "@/lib/core/errors/failure";
import { withBatchedReads } from "@/lib/core/odata/batched-reads";
import { compileCriteria } from "@/lib/core/records/criteria";
import { fetchRows, type QueryContext } from "@/lib/core/records/query-context";
import { keyOrder } from "@/lib/core/records/scan";
import { findLinesForm, type Group } from "./groups";
import { changedSince, readExpandedLines, readFlatLines, readSubformLines, topLevel } from "./read-rows";
import type { Lines, Method } from "./state";

/** From each end of a form, so that their lines come in one batch. */
const SAMPLE = 50;
const YEAR_MS = 365 * 86_400_000;

async function unlessRefused(trial: Promise<boolean>, ...alsoBy: FailureKind[]): Promise<boolean> {
  try {
    return await trial;
  } catch (error) {
    if (isFailure(error, "form_closed", "erp_refused", "unknown_form", "unknown_field", "unsupported", ...alsoBy))
      return false;
    throw error;
  }
}

/** A tenant may refuse `$since`, ignore it, or answer it with nothing. */
async function proveSince(context: QueryContext, form: string): Promise<boolean> {
  const place = topLevel(context, form);
  const contexts = [
    context,
    changedSince(context, Date.UTC(1990, 0)),
    changedSince(context, Date.now() + 20 * YEAR_MS),
  ];
  const [any, ever, future] = await Promise.all(
    contexts.map(async (one) => (await fetchRows(one, place, { select: place.form.key, top: 1 })).length),
  );
  return ever === any && future === 0;
}

/**
 * The columns in which a flat form shows what the subform does, on the oldest and newest documents. A name that they
 * share proves nothing: DISPRICE is of a unit in one, and of the line in the other. Nor does a column that is all blank.
 */
async function findSameColumns(context: QueryContext, proof: Proof, form: string, lines: Lines): Promise<string[]> {
  const place = topLevel(context, form);
  const { filter, matches } = compileCriteria(place.form, proof);
  const ends = await Promise.all(
    (["asc", "desc"] as const).map((direction) => {
      const orderBy = [{ field: proof.day, direction }];
      return fetchRows(context, place, { filter, select: listedFields(place.form), orderBy, top: SAMPLE });
    }),
  );
  const documents = [...new Map(ends.flat().map((row) => [row[proof.number], row])).values()].filter(matches);
  const [nested, flat] = await Promise.all([
    readSubformLines(context, form, lines, documents),
    readFlatLines(context, lines, documents),
  ]);
  const subform = context.catalog.subform(place.form, lines.subform);
  const key = [...lines.link.map(([, line]) => line), ...subform.key];
  const flatFields = context.catalog.form(lines.table).fields;
  const same = subform.fields.filter((field) => {
    const list = (rows: Row[]): string =>
      rows
        .map((row) => JSON.stringify([...key.map((name) => row[name]), comparable(field, row[field.name])]))
        .sort()
        .join();
    const isShared = flatFields.some(({ name, type }) => name === field.name && type === field.type);
    return isShared && nested.some((row) => row[field.name]) && list(nested) === list(flat);
  });
  return same.map(({ name }) => name);
}

async function linesInFlatForm(context: QueryContext, proof: Proof, form: string): Promise<Lines> {
  const { key } = context.catalog.form(proof.flat);
  // An invoice changes its number when it becomes final, and keeps its internal one.
  const internal = context.catalog.form(form).fields.find(({ name, type }) => type === "integer" && key.includes(name));
  const name = internal?.name ?? proof.number;
  const lines: Lines = { subform: proof.documents[form] ?? "", table: proof.flat, link: [[name, name]] };
  return { ...lines, same: await findSameColumns(context, proof, form, lines) };
}

/** `$expand` gives nothing for some subforms, also on a tenant where it works. */
async function proveExpand(context: QueryContext, form: string, lines: Lines): Promise<boolean> {
  const place = topLevel(context, form);
  const rows = await fetchRows(context, place, { select: place.form.key, orderBy: keyOrder(place.form), top: SAMPLE });
  const [nested = [], expanded = []] = await Promise.all(
    [readSubformLines, readExpandedLines].map(async (read) =>
      (await read(context, form, lines, rows)).map((row) => JSON.stringify(row)).sort(),
    ),
  );
  return nested.length > 0 && isDeepStrictEqual(nested, expanded);
}

async function linesInSubform(context: QueryContext, name: string, mayExpand = false): Promise<Lines | undefined> {
  const form = context.catalog.form(name);
  const linesForm = findLinesForm(context.catalog, form);
  const subform = linesForm?.property;
  if (!linesForm || subform === undefined) return undefined;
  const lines: Lines = { subform, table: `${name}/${subform}`, link: form.key.map((own) => [own, `_${own}`]) };
  // It would bring attachments along as whole files.
  const isWorthTrying = mayExpand && !listedFields(linesForm);
  // A tenant that cannot do it cuts its answer off, or drops the connection.
  const expands =
    isWorthTrying && (await unlessRefused(proveExpand(context, name, lines), "bad_response", "unavailable"));
  return { ...lines, expands };
}

/** Whether `doctor`, which tries more than the copy does, has disproved something that a method relies on. */
export function isDisproved({ flat, hasSince }: Method, findings: TenantFindings | undefined): boolean {
  return (hasSince && findings?.holds.since === false) || (flat !== undefined && findings?.flatForms[flat] === false);
}

/** Finds the cheapest way to read a group that this tenant shows to be right. */
export async function proveMethod(
  plain: QueryContext,
  { forms, proof, isCodeTable }: Group,
  findings: TenantFindings | undefined,
): Promise<Method> {
  if (isCodeTable) return { lines: {}, hasSince: false };
  const context = { ...plain, erp: withBatchedReads(plain.erp) };
  const [isFlat, ...sinces] = await Promise.all([
    proof && findings?.flatForms[proof.flat] !== false && unlessRefused(proveFlatForm(context, proof)),
    ...forms.map((form) => findings?.holds.since !== false && unlessRefused(proveSince(context, form))),
  ]);
  const found = await Promise.all(
    forms.map(async (form) => {
      const lines = await (proof && isFlat
        ? linesInFlatForm(context, proof, form)
        : linesInSubform(context, form, findings?.holds.expand));
      return lines ? [[form, lines] as const] : [];
    }),
  );
  return {
    lines: Object.fromEntries(found.flat()),
    flat: isFlat ? proof?.flat : undefined,
    hasSince: sinces.every(Boolean),
  };
}
