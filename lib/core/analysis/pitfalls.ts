import { createCatalog } from "@/lib/core/catalog/catalog";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { findCurrencyField } from "@/lib/core/records/aggregate-plan";
import { isLineField } from "@/lib/core/records/selection-plan";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Report } from "./definitions";
import type { EngineAnswer } from "./engine";
import type { Params } from "./params";
import type { NamedTable, QueryPlan } from "./plan";
import { listNodes, type SqlNames, type SyntaxNode } from "./sql-names";
import { type FromItem, findColumnName, readScope, type SelectScope, type Subquery } from "./sql-scope";
import { columnName, findSubform, type TablePlan } from "./table";

// SQL can be run exactly, and still answer another question than the one that was meant.

const ADDS_UP = /^(sum|fsum|avg|mean)$/;
const MATCHES_TEXT = /^(~~\*?|contains|starts_with)$/;

function listSums(tree: unknown): SyntaxNode[] {
  return listNodes(tree).filter(({ function_name }) => ADDS_UP.test(function_name?.toLowerCase() ?? ""));
}

function checkSums(catalog: LoadedCatalog, { table, columns }: TablePlan, names: SqlNames): Localized[] {
  const sums = listSums(names.root).map((sum) => {
    const added = listNodes(sum.arguments).map(findColumnName);
    return columns.filter(({ name }) => added.includes(columnName(name).toLowerCase()));
  });
  if (sums.flat().length === 0) return [];
  const perDocument = sums.filter((fields) => !fields.some(({ name }) => isLineField(name))).flat();
  const repeated = findSubform(table) ? perDocument.filter(({ type }) => type === "decimal") : [];
  // A currency that the role cannot see is mixed all the same.
  const currency = findCurrencyField(createCatalog(catalog.schema).form(table.form), sums.flat());
  const conditions = [...(table.where ?? []), ...(table.any_of ?? [])];
  const mixes =
    currency && !names.columns.has(currency.toLowerCase()) && !conditions.some(({ field }) => field === currency);
  return [
    ...[...new Set(repeated)].map((field) => localize("analysis.repeatedPerLine", { field: nameOrLabel(field) })),
    ...(mixes ? [localize("analysis.mayMixCurrencies", { form: nameOrLabel(catalog.form(table.form)) })] : []),
  ];
}

/** Whether each row of the others meets at most one row of this source. Of a query inside, that is not asked. */
function isJoinedByKey({ select, joins, listUses }: SelectScope, source: FromItem): boolean {
  const conditions = [select.where_clause, ...joins.map(({ node }) => node.condition)];
  const compared = listUses(listNodes(conditions).filter(({ type }) => type === "COMPARE_EQUAL"));
  const isCompared = (column: string): boolean =>
    compared.some((use) => use.source === source && use.column === column) ||
    joins.some(({ node }) => node.using_columns?.some((name) => name.toLowerCase() === column.toLowerCase()));
  const onlyFilters = joins.some(({ node, right }) => /SEMI|ANTI/.test(`${node.join_type}`) && right.includes(source));
  return !source.table || onlyFilters || (source.table.key?.every(isCompared) ?? false);
}

/** A sum over one table counts a row again for each row of another table that is joined to it. */
function checkJoins(query: Subquery, plan: QueryPlan): Localized[] {
  const scope = readScope(query, plan.tables);
  if (!scope) return [];
  const many = scope.sources.filter((source) => !isJoinedByKey(scope, source));
  const own = listSums(scope.select.select_list).flatMap((sum) => {
    const uses = scope.listUses(sum.arguments);
    const other = many.find((source) => uses.every((use) => use.source && use.source !== source));
    return uses[0] && other ? localize("analysis.repeatedByJoin", { column: uses[0].column, table: other.alias }) : [];
  });
  return [...own, ...scope.sources.flatMap((source) => (source.query ? checkJoins(source.query, plan) : []))];
}

const hasLetters = (value: unknown): boolean => typeof value === "string" && /\p{L}/u.test(value);

function comparesText({ root }: SqlNames): boolean {
  return listNodes(root).some(
    (node) =>
      (/^COMPARE_(EQUAL|IN)$/.test(`${node.type}`) || MATCHES_TEXT.test(`${node.function_name}`)) &&
      listNodes(node).some(({ literal }) => literal?.kind === "STRING" && hasLetters(literal.text)),
  );
}

/** No rows, or the one row that sums and counts give of none. */
export function isEmptyAnswer(rows: readonly unknown[][]): boolean {
  return rows.length <= 1 && rows.flat().every((cell) => cell === null || cell === 0);
}

export function findSqlPitfalls(
  catalog: LoadedCatalog,
  names: SqlNames,
  tables: readonly NamedTable[],
  plan: QueryPlan,
  answer: EngineAnswer,
): Localized[] {
  // A dataset knows which of its rows count, and a form's conditions are explained from its rows.
  const forms = plan.reads.filter(({ name }) => plan.tables.has(name));
  const datasets = tables.filter((table) => !forms.some(({ name }) => name === table.name));
  if (isEmptyAnswer(answer.rows)) {
    const conditions = datasets.flatMap(({ where = [], any_of = [] }) => [...where, ...any_of]);
    const values = conditions.flatMap(({ value, values = [] }) => [value, ...values]);
    return comparesText(names) || values.some(hasLetters) ? [localize("analysis.noTextMatched")] : [];
  }
  const found = [
    ...forms.flatMap((read) => checkSums(catalog, read.plan, names)),
    ...checkJoins({ select: names.root, ctes: new Map() }, plan),
  ];
  return [...new Map(found.map((text) => [text.en, text])).values()];
}

/** A report fills its months with zeros also for a customer's number that is a name, or mistyped. */
export function findReportPitfalls(report: Report, given: Params, { rows }: EngineAnswer): Localized[] {
  if (rows.flat().some((cell) => typeof cell === "number" && cell !== 0)) return [];
  return Object.entries(report.params ?? {}).flatMap(([name, { label, type, choices }]) => {
    const value = given[name];
    return value && type === "text" && !choices ? localize("analysis.nothingForValue", { label, value }) : [];
  });
}
