import * as z from "zod";
import type { FormPath } from "@/lib/core/catalog/address";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import { type EstimateReader, seesColumns, seesRows, sourcesBehind } from "@/lib/core/writes/preview/estimate-sources";
import { type Estimate, estimatedLine, estimateSchema } from "@/lib/core/writes/preview/preview";
import type { Write } from "@/lib/core/writes/write";
import type { ToolContext } from "./tool-context";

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
  withheld: "Priority withholds some of the document's figures from the API user",
  currency: "the document's currency is not known, or differs from that of its prices",
};

const toReader = ({ profile, catalog, caller }: ToolContext): EstimateReader => ({
  profile,
  catalog,
  role: caller.role,
});

/** For the mail lock: what a write's estimate can tell the caller. */
export function fieldsReadByEstimate(context: ToolContext, formPath: FormPath): FieldAccess[] {
  return Object.values(sourcesBehind(formPath) ?? {})
    .filter((list) => seesColumns(toReader(context), list))
    .flat()
    .map(({ path, columns }) => ({ names: path.filter((name) => name !== undefined), fields: Object.values(columns) }));
}

/** A write's estimate, without whatever rests on data that is hidden from the caller. */
export function estimateForAgent(context: ToolContext, write: Write): z.output<typeof estimateResult> | undefined {
  const [estimate, behind] = [write.preview?.estimate, sourcesBehind(write)];
  if (!estimate || !behind) return undefined;
  const priced = estimate.restsOn.flatMap((part) => behind[part]);
  const reader = toReader(context);
  if (!seesColumns(reader, behind.total) || !seesRows(reader, priced, write.formsWithin)) {
    context.warn("There is no estimate for this role. Do not work out a total yourself.");
    return undefined;
  }
  const { total, currency, beforeVat, previous, gap, lines, credit } = estimate;
  const unpriced = gap === "price" ? lines.filter(({ price }) => price === undefined).slice(0, MOST_LINES) : [];
  const parts = unpriced.length > 0 ? ` (${unpriced.map(({ part }) => part).join(", ")})` : "";
  if (gap) context.warn(`The estimate has no total: ${GAPS[gap]}${parts}. Do not work one out yourself.`);
  if (lines.length > MOST_LINES) context.warn(`The estimate lists ${MOST_LINES} of its ${lines.length} lines.`);
  const seesStock = seesRows(reader, behind.stock, write.formsWithin);
  const listed = lines
    .slice(0, MOST_LINES)
    .map(({ stock, short: _, usualPrice: __, ...line }) => (seesStock ? { ...line, stock } : line));
  return {
    total,
    currency,
    before_vat: beforeVat,
    previous_total: previous,
    lines: listed.length > 0 ? listed : undefined,
    credit: seesRows(reader, behind.credit, write.formsWithin) ? credit : undefined,
  };
}
