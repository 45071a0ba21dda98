import { isDeepStrictEqual } from "node:util";
import type { Proof } from "@/lib/core/analysis/definitions";
import type { Row } from "@/lib/core/catalog/address";
import { listedFields } from "@/lib/core/catalog/content";
import type { TenantFindings } from "@/lib/core/catalog/findings";
import { comparable } from "@/lib/core/catalog/values";
import { isFailure } from "@/lib/core/errors/failure";
import { parseRows } from "@/lib/core/odata/answers";
import { compileCriteria } from "@/lib/core/records/criteria";
import { readExpanded } from "@/lib/core/records/expanded";
import type { QueryContext } from "@/lib/core/records/query-context";
import { fetchEnds, fetchSample } from "@/lib/core/records/samples";
import { keyOrder } from "@/lib/core/records/scan";
import { type CopyGroup, findLinesForm } from "./groups";
import { changedSince, readFlatLines, readSubformLines, topLevel } from "./read-rows";
import type { LinesLocation, Method } from "./state";

/** From each end of a form, so that their lines come in one batch. */
const SAMPLE = 50;
const YEAR_MS = 365 * 86_400_000;

async function unlessRefused<T>(trial: Promise<T>): Promise<T | false> {
  try {
    return await trial;
  } catch (error) {
    if (isFailure(error, "form_closed", "erp_refused", "unknown_form", "unknown_field", "unsupported")) return false;
    throw error;
  }
}

/** A tenant may refuse `$since`, ignore it, or answer it with nothing. */
async function proveSince(context: QueryContext, form: string): Promise<boolean> {
  const formPath = topLevel(context, form);
  const contexts = [
    context,
    changedSince(context, Date.UTC(1990, 0)),
    changedSince(context, Date.now() + 20 * YEAR_MS),
  ];
  const [any, ever, future] = await Promise.all(
    contexts.map(async (one) => (await fetchSample(one, formPath, { select: formPath.form.key, top: 1 })).length),
  );
  return ever === any && future === 0;
}

/**
 * The columns in which a flat form shows what the subform does, on the oldest and newest documents. A name that they
 * share proves nothing: DISPRICE is of a unit in one, and of the line in the other. Nor does a column that is all blank.
 * Gives false if the flat form lists other lines.
 */
async function findSameColumns(
  context: QueryContext,
  proof: Proof,
  form: string,
  lines: LinesLocation,
): Promise<string[] | false> {
  const formPath = topLevel(context, form);
  const { filter, matches } = compileCriteria(formPath.form, proof);
  const ends = await fetchEnds(context, formPath, proof.day, {
    filter,
    select: listedFields(formPath.form),
    top: SAMPLE,
  });
  context.rowCap.saw(ends[0]?.length ?? 0);
  const documents = [...new Map(ends.flat().map((row) => [row[proof.number], row])).values()].filter(matches);
  const [nested, flat] = await Promise.all([
    readSubformLines(context, form, lines, { rows: documents }),
    readFlatLines(context, lines, documents),
  ]);
  const subform = context.catalog.subform(formPath.form, lines.subform);
  const key = [...lines.link.map(([, line]) => line), ...subform.key];
  const flatFields = context.catalog.form(lines.table).fields;
  const same = subform.fields.filter((field) => {
    const list = (rows: Row[]): string =>
      rows
        .map((row) => JSON.stringify([...key.map((name) => row[name]), comparable(field, row[field.name])]))
        .sort()
        .join();
    const isShared = flatFields.some(({ name, type }) => name === field.name && type === field.type);
    return isShared && list(nested) === list(flat);
  });
  const names = same.map(({ name }) => name);
  const isSound = proof.same.every((name) => names.includes(name));
  return isSound && names.filter((name) => nested.some((row) => row[name]));
}

/** By form, where its lines are in the flat form. Gives false unless that lists the same lines for each of them. */
async function proveFlat(context: QueryContext, proof: Proof): Promise<Method["lines"] | false> {
  const { key } = context.catalog.form(proof.flat);
  const found = await Promise.all(
    Object.entries(proof.documents).map(async ([form, subform]) => {
      // An invoice changes its number when it becomes final, and keeps its internal one.
      const { fields } = context.catalog.form(form);
      const name = fields.find(({ name, type }) => type === "integer" && key.includes(name))?.name ?? proof.number;
      const lines: LinesLocation = { subform, table: proof.flat, link: [[name, name]] };
      const same = await unlessRefused(findSameColumns(context, proof, form, lines));
      return same && ([form, { ...lines, same }] as const);
    }),
  );
  const sound = found.filter((one) => one !== false);
  return sound.length === found.length && sound.some(([, { same }]) => same.length > 0) && Object.fromEntries(sound);
}

/** `$expand` gives nothing for some subforms, also on a tenant where it works. */
async function proveExpand(context: QueryContext, form: string, lines: LinesLocation): Promise<boolean> {
  const formPath = topLevel(context, form);
  const rows = await fetchSample(context, formPath, {
    select: formPath.form.key,
    orderBy: keyOrder(formPath.form),
    top: SAMPLE,
  });
  const answers = await readExpanded(
    context,
    { formPath, rows },
    context.catalog.subform(formPath.form, lines.subform),
  );
  const nested = await readSubformLines(context, form, { ...lines, link: [] }, { rows: rows.slice(0, answers.length) });
  return nested.length > 0 && isDeepStrictEqual(nested, answers.flatMap(parseRows));
}

async function linesInSubform(
  context: QueryContext,
  name: string,
  mayExpand = false,
): Promise<LinesLocation | undefined> {
  const form = context.catalog.form(name);
  const linesForm = findLinesForm(context.catalog, form);
  const subform = linesForm?.property;
  if (!linesForm || subform === undefined) return undefined;
  const lines: LinesLocation = { subform, table: `${name}/${subform}`, link: form.key.map((own) => [own, `_${own}`]) };
  // It would bring attachments along as whole files.
  const isWorthTrying = mayExpand && !listedFields(linesForm);
  return { ...lines, expands: isWorthTrying && (await unlessRefused(proveExpand(context, name, lines))) };
}

/** Whether `doctor`, which tries more than the copy does, has disproved something that a method relies on. */
export function isDisproved({ flat, hasSince }: Method, findings: TenantFindings | undefined): boolean {
  return (hasSince && findings?.holds.since === false) || (flat !== undefined && findings?.flatForms[flat] === false);
}

/** Finds the cheapest way to read a group that this tenant shows to be right. Its reads should go out in batches. */
export async function proveMethod(
  context: QueryContext,
  { forms, proof, isCodeTable }: CopyGroup,
  findings: TenantFindings | undefined,
): Promise<Method> {
  if (isCodeTable) return { lines: {}, hasSince: false };
  const [flatLines, ...sinces] = await Promise.all([
    proof && findings?.flatForms[proof.flat] !== false && proveFlat(context, proof),
    ...forms.map((form) => findings?.holds.since !== false && unlessRefused(proveSince(context, form))),
  ]);
  const hasSince = sinces.every(Boolean);
  if (flatLines) return { lines: flatLines, flat: proof?.flat, hasSince };
  const found = await Promise.all(
    forms.map(async (form) => {
      const lines = await linesInSubform(context, form, findings?.holds.expand);
      return lines ? [[form, lines] as const] : [];
    }),
  );
  return { lines: Object.fromEntries(found.flat()), hasSince };
}
