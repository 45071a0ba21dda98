import type { Catalog, Located } from "@/lib/catalog/catalog";
import type { Field, Form } from "@/lib/catalog/form";
import { fieldOf, locate } from "@/lib/catalog/locate";
import { isNumeric, isTemporal } from "@/lib/catalog/values";
import { Failure } from "@/lib/failure";
import { type Criteria, criteriaOf } from "./criteria";
import { fieldNames } from "./page";
import type { Condition, Selection } from "./query";
import type { Fn, Grouping, Measure, Period } from "./tally";

/** A field of the form's lines is named through its subform: ORDERITEMS_SUBFORM.QPRICE. */
export interface AggregateQuery extends Selection {
  group_by?: { field: string; period?: Period }[];
  measures: { fn: Fn; field?: string }[];
  /** Keeps only the largest groups, by the first measure. */
  top?: number;
}

export interface AggregatePlan {
  place: Located;
  /** What can be decided from the form's own row, before its lines are read. */
  own: Criteria;
  select: string[];
  lines?: {
    subform: Form;
    select: string[];
    /** Each name that the query uses for a line's column, with the column. */
    columns: [string, string][];
    /** For the form's row and one line together. */
    criteria: Criteria;
  };
  groupings: Grouping[];
  measures: Measure[];
  /** The column that holds the currency of the amounts being added. */
  currency?: string;
}

const isOfLine = (name: string | undefined): boolean => name?.includes(".") ?? false;

function invalid(message: string, hint: string): Failure {
  return new Failure("invalid_input", message, hint);
}

function linesOf(
  catalog: Catalog,
  form: Form,
  names: readonly string[],
): { subform: Form; fields: Field[]; columns: [string, string][] } | undefined {
  const used = [...new Set(names.filter(isOfLine))].map((name) => {
    const dot = name.indexOf(".");
    const subform = catalog.subform(form, name.slice(0, dot));
    return { name, subform, field: fieldOf(subform, name.slice(dot + 1)) };
  });
  const subform = used[0]?.subform;
  if (!subform) return undefined;
  if (used.some((use) => use.subform.name !== subform.name)) {
    throw invalid("One call can total the lines of one subform only.", "Make a call for each subform.");
  }
  return {
    subform,
    fields: used.map(({ name, field }) => ({ ...field, name })),
    columns: used.map(({ name, field }) => [name, field.name]),
  };
}

function groupingOf(form: Form, { field: name, period }: { field: string; period?: Period }): Grouping {
  const field = fieldOf(form, name);
  if (period && !isTemporal(field))
    throw invalid(`${name} is not a date, so it has no ${period}.`, "Leave the period out.");
  return { field, period };
}

function measureOf(form: Form, { fn, field: name }: AggregateQuery["measures"][number], countsLines: boolean): Measure {
  if (name === undefined) {
    if (fn !== "count")
      throw invalid(`The measure ${fn} needs a field.`, 'For example {"fn":"sum","field":"TOTPRICE"}.');
    return { name: fn, fn, oncePerRow: !countsLines };
  }
  const field = fieldOf(form, name);
  if ((fn === "sum" || fn === "avg") && !isNumeric(field)) {
    throw invalid(
      `${name} is of type ${field.type}, so it has no ${fn}.`,
      "Name a number field; describe_form gives the types.",
    );
  }
  return { name: `${fn}_${name}`, fn, field, oncePerRow: !isOfLine(name) };
}

/** The schema does not mark amounts or currencies. Priority calls a document's currency CODE, of three characters. */
function currencyOf(form: Form, measures: readonly Measure[]): string | undefined {
  const addsAmounts = measures.some(
    ({ fn, field }) =>
      fn !== "count" && field?.type === "decimal" && !/QUANT|BALANCE$|PERCENT|WEIGHT|VOLUME/.test(field.name),
  );
  const column = form.fields.find(({ name, maxLength }) => name === "CODE" && maxLength === 3);
  return addsAmounts ? column?.name : undefined;
}

export function planAggregate(catalog: Catalog, query: AggregateQuery): AggregatePlan {
  const { where = [], any_of = [], group_by = [] } = query;
  const place = locate(catalog, query);
  const shown = [...group_by, ...query.measures].flatMap(({ field }) => field ?? []);
  const names = [...shown, ...[...where, ...any_of].map(({ field }) => field)];
  const lines = linesOf(catalog, place.form, names);
  const joined = { ...place.form, fields: [...place.form.fields, ...(lines?.fields ?? [])] };

  const groupings = group_by.map((grouping) => groupingOf(joined, grouping));
  if (new Set(group_by.map(({ field }) => field)).size < group_by.length) {
    throw invalid("group_by names a field twice.", "Name it once, with the shortest period that you need.");
  }
  const measures = query.measures.map((measure) => measureOf(joined, measure, shown.some(isOfLine)));
  const currency = currencyOf(place.form, measures);
  const isOwn = ({ field }: Condition): boolean => !isOfLine(field);
  return {
    place,
    own: criteriaOf(place.form, { where: where.filter(isOwn), any_of: any_of.every(isOwn) ? any_of : [] }),
    select: fieldNames(place.form, [...names.filter((name) => !isOfLine(name)), ...(currency ? [currency] : [])]),
    lines: lines && {
      subform: lines.subform,
      select: fieldNames(
        lines.subform,
        lines.columns.map(([, column]) => column),
      ),
      columns: lines.columns,
      criteria: criteriaOf(joined, { where, any_of }),
    },
    groupings,
    measures,
    currency: groupings.some(({ field }) => field.name === currency) ? undefined : currency,
  };
}
