import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { FILE_FIELD, listedFields } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { Failure } from "@/lib/core/errors/failure";
import { readChildren } from "@/lib/core/records/children";
import { compileCriteria } from "@/lib/core/records/criteria";
import type { Parents } from "@/lib/core/records/expanded";
import { type MatchPosition, readMatches } from "@/lib/core/records/matches";
import type { Condition } from "@/lib/core/records/query";
import type { QueryContext } from "@/lib/core/records/query-context";
import { localize } from "@/lib/core/text/localize";
import type { LinesLocation, StoredColumn } from "./state";

/** With their range, as many as one filter holds. */
const DOCUMENTS_PER_FILTER = 20;

export function topLevel({ catalog }: QueryContext, form: string): ResolvedFormPath {
  return { parents: [], form: catalog.form(form) };
}

/** The copy holds a form whole, or not at all. */
export function notWhole({ name }: Form): Failure {
  return new Failure("unsupported", localize("analysis.cut", { form: name }), "It is read from Priority instead.");
}

/** Priority can withhold a column from a user. It is then left out, so that nobody takes it for blank. */
export function listColumns(form: Form, [first]: readonly Row[]): StoredColumn[] {
  return form.fields.filter(({ name }) => name !== FILE_FIELD && (!first || name in first));
}

/** Whole rows. Past `most` it gives up, with more than that many. */
export async function readRows(
  context: QueryContext,
  form: string,
  where: Condition[],
  most = Number.POSITIVE_INFINITY,
): Promise<Row[]> {
  const formPath = topLevel(context, form);
  const source = { formPath, criteria: compileCriteria(formPath.form, { where }), select: listedFields(formPath.form) };
  let rows: Row[] = [];
  let from: MatchPosition | undefined;
  do {
    const page = await readMatches(context, source, from);
    if (page.shortfall) throw notWhole(formPath.form);
    rows = rows.concat(page.rows);
    from = page.next;
  } while (from && rows.length <= most);
  return rows;
}

/** The lines under these rows, each with the columns that link it to its row. `within` allows `$expand`. */
export async function readSubformLines(
  context: QueryContext,
  form: string,
  { subform, link, expands }: LinesLocation,
  { rows, within }: Omit<Parents, "formPath">,
): Promise<Row[]> {
  const formPath = topLevel(context, form);
  const linesForm = { ...context.catalog.subform(formPath.form, subform), expandable: expands };
  const lines: Row[][] = [];
  for await (const family of readChildren(context, { formPath, rows, within }, linesForm, listedFields(linesForm))) {
    if (family.shortfall) throw notWhole(linesForm);
    const above = Object.fromEntries(link.map(([own, line]) => [line, family.parent[own] ?? null]));
    lines.push(family.children.map((child) => ({ ...child, ...above })));
  }
  return lines.flat();
}

/** The lines of these documents in their flat form. The filters start together, and so can go as one batch. */
export async function readFlatLines(
  context: QueryContext,
  { table, link: [[own, field] = ["", ""]] }: LinesLocation,
  documents: readonly Row[],
): Promise<Row[]> {
  const all = documents.map((row) => row[own] ?? "").sort((a, b) => (a < b ? -1 : 1));
  const filters: Condition[][] = [];
  while (all.length > 0) {
    const values = all.splice(0, DOCUMENTS_PER_FILTER);
    const range: Condition[] = [
      { field, op: "ge", value: values[0] },
      { field, op: "le", value: values.at(-1) },
    ];
    filters.push([...range, { field, op: "in", values }]);
  }
  return (await Promise.all(filters.map((where) => readRows(context, table, where)))).flat();
}

/** Every read through it asks only for the rows that changed after this time. */
export function changedSince(context: QueryContext, time: number): QueryContext {
  const { erp } = context;
  const since = `$since=${new Date(time).toISOString().slice(0, 19)}Z`;
  const read: typeof erp.read = (request, options) =>
    erp.read({ ...request, path: `${request.path}&${since}` }, options);
  return { ...context, erp: { ...erp, read } };
}
