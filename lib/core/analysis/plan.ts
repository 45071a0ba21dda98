import { Failure } from "@/lib/core/errors/failure";
import type { Condition } from "@/lib/core/records/query";
import { readLimit } from "@/lib/core/records/row-limit";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import {
  type BoundDataset,
  bindDataset,
  buildDatasetSql,
  checkUse,
  type DatasetSql,
  findMissing,
  linkToDataset,
  linkToTable,
  type ReadableData,
} from "./dataset";
import type { Definitions, Proof } from "./definitions";
import type { RowsLink } from "./result";
import { columnName, findSubform, planTable, type Table, type TablePlan } from "./table";

/** A table that a query reads. Its `form` may also be a dataset. */
export interface NamedTable extends Table {
  name: string;
  hasStar?: boolean;
}

/** One reading of a form. */
export interface PlannedRead {
  /** In the engine. */
  name: string;
  plan: TablePlan;
  /** The rows that the answer is about, as against those that only lend it a name or a rate. */
  isMain: boolean;
}

/** A table as the query's SQL sees it. */
export interface PlannedTable {
  columns: string[];
  link(conditions: readonly Condition[]): RowsLink[];
  /** By column, another that decides its value and by which its rows are found. */
  follows?: Record<string, string | undefined>;
  /** Columns by which a dataset leaves out rows that its forms have. */
  alwaysLinked?: string[];
  /** Columns that tell its rows apart. */
  key?: string[];
}

/** All that a query needs read and built before its SQL runs. */
export interface QueryPlan {
  reads: PlannedRead[];
  datasets: DatasetSql[];
  tables: Map<string, PlannedTable>;
  counted: Localized[];
  /** Optional forms that cannot be read. */
  omitted: string[];
  /** The reading that names the company's currency. */
  currency?: PlannedRead;
}

export interface PlanContext extends ReadableData {
  definitions: Definitions;
  isProved(proof: Proof): Promise<boolean>;
}

const OWN_CURRENCY: Table = { form: "CURRENCIES", fields: ["CODE"], where: [{ field: "EXCH", op: "eq", value: 1 }] };

async function chooseSource(context: PlanContext, name: string, ways: BoundDataset[]): Promise<BoundDataset> {
  for (const way of ways)
    if (way.missing.length === 0 && (!way.proof || (await context.isProved(way.proof)))) return way;
  // A caller who lacks the value that their rows go by is told that, since it can be mended.
  for (const form of ways.flatMap(({ missing }) => missing))
    if (context.catalog.names.includes(form)) readLimit(context.catalog.form(form));
  const names = [
    ...new Set(ways.flatMap(({ missing, proof }) => (missing.length > 0 ? missing : (proof?.flat ?? [])))),
  ].join(", ");
  throw new Failure(
    "unsupported",
    `The dataset ${name} cannot give this here. It needs what is absent, closed for the API or not for this role: ${names}.`,
    "Tell the person what is missing. run_report with no name lists what can be used.",
    localize("analysis.unavailable", { names }),
  );
}

/** The screens see every row, so a link names the limits of the role that asked. */
function withRowLimits({ catalog }: ReadableData, link: RowsLink): RowsLink {
  const form = catalog.form(link.form);
  const lines = link.subform ? catalog.subform(form, link.subform) : undefined;
  if (!form.rowLimit && !lines?.rowLimit) return link;
  const ofLines = lines ? readLimit(lines).where : [];
  const limits = [
    ...readLimit(form).where,
    ...ofLines.map((one) => ({ ...one, field: `${link.subform}.${one.field}` })),
  ];
  return { ...link, where: [...limits, ...link.where] };
}

/** All the rows that a query's tables hold: in each form, those of the first table that reads it. */
export function listRowsRead({ tables }: QueryPlan): RowsLink[] {
  const links = [...tables.values()].flatMap(({ link }) => link([]));
  return links.filter((link) => link === links.find(({ form }) => form === link.form));
}

export async function planQuery(context: PlanContext, named: readonly NamedTable[]): Promise<QueryPlan> {
  const query: QueryPlan = { reads: [], datasets: [], tables: new Map(), counted: [], omitted: [] };
  function addRead(table: Table, isMain: boolean, name = `_${query.reads.length}`): PlannedRead {
    const read = { name, plan: planTable(context.catalog, table), isMain };
    query.reads.push(read);
    return read;
  }

  let hasMoney = false;
  for (const table of named) {
    const dataset = context.definitions.datasets.get(table.form);
    if (!dataset) {
      const { table: own, selection } = addRead(table, true, table.name).plan;
      const columns = own.fields.map(columnName);
      const fields = Object.fromEntries(table.fields.map((field) => [columnName(field), field]));
      const onField = (one: Condition): Condition => ({ ...one, field: fields[one.field] ?? one.field });
      const { key } = selection.formPath.form;
      query.tables.set(table.name, {
        columns,
        link: (conditions) => [withRowLimits(context, linkToTable(table, conditions.map(onField)))],
        key: key.length > 0 && !findSubform(table) && key.every((name) => columns.includes(name)) ? key : undefined,
      });
      continue;
    }
    checkUse(table.form, dataset, table);
    const bound = await chooseSource(context, table.form, bindDataset(context, dataset, table));
    const names = new Map(
      bound.tables.map(({ name, table, definition }) => [name, table && addRead(table, !!definition.narrowed_by).name]),
    );
    query.datasets.push(buildDatasetSql(table.name, bound, table, names));
    query.tables.set(table.name, {
      columns: bound.available,
      link: (conditions) => linkToDataset(bound, conditions).map((link) => withRowLimits(context, link)),
      key: dataset.key,
      follows: Object.fromEntries(Object.entries(dataset.columns).map(([name, { follows }]) => [name, follows])),
      alwaysLinked: bound.columns.filter((name) => dataset.columns[name]?.always_linked),
    });
    if (!query.counted.includes(dataset.counts)) query.counted.push(dataset.counts);
    query.omitted.push(...bound.omitted.filter((name) => !query.omitted.includes(name)));
    hasMoney ||= (table.hasStar ? bound.columns : table.fields).some((name) => dataset.columns[name]?.type === "money");
  }
  if (hasMoney && !findMissing(context, OWN_CURRENCY)) query.currency = addRead(OWN_CURRENCY, false);
  return query;
}
