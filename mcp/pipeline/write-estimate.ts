import { z } from "zod";
import type { FormPath } from "@/lib/core/catalog/address";
import { createCatalog, withoutSuffix } from "@/lib/core/catalog/catalog";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import { hasField } from "@/lib/core/catalog/locate";
import { limitRows } from "@/lib/core/policy/limit-rows";
import { isNarrowed, limitsRows } from "@/lib/core/policy/roles";
import { findDocumentKind } from "@/lib/core/writes/preview/estimate";
import { type Estimate, estimatedLine, estimateSchema } from "@/lib/core/writes/preview/preview";
import { findForm } from "@/lib/core/writes/preview/read-source";
import * as sources from "@/lib/core/writes/preview/sources";
import type { Write } from "@/lib/core/writes/write";
import type { ToolContext } from "./tool-context";

type Source = sources.PreviewSource;

const MOST_LINES = 50;
const amount = z.number().optional();

export const estimateResult = z.object({
  total: amount.describe("The document's total after the write, with VAT. Missing if it could not be worked out"),
  currency: z.string(),
  before_vat: amount,
  previous_total: amount,
  lines: z.array(estimatedLine.omit({ short: true, usualPrice: true })).optional(),
  credit: estimateSchema.shape.credit,
});

const GAPS: Record<NonNullable<Estimate["gap"]>, string> = {
  price: "no price was found for some lines",
  vat: "the rate of VAT could not be read",
  indirect: "Priority will work the prices out from another field or document",
  currency: "the document's currency is not known, or differs from that of its prices",
};

/** The columns that each part of an estimate tells of. A document's own VAT shows its rate, so that adds none. */
function sourcesBehind({
  parents,
  form,
}: FormPath): Record<"total" | "prices" | "rates" | "credit" | "stock", Source[]> | undefined {
  const path = [...parents.map((step) => step.form), form].map(withoutSuffix);
  const kind = findDocumentKind(path);
  if (!kind) return undefined;
  const [top = ""] = path;
  const named = (names: string[]): Source["columns"] => Object.fromEntries(names.map((name) => [name, name]));
  const lists = kind.sells ? [sources.SPECIAL_PRICES, sources.CUSTOMER_LISTS, sources.LIST_PRICES] : [];
  return {
    total: [
      { path: [top], columns: named(sources.HEADER_MONEY) },
      { path: [top, kind.lines], columns: named(sources.LINE_MONEY) },
    ],
    prices: [kind.partPrice, ...lists],
    rates: [sources.EXCHANGE_RATES],
    credit: kind.sells ? sources.CREDIT : [],
    stock: [sources.STOCKED_PARTS, ...sources.STOCK],
  };
}

/** Whether the caller sees every one of these columns that the tenant has. */
function seesAll({ profile, catalog, caller }: ToolContext, list: Source[]): boolean {
  if (!isNarrowed(caller.role) && !profile.forms) return true;
  const whole = createCatalog(catalog.schema);
  return list.every(({ path, alsoAt = path, columns }) => {
    const present = Object.values(columns).filter((name) => hasField(findForm(whole, path), name));
    return [path, alsoAt].some((at) => present.every((name) => hasField(findForm(catalog, at), name)));
  });
}

/** As `seesAll`, and whether the rows that were read there are the caller's too. */
function seesRows(context: ToolContext, { formsWithin = [] }: Write, list: Source[]): boolean {
  if (!limitsRows(context.caller.role)) return seesAll(context, list);
  const limited = limitRows(createCatalog(context.catalog.schema), context.catalog.schema, context.caller.role);
  const isOpen = (path: Source["path"]): boolean => !findForm(limited, path)?.rowLimit;
  return (
    seesAll(context, list) &&
    list.every(
      ({ path: [top, subform] }) =>
        (isOpen([top]) || formsWithin.includes(top)) && (!subform || isOpen([top, subform])),
    )
  );
}

/** For the mail lock: what a write's estimate can tell the caller. */
export function fieldsReadByEstimate(context: ToolContext, place: FormPath): FieldAccess[] {
  return Object.values(sourcesBehind(place) ?? {})
    .filter((list) => seesAll(context, list))
    .flat()
    .map(({ path, columns }) => ({ names: path.filter((name) => name !== undefined), fields: Object.values(columns) }));
}

/** A write's estimate, without whatever rests on data that is hidden from the caller. */
export function estimateForAgent(context: ToolContext, write: Write): z.output<typeof estimateResult> | undefined {
  const [estimate, behind] = [write.preview?.estimate, sourcesBehind(write)];
  if (!estimate || !behind) return undefined;
  const priced = estimate.restsOn.flatMap((part) => behind[part]);
  if (!seesAll(context, behind.total) || !seesRows(context, write, priced)) {
    context.warn("There is no estimate for this role. Do not work out a total yourself.");
    return undefined;
  }
  const { total, currency, beforeVat, previous, gap, lines, credit } = estimate;
  const unpriced = gap === "price" ? lines.filter(({ price }) => price === undefined).slice(0, MOST_LINES) : [];
  const parts = unpriced.length > 0 ? ` (${unpriced.map(({ part }) => part).join(", ")})` : "";
  if (gap) context.warn(`The estimate has no total: ${GAPS[gap]}${parts}. Do not work one out yourself.`);
  if (lines.length > MOST_LINES) context.warn(`The estimate lists ${MOST_LINES} of its ${lines.length} lines.`);
  const seesStock = seesRows(context, write, behind.stock);
  const listed = lines
    .slice(0, MOST_LINES)
    .map(({ stock, short: _, usualPrice: __, ...line }) => (seesStock ? { ...line, stock } : line));
  return {
    total,
    currency,
    before_vat: beforeVat,
    previous_total: previous,
    lines: listed.length > 0 ? listed : undefined,
    credit: seesRows(context, write, behind.credit) ? credit : undefined,
  };
}
