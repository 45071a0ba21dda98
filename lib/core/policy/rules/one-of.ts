import * as z from "zod";
import { type Demand, describeDemands, fieldRuleShape, governedField, unmetDemand, writtenValues } from "./field-rule";
import { defineRule } from "./rule-kind";

const demandFor = (values: string[]): Demand => ({ kind: "one_of", limit: values.join(", ") });

export const oneOf = defineRule({
  schema: z.strictObject({ kind: z.literal("one_of"), ...fieldRuleShape, values: z.array(z.string()).min(1) }),
  governs: governedField,
  judge(rule, write) {
    const other = writtenValues(rule, write).find(({ value }) => !rule.values.includes(String(value ?? "")));
    return other && unmetDemand(rule, other.field, demandFor(rule.values));
  },
  describe: (rule) => describeDemands(rule, [demandFor(rule.values)]),
});
