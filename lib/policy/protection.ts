import { z } from "zod";
import { fieldPattern, formName } from "./names";
import type { Rule } from "./rules";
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

// Priority applies these to a new line by itself, after the floor has been checked.
const STANDING_DISCOUNTS = ["CUSTDISCOUNT", "CUSTPARTDISC", "CUSTFAMILYDISC"];

/** What a price floor rests on is protected too, or an agent could first lower the floor. */
export function protectionOf(declared: z.output<typeof protectionSchema>, rules: readonly Rule[]): Protection {
  const floors = rules.filter((rule) => rule.kind === "price_floor");
  const inputs = floors.flatMap(({ parts, cost, list_prices }) =>
    [cost, ...list_prices].map((field) => `${parts}.${field}`),
  );
  const shared = SHARED_CONFIGURATION.filter((form) => !declared.except.includes(form));
  const forms = [...shared, ...declared.forms, ...(floors.length > 0 ? STANDING_DISCOUNTS : [])];
  return { ...withSameData({ forms, fields: [...declared.fields, ...inputs] }), declared };
}
