import type { Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { allOf, anyOf, type Filter, fitsUrl } from "@/lib/core/odata/filter";
import { compileCondition } from "./condition";
import type { Condition, Selection } from "./query";
import { checkHasLimitFields, readLimit } from "./row-limit";

export interface RowCheck {
  matches(row: Row): boolean;
  /** Keeps every matching row, and perhaps others. */
  filter: Filter;
}

/** A selection's conditions, checked against the schema, and those of the form's row limit. */
export interface Criteria extends RowCheck {
  /** Whether some condition is missing from the filter, so that many rows may have to be read for each match. */
  sifts: boolean;
  /** Where a list of alternatives is too long for one URL: filters that each hold a piece of it. Otherwise empty. */
  pieces: RowCheck[];
}

/** Beyond this, reading the form once is likely to cost fewer calls. */
const MOST_ALTERNATIVES = 1000;
/** A list is not split where the other conditions leave it less of the URL than this. */
const LEAST_SHARE = 1 / 3;
/** How many lists are split to find the one with the fewest pieces. */
const MOST_TRIED = 5;

function compile(form: Form, condition: Condition): RowCheck {
  const { test, filter } = compileCondition(getField(form, condition.field), condition);
  return { matches: (row) => test(row[condition.field]), filter };
}

function either(checks: RowCheck[]): RowCheck {
  if (checks.length === 1 && checks[0]) return checks[0];
  return {
    matches: (row) => checks.some(({ matches }) => matches(row)),
    filter: anyOf(...checks.map(({ filter }) => filter)),
  };
}

/** Conditions of which one must hold, in pieces that each fit a URL beside `base`. Empty where that cannot be done. */
function splitAlternatives(form: Form, base: Filter, conditions: Condition[]): RowCheck[] {
  if (conditions.reduce((sum, { values }) => sum + (values?.length ?? 1), 0) > MOST_ALTERNATIVES) return [];
  const alternatives = conditions
    .flatMap(({ field, values, ...rest }): Condition[] =>
      values?.length ? [...new Set(values)].map((value) => ({ field, op: "eq", value })) : [{ field, ...rest }],
    )
    .map((condition) => compile(form, condition));
  const fits = (checks: RowCheck[]): boolean => fitsUrl(allOf(base, either(checks).filter));
  if (alternatives.some((one) => !one.filter || !fits([one]))) return [];
  const pieces: RowCheck[][] = [];
  for (const one of alternatives) {
    const piece = pieces.at(-1);
    if (piece && fits([...piece, one])) piece.push(one);
    else pieces.push([one]);
  }
  return pieces.map(either).map(({ matches, filter }) => ({ matches, filter: allOf(base, filter) }));
}

export function compileCriteria(
  form: Form,
  { where = [], any_of = [] }: Pick<Selection, "where" | "any_of">,
): Criteria {
  // Conditions on one field are tested in turn, so that its value is folded once.
  const byField = (conditions: Condition[]): Condition[] =>
    conditions.toSorted((a, b) => a.field.localeCompare(b.field));
  const limit = readLimit(form);
  const groups = [
    ...limit.where.map((condition) => ({ form: limit.form, conditions: [condition] })),
    ...where.map((condition) => ({ form, conditions: [condition] })),
    ...(any_of.length > 0 ? [{ form, conditions: any_of }] : []),
  ];
  const parts = groups.map(({ form, conditions }) => ({
    form,
    conditions,
    ...either(byField(conditions).map((condition) => compile(form, condition))),
  }));

  let filter: Filter;
  const unsent: typeof groups = [];
  for (const part of parts) {
    const longer = part.filter && allOf(filter, part.filter);
    if (longer && fitsUrl(longer)) filter = longer;
    else unsent.push(part);
  }
  const splits = fitsUrl(filter, 1 - LEAST_SHARE)
    ? unsent.slice(0, MOST_TRIED).map((one) => splitAlternatives(one.form, filter, one.conditions))
    : [];
  const [pieces = []] = splits.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  function matches(row: Row): boolean {
    checkHasLimitFields(form, row);
    return parts.every((part) => part.matches(row));
  }
  return { matches, filter, sifts: unsent.length > 0, pieces };
}
