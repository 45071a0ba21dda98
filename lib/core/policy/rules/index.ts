import * as z from "zod";
import type { Localized } from "@/lib/core/text/language";
import { oneOf } from "./one-of";
import { priceFloor } from "./price-floor";
import { range } from "./range";
import type { RuleKind } from "./rule-kind";
import { unique } from "./unique";

/** Every kind of rule, by the `kind` in its schema. */
const KINDS = {
  price_floor: priceFloor,
  range,
  one_of: oneOf,
  unique,
};

type Kinds = typeof KINDS;
type Schema = Kinds[keyof Kinds]["schema"];

export const ruleSchema = z.discriminatedUnion(
  "kind",
  Object.values(KINDS).map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export type Rule = z.output<typeof ruleSchema>;

export function ruleKind(rule: Rule): RuleKind<Rule> {
  return KINDS[rule.kind];
}

export function describeRule(rule: Rule): Localized {
  return ruleKind(rule).describe(rule);
}
