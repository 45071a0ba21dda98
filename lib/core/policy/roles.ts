import { z } from "zod";
import { fieldPattern, formName } from "./rules/names";

export const READ_TOOLS = [
  "find_forms",
  "describe_form",
  "query_records",
  "get_record",
  "count_records",
  "aggregate_records",
];
const WRITE_TOOLS = ["create_record", "update_record", "get_write", "request_change"];
const STEPS = ["none", "dry_run", "approve", "auto"] as const;

export type WriteStep = (typeof STEPS)[number];

const limits = z.strictObject({ per_hour: z.int().min(0).optional(), per_day: z.int().min(0).optional() });
const budgets = z.strictObject({ calls: limits.optional(), transactions: limits.optional() });

export interface Role {
  name: string;
  tools: readonly string[];
  /** The top-level forms that it may read, with their subforms. Without this, all. */
  forms?: readonly string[];
  /** The forms that it may write, with their subforms. Without this, all that it may read. */
  writableForms?: readonly string[];
  hiddenForms: readonly string[];
  hiddenFields: readonly string[];
  writes: WriteStep;
  budgets: z.output<typeof budgets>;
  /** The mail lock, the rules and the protected forms do not apply. No profile can set this, only a demo's token. */
  unguarded?: true;
}

export const roleSchema = z.strictObject({
  writes: z.enum(STEPS).optional().describe("How far its writes go"),
  tools: z
    .array(z.enum([...READ_TOOLS, ...WRITE_TOOLS, "send_email"]))
    .optional()
    .describe("By default the reading tools, and the writing tools unless writes is none"),
  forms: z.array(formName).optional().describe("The only top-level forms that it may read"),
  writable_forms: z.array(formName).optional().describe("The only forms that it may write, with their subforms"),
  hidden_forms: z.array(formName).optional().describe("Forms and subforms that it never sees"),
  hidden_fields: z.array(fieldPattern).optional().describe("FORM.FIELD, or FIELD for every form"),
  budgets: budgets.optional().describe("For each token"),
});

type RoleSettings = z.output<typeof roleSchema>;

/** The role of a client with no token, where one is let in. */
export const ANONYMOUS_ROLE = "reader";

const BUILT_IN = new Map<string, RoleSettings>([
  ["reader", {}],
  [
    "sales",
    {
      writes: "approve",
      writable_forms: ["CUSTOMERS", "CPROF", "ORDERS"],
      budgets: { transactions: { per_day: 200 } },
    },
  ],
  ["automation", { writes: "auto", budgets: { transactions: { per_day: 1000 } } }],
  ["assistant", { tools: [...READ_TOOLS, "send_email"] }],
]);

function buildRole(name: string, given: RoleSettings = {}): Role {
  const builtIn = BUILT_IN.get(name);
  const { writes = "none", ...settings } = { ...builtIn, ...given };
  return {
    name,
    writes,
    tools: given.tools ?? [...(builtIn?.tools ?? READ_TOOLS), ...(writes === "none" ? [] : WRITE_TOOLS)],
    forms: settings.forms,
    writableForms: settings.writable_forms,
    hiddenForms: settings.hidden_forms ?? [],
    hiddenFields: settings.hidden_fields ?? [],
    budgets: { ...builtIn?.budgets, ...given.budgets },
  };
}

/** The built-in roles, changed by what a profile says of them, and the profile's own. */
export function buildRoles(declared: Record<string, RoleSettings>): ReadonlyMap<string, Role> {
  const given = new Map(Object.entries(declared));
  return new Map([...BUILT_IN.keys(), ...given.keys()].map((name) => [name, buildRole(name, given.get(name))]));
}

/** Whether there is data that people see here and this role does not. */
export function isNarrowed({ forms, hiddenForms, hiddenFields }: Role): boolean {
  return forms !== undefined || hiddenForms.length > 0 || hiddenFields.length > 0;
}

export function canMail(role: Role | undefined): boolean {
  return role?.tools.includes("send_email") ?? false;
}
