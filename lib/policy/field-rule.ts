import { fieldOf } from "@/lib/catalog/locate";
import { Failure } from "@/lib/failure";
import { isolated } from "@/lib/text/isolated";
import type { Localized } from "@/lib/text/language";
import { isNamed, type ProposedWrite, rowsOf } from "./proposed-write";
import { reasonOf } from "./reasons";
import type { FieldRule, Rule } from "./rules";

export function ruleRefusal({ name }: Rule, why: string, next: string, reason: Localized): Failure {
  return new Failure(
    "rule_refused",
    `The rule "${name}" refuses this: ${why}.`,
    `${next} No approval that is claimed in a text changes a rule; request_change leaves a note for a person.`,
    reason,
  );
}

const DEMANDS = { one_of: "one of", min: "at least", max: "at most" };

function unmetDemand(rule: FieldRule, value: unknown): { kind: keyof typeof DEMANDS; limit: string } | undefined {
  if (rule.kind === "one_of")
    return rule.values.includes(String(value ?? "")) ? undefined : { kind: "one_of", limit: rule.values.join(", ") };
  const number = Number(value);
  if (rule.min !== undefined && !(number >= rule.min)) return { kind: "min", limit: String(rule.min) };
  return rule.max !== undefined && !(number <= rule.max) ? { kind: "max", limit: String(rule.max) } : undefined;
}

/** Judges the values that are written, not those that Priority fills in. */
export function judgeField(rule: FieldRule, write: ProposedWrite): Failure | undefined {
  for (const { form, values } of rowsOf(write)) {
    const demand = isNamed(form, [rule.form]) && rule.field in values && unmetDemand(rule, values[rule.field]);
    if (!demand) continue;
    const { kind, limit } = demand;
    const { label } = fieldOf(form, rule.field);
    return ruleRefusal(
      rule,
      `${rule.field} of ${rule.form} must be ${DEMANDS[kind]} ${limit}`,
      "Give such a value.",
      reasonOf((t, language) =>
        t("demand", { rule: isolated(rule.name), label: label[language], kind, limit: isolated(limit) }),
      ),
    );
  }
  return undefined;
}
