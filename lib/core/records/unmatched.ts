import { FILE_FIELD } from "@/lib/core/catalog/content";
import { isFlag, readFlag } from "@/lib/core/catalog/flag";
import type { Field } from "@/lib/core/catalog/form";
import { formAt, getField, toFormPath } from "@/lib/core/catalog/locate";
import { fitsUrl } from "@/lib/core/odata/filter";
import { visibleText } from "@/lib/core/text/invisible";
import { plantedSigns } from "@/lib/core/text/planted";
import { compileCondition } from "./condition";
import { nearValues } from "./near-values";
import { openPage } from "./page";
import type { Condition, Operator, Page, RowsQuery, Selection, Unmatched } from "./query";
import { fetchRows, type QueryContext } from "./query-context";
import { isLineField, planSelection, type SelectionPlan } from "./selection-plan";
import { readDistinct, readFieldValues, SHORT_LIST, sideRead } from "./side-read";
import { knownStatuses, rememberStatuses } from "./statuses";

const SEARCHES: Operator[] = ["eq", "in", "starts_with", "contains", "like"];
const MOST_CONDITIONS = 3;
const MOST_TEXTS = 5;
/** For the values of one field: about 8,000 rows at the usual cap. */
const SAMPLE_CALLS = 5;
const MOST_NEAR = 5;
const LONGEST_VALUE = 120;

function searchTexts({ value, values }: Condition): string[] {
  return (values?.length ? values : [value ?? ""]).slice(0, MOST_TEXTS).map(String).filter(Boolean);
}

function canBeMisspelt(field: Field, condition: Condition): boolean {
  if (field.type !== "text" || field.name.endsWith(FILE_FIELD) || !SEARCHES.includes(condition.op)) return false;
  return searchTexts(condition).some((text) => !(isFlag(field) && readFlag(text)));
}

/** The values that differ from what was written only in case or in marks, which a few ranges find on any size of form. */
async function readOtherSpellings(
  queryContext: QueryContext,
  { formPath, joined }: SelectionPlan,
  condition: Condition,
): Promise<string[]> {
  const { field } = condition;
  const pattern: Condition = { field, op: "like", value: `${searchTexts(condition)[0]}*` };
  if (isLineField(field) || !compileCondition(getField(joined, field), pattern).filter) return [];
  return (await readDistinct(queryContext, { ...toFormPath(formPath), where: [pattern] }, field, 2)).values;
}

/** The values of a condition's field, as far as a few calls reach. */
async function readValues(
  queryContext: QueryContext,
  plan: SelectionPlan,
  condition: Condition,
  narrowed: Condition[],
): Promise<{ values: string[]; exact: boolean }> {
  const { field } = condition;
  const { values, exact } = await readFieldValues(
    queryContext,
    { ...toFormPath(plan.formPath), where: narrowed },
    field,
    SAMPLE_CALLS,
  );
  const spellings = exact ? [] : await readOtherSpellings(queryContext, plan, condition);
  return { values: [...new Set([...values, ...spellings])], exact };
}

/** `isAlone` says that the empty answer itself showed that no row meets this condition. */
async function explain(
  queryContext: QueryContext,
  plan: SelectionPlan,
  { where = [] }: Selection,
  condition: Condition,
  isAlone: boolean,
): Promise<Unmatched | undefined> {
  const { formPath, joined } = plan;
  const { field } = condition;
  const { test, filter } = compileCondition(getField(joined, field), condition);
  let absent = isAlone;
  // This look at the whole form would tell whether a row outside a limit has the value.
  if (!isAlone && filter && fitsUrl(filter) && !isLineField(field) && !formPath.form.rowLimit) {
    const rows = await fetchRows(queryContext, formPath, { filter, select: [field], top: SHORT_LIST });
    if (rows.some((row) => test(row[field]))) return undefined;
    absent = rows.length === 0;
  }
  // Lines cost a call for every hundred rows, so only those of the rows that were asked about are looked at.
  const narrowed = isLineField(field) ? where.filter((other) => !isLineField(other.field)) : [];
  const sample = await readValues(queryContext, plan, condition, narrowed);
  const seen = sample.values;
  const exact = sample.exact && narrowed.length === 0;
  if (exact && formPath.parents.length === 0) rememberStatuses(queryContext.catalog, formPath.form, field, seen);
  if (!isAlone && seen.some(test)) return undefined;
  if (narrowed.length > 0 && seen.length === 0) return undefined;

  const plain = seen.filter((value) => value.length <= LONGEST_VALUE);
  const near = nearValues(searchTexts(condition), plain).slice(0, MOST_NEAR);
  const all = seen.length <= SHORT_LIST && plain.length === seen.length;
  // These are quoted in a warning, which a model trusts more than a row.
  const values = [...new Set([...near, ...(all ? plain : [])])].filter((value) => plantedSigns(value).length === 0);
  return { condition, absent: absent || exact, values, all: all && exact && values.length === seen.length };
}

/**
 * Finds the conditions on text that explain why a selection is empty. It reads only the fields that they name, in the
 * same form and through the same catalogue, so it shows nothing that the question itself could not have.
 */
export async function findUnmatched(queryContext: QueryContext, selection: Selection): Promise<Unmatched[]> {
  const { where = [], any_of = [] } = selection;
  const plan = planSelection(queryContext.catalog, selection);
  const isAlone = where.length + Math.min(any_of.length, 1) === 1;
  const suspects = [...where, ...any_of].filter((one) => canBeMisspelt(getField(plan.joined, one.field), one));
  const found: Unmatched[] = [];
  const waiting = suspects.slice(0, MOST_CONDITIONS);
  await sideRead(queryContext, async (limited) => {
    for (const condition of [...waiting]) {
      const unmatched = await explain(limited, plan, selection, condition, isAlone);
      if (unmatched) found.push(unmatched);
      waiting.shift();
    }
  });
  const unchecked = [...waiting, ...suspects.slice(MOST_CONDITIONS, MOST_CONDITIONS + 1)];
  return [...found, ...unchecked.map((condition) => ({ condition, absent: isAlone, values: [], all: false }))];
}

/**
 * Conditions that name a status which is not among those read lately. In `ne`, or beside good ones, it leaves the answer
 * wrong and not empty. This costs no call.
 */
export function findUnknownStatuses({ catalog }: QueryContext, selection: Selection): Unmatched[] {
  const { where = [], any_of = [] } = selection;
  const form = formAt(catalog, selection);
  // A misspelt `eq` that must hold empties the answer, which is explained from fresh rows.
  return [...where.filter(({ op }) => op !== "eq"), ...any_of].flatMap(({ field, op, value = "", values: list }) => {
    const known = ["eq", "ne", "in"].includes(op) ? knownStatuses(catalog, form, field) : undefined;
    if (!known) return [];
    const isKnown = (text: string): boolean => [text, visibleText(text)].some((one) => !one || known.includes(one));
    const unknown = (list?.length ? list : [value]).map(String).filter((text) => !isKnown(text));
    if (unknown.length === 0) return [];
    const values = [...new Set([...nearValues(unknown, known), ...known])].filter(
      (one) => plantedSigns(one).length === 0,
    );
    return {
      condition: { field, op: "in", values: unknown },
      absent: false,
      values,
      all: values.length === known.length,
    };
  });
}

/** A page for a person, who is told why it is empty if `explain` is set. */
export async function readExplainedPage(
  queryContext: QueryContext,
  query: RowsQuery & { explain?: boolean },
): Promise<Page> {
  const { rows, isEmpty, close } = await openPage(queryContext, { ...query, omitWithheld: true });
  const unmatched = isEmpty && query.explain ? await findUnmatched(queryContext, query) : undefined;
  return { rows, ...close(rows.length), unmatched };
}
