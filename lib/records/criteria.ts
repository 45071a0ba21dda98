import type { Row } from "@/lib/catalog/address";
import type { Form } from "@/lib/catalog/form";
import { fieldOf } from "@/lib/catalog/locate";
import { allOf, anyOf, type Filter } from "@/lib/odata/filter";
import { checkOf } from "./condition";
import type { Condition, Selection } from "./query";

/** A selection's conditions, checked against the schema. */
export interface Criteria {
  matches(row: Row): boolean;
  /** Keeps every matching row, and perhaps others. */
  filter: Filter;
  /** Whether some condition is missing from the filter, so that many rows may have to be read for each match. */
  sifts: boolean;
  /** The columns that `matches` reads. */
  fields: string[];
}

// Priority answers 404 to a long URL. What does not fit is checked only here.
const MAX_FILTER_LENGTH = 900;
const MAX_FILTER_TERMS = 24;

function fits(filter: string): boolean {
  return (
    encodeURIComponent(filter).length <= MAX_FILTER_LENGTH && filter.split(/ or | and /).length <= MAX_FILTER_TERMS
  );
}

export function criteriaOf(form: Form, { where = [], any_of = [] }: Pick<Selection, "where" | "any_of">): Criteria {
  const compile = (condition: Condition): { name: string } & ReturnType<typeof checkOf> => ({
    name: condition.field,
    ...checkOf(fieldOf(form, condition.field), condition),
  });
  const all = where.map(compile);
  const any = any_of.map(compile);
  const parts = all.map(({ filter }) => filter);
  if (any.length > 0) parts.push(anyOf(...any.map(({ filter }) => filter)));

  let filter: Filter;
  let sifts = false;
  for (const part of parts) {
    const longer = part && allOf(filter, part);
    if (longer && fits(longer)) filter = longer;
    else sifts = true;
  }
  return {
    matches: (row) =>
      all.every(({ name, test }) => test(row[name])) &&
      (any.length === 0 || any.some(({ name, test }) => test(row[name]))),
    filter,
    sifts,
    fields: [...all, ...any].map(({ name }) => name),
  };
}
