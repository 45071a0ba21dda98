import type { Value } from "@/lib/core/catalog/address";
import { columnLabel, formTitle } from "@/lib/core/catalog/dictionary";
import type { Field } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { isolated } from "@/lib/core/text/isolated";
import type { Localized } from "@/lib/core/text/language";
import { localize, localizeList } from "@/lib/core/text/localize";
import { fieldName, formName } from "./names";
import { isNamed, listWrittenRows, type ProposedWrite } from "./proposed-write";
import { type Breach, type Names, ruleName } from "./rule-kind";

/** What the rules about a single field have in common. */
export const fieldRuleShape = { name: ruleName, form: formName, field: fieldName };

interface FieldRule {
  name: string;
  form: string;
  field: string;
}

const DEMANDS = { one_of: "one of", min: "at least", max: "at most", from: "on or after", until: "on or before" };

export interface Demand {
  kind: keyof typeof DEMANDS;
  limit: string;
}

export function governedField({ form, field }: FieldRule): Names {
  return { forms: [form], fields: [`${form}.${field}`] };
}

/** The values that a write gives to the rule's field, and not those that Priority fills in. */
export function writtenValues(rule: FieldRule, write: ProposedWrite): { field: Field; value: Value }[] {
  return listWrittenRows(write)
    .filter(({ form, values }) => isNamed(form, [rule.form]) && rule.field in values)
    .map(({ form, values }) => ({ field: getField(form, rule.field), value: values[rule.field] as Value }));
}

export function unmetDemand(rule: FieldRule, { label }: Field, { kind, limit }: Demand): Breach {
  return {
    why: `${rule.field} of ${rule.form} must be ${DEMANDS[kind]} ${limit}`,
    next: "Give such a value.",
    reason: localize("writes.reasons.demand", {
      rule: isolated(rule.name),
      label,
      demand: localize("writes.reasons.limit", { kind, limit: isolated(limit) }),
    }),
  };
}

export function describeDemands({ form, field }: FieldRule, demands: Demand[]): Localized {
  return localize("writes.reasons.fieldRule", {
    form: formTitle(form) ?? isolated(form),
    label: columnLabel(form, field) ?? isolated(field),
    demand: localizeList(
      demands.map(({ kind, limit }) => localize("writes.reasons.limit", { kind, limit: isolated(limit) })),
    ),
  });
}
