import * as z from "zod";
import type { Value } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { isBlank, isTemporal } from "@/lib/core/catalog/values";
import { isolated } from "@/lib/core/text/isolated";
import { localize } from "@/lib/core/text/localize";
import { type Demand, describeDemands, fieldRuleShape, governedField, unmetDemand, writtenValues } from "./field-rule";
import { type Breach, defineRule } from "./rule-kind";

const limit = z
  .union([z.number(), z.iso.date()], "must be a number, or a day such as 2026-03-15")
  .optional()
  .describe("A number, or for a date a day such as 2026-03-15");

const schema = z
  .strictObject({ kind: z.literal("range"), ...fieldRuleShape, min: limit, max: limit })
  .refine(({ min, max }) => min !== undefined || max !== undefined, "needs min or max");

type Range = z.output<typeof schema>;

interface Bound extends Demand {
  isDay: boolean;
  allows(value: string): boolean;
}

function bound(given: number | string, isLower: boolean): Bound {
  const within = <T>(value: T, edge: T): boolean => (isLower ? value >= edge : value <= edge);
  return typeof given === "string"
    ? { kind: isLower ? "from" : "until", limit: given, isDay: true, allows: (day) => within(day.slice(0, 10), given) }
    : { kind: isLower ? "min" : "max", limit: String(given), isDay: false, allows: (text) => within(+text, given) };
}

function bounds({ min, max }: Range): Bound[] {
  return [min, max].flatMap((given, index) => (given === undefined ? [] : bound(given, index === 0)));
}

function judgeValue(rule: Range, field: Field, value: Value): Breach | undefined {
  if (bounds(rule).some(({ isDay }) => isDay !== isTemporal(field))) {
    return {
      why: `its limits must be ${isTemporal(field) ? "days, as YYYY-MM-DD," : "numbers"} to judge ${rule.field}`,
      next: "A person must correct the rule in the profile.",
      reason: localize("writes.reasons.wrongLimits", { rule: isolated(rule.name), label: field.label }),
    };
  }
  // A blank is neither 0 nor a day, so it lies in no range.
  const text = String(value ?? "").trim();
  const unmet = bounds(rule).find(({ allows }) => isBlank(text) || !allows(text));
  const breach = unmet && unmetDemand(rule, field, unmet);
  return breach && isBlank(text) ? { ...breach, why: `${breach.why}, and cannot be blank` } : breach;
}

export const range = defineRule({
  schema,
  governs: governedField,
  judge: (rule, write) =>
    writtenValues(rule, write).flatMap(({ field, value }) => judgeValue(rule, field, value) ?? [])[0],
  describe: (rule) => describeDemands(rule, bounds(rule)),
});
