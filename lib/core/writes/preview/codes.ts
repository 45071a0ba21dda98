import type { Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { columnLabel, rowNoun } from "@/lib/core/catalog/dictionary";
import type { Form } from "@/lib/core/catalog/form";
import { getField, hasField } from "@/lib/core/catalog/locate";
import { findLookups, type Lookup } from "@/lib/core/catalog/lookups";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { listWrittenRows, type ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { distinctCodes } from "@/lib/core/records/by-codes";
import { readPage } from "@/lib/core/records/page";
import type { QueryContext } from "@/lib/core/records/query-context";
import { isolated } from "@/lib/core/text/isolated";
import { joinLocalized, localize } from "@/lib/core/text/localize";
import { didYouMean } from "@/lib/core/text/near-names";
import type { CodeName } from "./preview";
import { findForm, readSource, unlessFailed } from "./read-source";

const MOST_REPORTED = 5;
const NEAR_ROWS = 50;

/** A value that names a row of another form. */
export interface Code {
  form: Form;
  field: string;
  code: string;
  lookup: Lookup;
}

/** A code with what its own form says of it. Neither is set where that form cannot be read. */
export interface ResolvedCode extends Code {
  name?: string;
  missing?: boolean;
}

export function codesInRow(catalog: Catalog, form: Form, values: Record<string, unknown>): Code[] {
  const lookups = findLookups(catalog, form);
  return Object.entries(values).flatMap(([field, code]) => {
    const lookup = lookups[field];
    if (!lookup || !code || typeof code !== "string") return [];
    // A row's own key names nothing yet, nor does a reference to it, as from a customer who is their own chain.
    const isOwn = form.key.join() === field || (lookup.form === form.name && values[lookup.code] === code);
    return isOwn ? [] : { form, field, code, lookup };
  });
}

export function codesInWrite(catalog: Catalog, write: ProposedWrite): Code[] {
  return listWrittenRows(write).flatMap(({ form, values }) => codesInRow(catalog, form, values));
}

/** Reads each form once for all of its codes. */
export async function resolveCodes(queryContext: QueryContext, codes: Code[]): Promise<ResolvedCode[]> {
  const owner = ({ lookup }: Code): string => `${lookup.form}.${lookup.code}`;
  const lookups = new Map(codes.map((code) => [owner(code), code.lookup]));
  const reads = [...lookups].map(async ([id, { form, code, name = code }]) => {
    const wanted = distinctCodes(codes.map((one) => owner(one) === id && one.code));
    const rows = await readSource(
      queryContext,
      { path: [form], columns: { code, name } },
      { column: "code", codes: wanted },
    )
      // Priority is left to judge these. A passing failure stops the write instead, which could else be saved in part.
      .catch((error: unknown) => {
        if (!isFailure(error, "form_closed", "erp_refused", "not_found", "unsupported", "invalid_input")) throw error;
        return undefined;
      });
    return [id, rows] as const;
  });
  const found = new Map(await Promise.all(reads));
  return codes.map((code) => {
    const rows = found.get(owner(code));
    const row = rows?.find((candidate) => candidate.code === code.code);
    return { ...code, missing: rows && !row, name: code.lookup.name && row?.name ? String(row.name) : undefined };
  });
}

export function codeName({ field, code, lookup }: Code, name: string): CodeName {
  return { field, code, name, columns: distinctCodes([lookup.name, lookup.fills]) };
}

/** "Did you mean P-100 (Tape measure)? ", from the rows whose code or name begins as the wrong code does. */
async function suggestCodes(queryContext: QueryContext, { code, lookup }: Code): Promise<string> {
  const owner = findForm(queryContext.catalog, [lookup.form]);
  if (!hasField(owner, lookup.code)) return "";
  const nameField = lookup.name && hasField(owner, lookup.name) ? lookup.name : undefined;
  async function beginning(field: string, value: string): Promise<Row[]> {
    const where = [{ field, op: "starts_with" as const, value }];
    const fields = distinctCodes([lookup.code, nameField]);
    const page = readPage(queryContext, { parents: [], form: lookup.form, where, fields, limit: NEAR_ROWS });
    return (await unlessFailed(queryContext, page))?.rows ?? [];
  }
  const clean = code.replace(/\p{Cf}/gu, "").trim();
  const prefixes = distinctCodes([-1, -2, clean.length / 2, 1].map((end) => clean.toUpperCase().slice(0, end)));
  const [named = [], ...similar] = await Promise.all([
    nameField ? beginning(nameField, clean) : [],
    ...prefixes.map((prefix) => beginning(lookup.code, prefix)),
  ]);
  const names = new Map([...named, ...similar.flat()].map((row) => [String(row[lookup.code]), row[nameField ?? ""]]));
  const candidates = [...names].map(([name, text], index) => ({
    name,
    // `didYouMean` puts first a label that is the wanted text in either language, and shows the English one.
    label: { en: String(text || name), he: index < named.length ? clean.toUpperCase() : "" },
  }));
  return didYouMean(clean, candidates);
}

/** A lookup is inferred from a column's name, which in an unfamiliar form may mean something else. */
function isCertain({ form, field, lookup }: Code): boolean {
  return columnLabel(form.name, field) !== undefined || lookup.fills !== undefined;
}

/** Fails if a code names no row. `queryContext` has the author's catalogue, so no hint comes from a form that it may not see. */
export async function checkCodes(queryContext: QueryContext, codes: ResolvedCode[]): Promise<void> {
  const missing = codes.filter((code) => code.missing && isCertain(code));
  const wrong = [...new Map(missing.map((one) => [`${one.field} ${one.code}`, one])).values()];
  const reported = wrong.slice(0, MOST_REPORTED);
  if (wrong.length === 0) return;
  const faults = reported.map(({ form, field, code, lookup }) => {
    const noun = rowNoun(lookup.form)?.one.en ?? "code";
    return `There is no such ${noun}: ${field} ${JSON.stringify(code)} in ${form.name}.`;
  });
  const more = wrong.length > reported.length ? [`${wrong.length - reported.length} more codes are wrong too.`] : [];
  const hints = await Promise.all(reported.map((code) => suggestCodes(queryContext, code)));
  throw new Failure(
    "invalid_input",
    [...faults, ...more, "Nothing was sent."].join(" "),
    `${hints.join("")}Look the code up, and ask the person if it is not clear which is meant.`,
    joinLocalized(
      reported.map(({ form, field, code }) =>
        localize("writes.reasons.noSuchCode", { label: getField(form, field).label, code: isolated(code) }),
      ),
    ),
  );
}
