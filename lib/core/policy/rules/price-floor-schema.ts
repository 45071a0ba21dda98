import * as z from "zod";
import { fieldName, formName } from "./names";
import { ruleName } from "./rule-kind";

export const priceFloorSchema = z.strictObject({
  kind: z.literal("price_floor"),
  name: ruleName,
  documents: z.record(formName, formName).describe("Each document's form, and the subform of its lines"),
  parts: formName.default("LOGPART").describe("The form that holds each part's cost"),
  cost: fieldName.default("COST"),
  list_prices: z
    .array(fieldName)
    .min(1)
    .default(["BASEPLPRICE"])
    .describe("The part's prices from which Priority may fill in a line that gives none"),
  add: z.record(z.string(), z.number().min(0)).default({}).describe("Amounts added to the cost, each by its name"),
  currency: z.string().min(1).describe("The code of the currency that costs are in, as this tenant writes it"),
});

export type PriceFloor = z.output<typeof priceFloorSchema>;
