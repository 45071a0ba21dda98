import * as z from "zod";
import { formPathShape } from "@/lib/core/catalog/address";
import { type Condition, OPERATORS, type Operator, SCREEN_OPERATORS } from "./query";

const MAX_CONDITIONS = 100;
export const MAX_VALUES = 1000;
const MAX_VALUE_LENGTH = 2000;
export const MAX_LIMIT = 500;

// Declared as one type, because some model providers refuse a union.
export const valueSchema = z.preprocess(
  (given) =>
    typeof given === "number"
      ? given.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 20 })
      : typeof given === "boolean"
        ? String(given)
        : given,
  z.string().max(MAX_VALUE_LENGTH),
);

function conditions(operators: readonly Operator[]): z.ZodType<Condition[]> {
  const values = z.array(valueSchema).max(MAX_VALUES).optional();
  return z
    .array(z.strictObject({ field: z.string(), op: z.enum(operators), value: valueSchema.optional(), values }))
    .max(MAX_CONDITIONS);
}

export const selectionShape = {
  ...formPathShape,
  where: conditions(OPERATORS).optional().describe("All must hold"),
  any_of: conditions(OPERATORS).optional().describe("At least one must hold"),
  cursor: z.string().optional().describe("A cursor that the same call gave, to go on"),
};

export const screenSelectionShape = {
  ...selectionShape,
  where: conditions(SCREEN_OPERATORS).optional(),
  any_of: conditions(SCREEN_OPERATORS).optional(),
};

export const fieldList = z.array(z.string()).max(1000);

export const orderBy = z
  .array(z.strictObject({ field: z.string(), direction: z.enum(["asc", "desc"]).default("asc") }))
  .max(10);
