import { z } from "zod";
import { fieldPattern, formName } from "./names";
import { withSameData } from "./same-data";

/** What no agent may write, whatever its role. */
export interface Protection {
  forms: readonly string[];
  fields: readonly string[];
}

const SHARED_CONFIGURATION =
  `CURRENCIES TAXES ACCOUNTS ACCOUNTS_GENERAL ACCOUNTS_RECEIVABLE ACCOUNTS_PAYABLE USERS USERSB
  PRICELIST SUPPRICELIST PAY WAREHOUSES BRANCHES COMPDATA SYSCONST FNCCONST LOGCONST FORMLIMITED`.split(/\s+/);

export const protectionSchema = z.strictObject({
  forms: z.array(formName).default([]).describe("Protected beside the default ones"),
  fields: z.array(fieldPattern).default([]).describe("FORM.FIELD, or FIELD for every form"),
  except: z.array(z.enum(SHARED_CONFIGURATION)).default([]).describe("Default ones that agents may write after all"),
});

export function protectionOf({ forms, fields, except }: z.output<typeof protectionSchema>): Protection {
  return withSameData({ forms: [...SHARED_CONFIGURATION.filter((form) => !except.includes(form)), ...forms], fields });
}
