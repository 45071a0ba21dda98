import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Field, Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { isNumeric, isTemporal } from "@/lib/core/catalog/values";
import { Failure } from "@/lib/core/errors/failure";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { fieldNames } from "./page";
import type { Selection } from "./query";
import { isLineField, planSelection, type SelectionPlan } from "./selection-plan";
import type { Fn, Grouping, Measure, Period } from "./tally";

/** A field of the form's lines is named through its subform: ORDERITEMS_SUBFORM.QPRICE. */
export interface AggregateQuery extends Selection {
  group_by?: { field: string; period?: Period }[];
  measures: { fn: Fn; field?: string }[];
  /** Keeps only the largest groups, by the first measure. */
  top?: number;
}

export interface AggregatePlan extends SelectionPlan {
  select: string[];
  groupings: Grouping[];
  measures: Measure[];
  /** The column that holds the currency of the amounts being added. */
  currency?: string;
}

function invalid(localizedMessage: Localized, hint: string): Failure {
  return new Failure("invalid_input", localizedMessage, hint);
}

function planGrouping(form: Form, { field: name, period }: { field: string; period?: Period }): Grouping {
  const field = getField(form, name);
  if (period && !isTemporal(field))
    throw invalid(localize("errors.notADate", { field: name, period }), "Leave the period out.");
  return { field, period };
}

function planMeasure(
  form: Form,
  { fn, field: name }: AggregateQuery["measures"][number],
  countsLines: boolean,
): Measure {
  if (name === undefined) {
    if (fn !== "count")
      throw invalid(localize("errors.measureNeedsField", { fn }), 'For example {"fn":"sum","field":"TOTPRICE"}.');
    return { name: fn, fn, oncePerRow: !countsLines };
  }
  const field = getField(form, name);
  if ((fn === "sum" || fn === "avg") && !isNumeric(field)) {
    throw invalid(
      localize("errors.notANumber", { field: name, type: field.type, fn }),
      "Name a number field; describe_form gives the types.",
    );
  }
  return { name: `${fn}_${name}`, fn, field, oncePerRow: !isLineField(name) };
}

/** The schema does not mark amounts or currencies. Priority calls a document's currency CODE, of three characters. */
export function findCurrencyField(form: Form, added: readonly Field[]): string | undefined {
  const addsAmounts = added.some(
    ({ type, name }) => type === "decimal" && !/QUANT|BALANCE$|PERCENT|WEIGHT|VOLUME/.test(name),
  );
  const column = form.fields.find(({ name, maxLength }) => name === "CODE" && maxLength === 3);
  return addsAmounts ? column?.name : undefined;
}

export function planAggregate(catalog: Catalog, query: AggregateQuery): AggregatePlan {
  const { group_by = [] } = query;
  const shown = [...group_by, ...query.measures].flatMap(({ field }) => field ?? []);
  const selection = planSelection(catalog, query, shown);
  const { formPath, joined } = selection;

  const groupings = group_by.map((grouping) => planGrouping(joined, grouping));
  if (new Set(group_by.map(({ field }) => field)).size < group_by.length) {
    throw invalid(localize("errors.groupedTwice"), "Name it once, with the shortest period that you need.");
  }
  const measures = query.measures.map((measure) => planMeasure(joined, measure, shown.some(isLineField)));
  const added = measures.flatMap(({ fn, field }) => (fn !== "count" && field) || []);
  const currency = findCurrencyField(formPath.form, added);
  return {
    ...selection,
    select: fieldNames(formPath.form, [...selection.fields, ...(currency ? [currency] : [])]),
    groupings,
    measures,
    currency: groupings.some(({ field }) => field.name === currency) ? undefined : currency,
  };
}
