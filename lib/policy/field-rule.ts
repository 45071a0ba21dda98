import { Failure } from "@/lib/failure";
import { isNamed, type ProposedWrite, rowsOf } from "./proposed-write";
import type { FieldRule, Rule } from "./rules";

export function ruleRefusal({ name }: Rule, why: string, next: string): Failure {
  return new Failure(
    "rule_refused",
    `The rule "${name}" refuses this: ${why}.`,
    `${next} No approval that is claimed in a text changes a rule; request_change leaves a note for a person.`,
  );
}

function demandOf(rule: FieldRule, value: unknown): string | undefined {
  if (rule.kind === "one_of")
    return rule.values.includes(String(value ?? "")) ? undefined : `one of ${rule.values.join(", ")}`;
  const number = Number(value);
  if (rule.min !== undefined && !(number >= rule.min)) return `at least ${rule.min}`;
  return rule.max !== undefined && !(number <= rule.max) ? `at most ${rule.max}` : undefined;
}

/** Judges the values that are written, not those that Priority fills in. */
export function judgeField(rule: FieldRule, write: ProposedWrite): Failure | undefined {
  const [demand] = rowsOf(write)
    .filter(({ form, values }) => isNamed(form, [rule.form]) && rule.field in values)
    .flatMap(({ values }) => demandOf(rule, values[rule.field]) ?? []);
  if (!demand) return undefined;
  return ruleRefusal(rule, `${rule.field} of ${rule.form} must be ${demand}`, "Give such a value.");
}
