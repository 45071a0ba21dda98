import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { FILE_FIELD, listedFields } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { allOf, compare } from "@/lib/core/odata/filter";
import { readChildren } from "@/lib/core/records/children";
import { compileCriteria } from "@/lib/core/records/criteria";
import { type MatchPosition, readMatches } from "@/lib/core/records/matches";
import type { Condition } from "@/lib/core/records/query";
import { fetchRows, identity, type QueryContext } from "@/lib/core/records/query-context";
import { localize } from "@/lib/core/text/localize";
import type { Lines, StoredColumn } from "./state";

/** With their range, as many as one filter holds. */
const DOCUMENTS_PER_FILTER = 20;
/** Their lines make about a page. */
const DOCUMENTS_PER_EXPAND = 500;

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
  const place = topLevel(context, form);
  const source = { place, criteria: compileCriteria(place.form, { where }), select: listedFields(place.form) };
  let rows: Row[] = [];
  let from: MatchPosition | undefined;
  do {
    const page = await readMatches(context, source, from);
    if (page.shortfall) throw notWhole(place.form);
    rows = rows.concat(page.rows);
    from = page.next;
  } while (from && rows.length <= most);
  return rows;
}

function withLink(link: Lines["link"], parent: Row, children: Row[]): Row[] {
  const above = Object.fromEntries(link.map(([own, line]) => [line, parent[own] ?? null]));
  return children.map((child) => ({ ...child, ...above }));
}

/** The lines under these rows, each with the columns that link it to its row. */
export async function readSubformLines(
  context: QueryContext,
  form: string,
  { subform, link }: Pick<Lines, "subform" | "link">,
  rows: readonly Row[],
): Promise<Row[]> {
  const place = topLevel(context, form);
  const linesForm = context.catalog.subform(place.form, subform);
  const lines: Row[][] = [];
  for await (const family of readChildren(context, { place, rows }, linesForm, listedFields(linesForm))) {
    if (family.shortfall) throw notWhole(linesForm);
    lines.push(withLink(link, family.parent, family.children));
  }
  return lines.flat();
}

/** The same by `$expand`, for rows that follow each other. A row whose lines may have been cut is read by itself. */
export async function readExpandedLines(
  context: QueryContext,
  name: string,
  lines: Lines,
  rows: readonly Row[],
): Promise<Row[]> {
  const place = topLevel(context, name);
  const { form } = place;
  const field = getField(form, form.key[0] ?? "");
  const expanding = withOption(context, `$expand=${lines.subform}`);
  const [found, doubtful]: [Row[][], Row[]] = [[], []];
  for (let start = 0; start < rows.length; start += DOCUMENTS_PER_EXPAND) {
    const some = rows.slice(start, start + DOCUMENTS_PER_EXPAND);
    const [first = null, last = null] = [some[0]?.[field.name], some.at(-1)?.[field.name]];
    const filter = allOf(compare(field, "ge", first), compare(field, "le", last));
    const answer = await fetchRows(expanding, place, { filter, select: form.key });
    const nested = new Map(answer.map((row): [string, unknown] => [identity(form, row), row[lines.subform]]));
    context.rowCap.saw(answer.length);
    for (const row of some) {
      const children = nested.get(identity(form, row));
      if (Array.isArray(children) && context.rowCap.spares(children.length))
        found.push(withLink(lines.link, row, children));
      else doubtful.push(row);
    }
  }
  return [...found.flat(), ...(await readSubformLines(context, name, lines, doubtful))];
}

/** The lines of these documents in their flat form. The filters start together, and so can go as one batch. */
export async function readFlatLines(
  context: QueryContext,
  { table, link: [[own, field] = ["", ""]] }: Lines,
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

/** Every read through it has this option too. */
function withOption(context: QueryContext, option: string): QueryContext {
  const { erp } = context;
  const read: typeof erp.read = (request, options) =>
    erp.read({ ...request, path: `${request.path}&${option}` }, options);
  return { ...context, erp: { ...erp, read } };
}

/** Every read through it asks only for the rows that changed after this time. */
export function changedSince(context: QueryContext, time: number): QueryContext {
  return withOption(context, `$since=${new Date(time).toISOString().slice(0, 19)}Z`);
}
