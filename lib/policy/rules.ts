import { z } from "zod";
import { fieldName, formName } from "./names";

const name = z.string().min(1).describe("Named in each refusal");

const priceFloor = z.strictObject({
  kind: z.literal("price_floor"),
  name,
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

const range = z
  .strictObject({
    kind: z.literal("range"),
    name,
    form: formName,
    field: fieldName,
    min: z.number().optional(),
    max: z.number().optional(),
  })
  .refine(({ min, max }) => min !== undefined || max !== undefined, "needs min or max");

const oneOf = z.strictObject({
  kind: z.literal("one_of"),
  name,
  form: formName,
  field: fieldName,
  values: z.array(z.string()).min(1),
});

export const ruleSchema = z.discriminatedUnion("kind", [priceFloor, range, oneOf]);

export type Rule = z.output<typeof ruleSchema>;
export type PriceFloor = z.output<typeof priceFloor>;
export type FieldRule = Exclude<Rule, PriceFloor>;
