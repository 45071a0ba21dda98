import * as z from "zod";
import { type Rule, ruleKind } from "./rules";
import { fieldPattern, formName } from "./rules/names";
import { withSameData } from "./same-data";

/** What no agent may write, whatever its role. */
export interface Protection {
  forms: readonly string[];
  fields: readonly string[];
  /** Those that the profile itself names. */
  declared: Pick<Protection, "forms" | "fields">;
}

const SHARED_CONFIGURATION =
  `CURRENCIES TAXES ACCOUNTS ACCOUNTS_GENERAL ACCOUNTS_RECEIVABLE ACCOUNTS_PAYABLE USERS USERSB
  PRICELIST SUPPRICELIST PAY WAREHOUSES BRANCHES COMPDATA SYSCONST FNCCONST LOGCONST FORMLIMITED`.split(/\s+/);

export const protectionSchema = z.strictObject({
  forms: z.array(formName).default([]).describe("Protected beside the default ones"),
  fields: z.array(fieldPattern).default([]).describe("FORM.FIELD, or FIELD for every form"),
  except: z.array(z.enum(SHARED_CONFIGURATION)).default([]).describe("Default ones that agents may write after all"),
});

/** What a rule rests on is protected too, or an agent could first lower a price floor. */
export function buildProtection(declared: z.output<typeof protectionSchema>, rules: readonly Rule[]): Protection {
  const inputs = rules.flatMap((rule) => ruleKind(rule).protects?.(rule) ?? []);
  const shared = SHARED_CONFIGURATION.filter((form) => !declared.except.includes(form));
  const forms = [...shared, ...declared.forms, ...inputs.flatMap((input) => input.forms)];
  return {
    ...withSameData({ forms, fields: [...declared.fields, ...inputs.flatMap((input) => input.fields)] }),
    declared,
  };
}
