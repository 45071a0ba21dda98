import { createCatalog } from "@/lib/core/catalog/catalog";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { findCurrencyField } from "@/lib/core/records/aggregate-plan";
import { isLineField } from "@/lib/core/records/selection-plan";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { EngineAnswer } from "./engine";
import type { QueryPlan } from "./plan";
import { listNodes, type SqlNames } from "./sql-names";
import { findColumnName } from "./sql-scope";
import { columnName, findSubform, type TablePlan } from "./table";

// SQL can be run exactly, and still answer another question than the one that was meant.

const ADDS_UP = /^(sum|fsum|avg|mean)$/;

/** For each sum or average, the columns that it adds. */
function listSummed({ root }: SqlNames): string[][] {
  return listNodes(root)
    .filter(({ function_name }) => ADDS_UP.test(function_name?.toLowerCase() ?? ""))
    .map((call) => listNodes(call.arguments).flatMap((node) => findColumnName(node) ?? []));
}

function checkSums(catalog: LoadedCatalog, { table, columns }: TablePlan, names: SqlNames): Localized[] {
  const sums = listSummed(names).map((added) =>
    columns.filter(({ name }) => added.includes(columnName(name).toLowerCase())),
  );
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

function comparesText({ root }: SqlNames): boolean {
  return listNodes(root).some(
    (node) =>
      /^COMPARE_(EQUAL|IN)$/.test(`${node.type}`) &&
      listNodes(node).some(({ literal }) => literal?.kind === "STRING" && /\p{L}/u.test(literal.text)),
  );
}

/** No rows, or the one row that sums and counts give of none. */
export function isEmptyAnswer(rows: readonly unknown[][]): boolean {
  return rows.length <= 1 && rows.flat().every((cell) => cell === null || cell === 0);
}

/** A dataset knows which rows count, so sums are doubted only over the forms that the caller named. */
export function findPitfalls(
  catalog: LoadedCatalog,
  names: SqlNames,
  plan: QueryPlan,
  answer: EngineAnswer,
): Localized[] {
  if (isEmptyAnswer(answer.rows)) return comparesText(names) ? [localize("analysis.noTextMatched")] : [];
  return plan.reads.filter(({ name }) => plan.tables.has(name)).flatMap((read) => checkSums(catalog, read.plan, names));
}
