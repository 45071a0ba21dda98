import * as z from "zod";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import { fieldPattern, formName, listsField } from "./rules/names";
import { withSameData } from "./same-data";

/** What closes an agent's mail once it has read it. */
export interface Sensitivity {
  forms: readonly string[];
  fields: readonly string[];
  /** Priority copies names and amounts into many forms, under field names that these match. */
  fieldNames: readonly RegExp[];
  /** Those that the profile itself names. */
  declared: Pick<Sensitivity, "forms" | "fields">;
}

const GROUP_NAMES = ["customers", "orders", "prices", "finance"] as const;

const GROUPS: Record<(typeof GROUP_NAMES)[number], { forms: string; fields: RegExp }> = {
  customers: { forms: "CUSTOMERS CUSTPERSONNEL PHONEBOOK CUSTNOTESA DOCUMENTS_Q", fields: /CUST(NAME|DES)|^CDES$/ },
  orders: {
    forms: "ORDERS ORDERITEMS CPROF CPROFITEMS PORDERS PORDERITEMS DOCUMENTS_D DOCUMENTS_N DOCUMENTS_P",
    fields: /ORDNAME$|^CPROFNUM$/,
  },
  prices: { forms: "PRICELIST SUPPRICELIST", fields: /PRICE|COST\d?$|PROFIT|DISCOUNT/ },
  finance: {
    forms: `AINVOICES CINVOICES EINVOICES FINVOICES TINVOICES PINVOICES YINVOICES QINVOICES FNCTRANS ACCOUNTS
      ACCOUNTS_GENERAL ACCOUNTS_RECEIVABLE ACCOUNTS_PAYABLE USERSB`,
    fields: /^(IVNUM|FNCNUM|ACCNAME|COMMISSION|IBAN|PAYACCOUNT)$|(DEBIT|CREDIT)\d?$|OBLIGO|SALARY/,
  },
};

export const sensitivitySchema = z.strictObject({
  groups: z
    .array(z.enum(GROUP_NAMES))
    .default([...GROUP_NAMES])
    .describe("The built-in kinds of sensitive data that apply"),
  forms: z.array(formName).default([]).describe("Sensitive beside the groups, with their subforms"),
  fields: z.array(fieldPattern).default([]).describe("FORM.FIELD, or FIELD for every form"),
});

export function buildSensitivity({ groups, ...declared }: z.output<typeof sensitivitySchema>): Sensitivity {
  const forms = [...groups.flatMap((group) => GROUPS[group].forms.split(/\s+/)), ...declared.forms];
  return {
    ...withSameData({ forms, fields: declared.fields }),
    fieldNames: groups.map((group) => GROUPS[group].fields),
    declared,
  };
}

/** The first sensitive thing among these, as FORM or FORM.FIELD. */
export function sensitiveAmong(sensitive: Sensitivity, accesses: readonly FieldAccess[]): string | undefined {
  for (const { names, fields } of accesses) {
    if (names.some((name) => sensitive.forms.includes(name))) return names[0];
    const field = fields.find(
      (name) => listsField(sensitive.fields, names, name) || sensitive.fieldNames.some((like) => like.test(name)),
    );
    if (field) return `${names[0]}.${field}`;
  }
  return undefined;
}
