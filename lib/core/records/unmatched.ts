import { FILE_FIELD } from "@/lib/core/catalog/content";
import { isFlag, readFlag } from "@/lib/core/catalog/flag";
import type { Field } from "@/lib/core/catalog/form";
import { getField, toFormPath } from "@/lib/core/catalog/locate";
import { fitsUrl } from "@/lib/core/odata/filter";
import { plantedSigns } from "@/lib/core/text/planted";
import { compileCondition } from "./condition";
import { nearValues } from "./near-values";
import { openPage } from "./page";
import type { Condition, Operator, Page, RowsQuery, Selection, Unmatched } from "./query";
import { fetchRows, type QueryContext } from "./query-context";
import { isLineField, planSelection, type SelectionPlan } from "./selection-plan";
import { readDistinct, sideRead } from "./side-read";

const SEARCHES: Operator[] = ["eq", "in", "starts_with", "contains", "like"];
const MOST_CONDITIONS = 3;
const MOST_TEXTS = 5;
/** For the values of one field: about 8,000 rows at the usual cap. */
const SAMPLE_CALLS = 5;
const MOST_ROUNDS = 3;
/** A field with no more values than this is a list of choices, and all of them are given. */
const SHORT_LIST = 20;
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
  { place, joined }: SelectionPlan,
  condition: Condition,
): Promise<string[]> {
  const { field } = condition;
  const pattern: Condition = { field, op: "like", value: `${searchTexts(condition)[0]}*` };
  if (isLineField(field) || !compileCondition(getField(joined, field), pattern).filter) return [];
  return (await readDistinct(queryContext, { ...toFormPath(place), where: [pattern] }, field, 2)).values;
}

/** The values of a condition's field, as far as a few calls reach. */
async function readValues(
  queryContext: QueryContext,
  plan: SelectionPlan,
  condition: Condition,
  narrowed: Condition[],
): Promise<{ values: string[]; exact: boolean }> {
  const { field } = condition;
  const read = (where: Condition[], calls: number): ReturnType<typeof readDistinct> =>
    readDistinct(
      queryContext,
      { ...toFormPath(plan.place), where: [{ field, op: "not_empty" }, ...where] },
      field,
      calls,
    );
  let { values, exact } = await read(narrowed, SAMPLE_CALLS);
  // The first rows of a long form are old, and all closed. Its other statuses are found by leaving out the known ones.
  for (let round = 0; round < MOST_ROUNDS && !exact && values.length <= SHORT_LIST && !isLineField(field); round++) {
    const others = await read(
      values.map((value) => ({ field, op: "ne", value })),
      2,
    );
    values = [...values, ...others.values];
    ({ exact } = others);
  }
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
  const { place, joined } = plan;
  const { field } = condition;
  const { test, filter } = compileCondition(getField(joined, field), condition);
  let absent = isAlone;
  if (!isAlone && filter && fitsUrl(filter) && !isLineField(field)) {
    const rows = await fetchRows(queryContext, place, { filter, select: [field], top: SHORT_LIST });
    if (rows.some((row) => test(row[field]))) return undefined;
    absent = rows.length === 0;
  }
  // Lines cost a call for every hundred rows, so only those of the rows that were asked about are looked at.
  const narrowed = isLineField(field) ? where.filter((other) => !isLineField(other.field)) : [];
  const sample = await readValues(queryContext, plan, condition, narrowed);
  const seen = sample.values;
  if (!isAlone && seen.some(test)) return undefined;
  if (narrowed.length > 0 && seen.length === 0) return undefined;

  const plain = seen.filter((value) => value.length <= LONGEST_VALUE);
  const near = nearValues(searchTexts(condition), plain).slice(0, MOST_NEAR);
  const all = seen.length <= SHORT_LIST && plain.length === seen.length;
  // These are quoted in a warning, which a model trusts more than a row.
  const values = [...new Set([...near, ...(all ? plain : [])])].filter((value) => plantedSigns(value).length === 0);
  const exact = sample.exact && narrowed.length === 0;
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

/** A page for a person, who is told why it is empty if `explain` is set. */
export async function readExplainedPage(
  queryContext: QueryContext,
  query: RowsQuery & { explain?: boolean },
): Promise<Page> {
  const { rows, isEmpty, close } = await openPage(queryContext, query);
  const unmatched = isEmpty && query.explain ? await findUnmatched(queryContext, query) : undefined;
  return { rows, ...close(rows.length), unmatched };
}
