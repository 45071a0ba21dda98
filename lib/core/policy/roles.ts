import { LRUCache } from "lru-cache";
import * as z from "zod";
import { listReferences, type PersonValues, type RowRules, rowRulesSchema } from "./row-rules";
import { fieldPattern, formName } from "./rules/names";

const STEPS = ["none", "dry_run", "approve", "auto"] as const;

export type WriteStep = (typeof STEPS)[number];

/** Each tool says which group it is in. A role that lists no `tools` has whole groups, and so gets a new tool too. */
export type ToolGroup = "reading" | "writing";

const limits = z.strictObject({ per_hour: z.int().min(0).optional(), per_day: z.int().min(0).optional() });
const budgets = z.strictObject({ calls: limits.optional(), transactions: limits.optional() });

export interface Role {
  name: string;
  toolGroups: readonly ToolGroup[];
  /** The tools that it has beside those groups. */
  namedTools: readonly string[];
  /** The top-level forms that it may read, with their subforms. Without this, all. */
  forms?: readonly string[];
  /** The forms that it may write, with their subforms. Without this, all that it may read. */
  writableForms?: readonly string[];
  hiddenForms: readonly string[];
  hiddenFields: readonly string[];
  rows: RowRules;
  /** The values that `rows` refer to, of whoever holds the role. Set by `roleFor`. */
  person?: PersonValues;
  writes: WriteStep;
  /** In the company's currency. With it, a write at `auto` waits unless its document is known to come to no more. */
  approveAbove?: number;
  budgets: z.output<typeof budgets>;
  /** The mail lock, the rules and the protected forms do not apply. No profile can set this, only a demo's token. */
  unguarded?: true;
}

const roleSettings = z.strictObject({
  writes: z.enum(STEPS).optional().describe("How far its writes go"),
  tools: z
    .array(z.string())
    .optional()
    .describe("By default the reading tools, and the writing tools unless writes is none"),
  forms: z.array(formName).optional().describe("The only top-level forms that it may read"),
  writable_forms: z.array(formName).optional().describe("The only forms that it may write, with their subforms"),
  hidden_forms: z.array(formName).optional().describe("Forms and subforms that it never sees"),
  hidden_fields: z.array(fieldPattern).optional().describe("FORM.FIELD, or FIELD for every form"),
  rows: rowRulesSchema.optional(),
  approve_above: z
    .number("must be a number without separators, such as 5000")
    .min(0)
    .optional()
    .describe("With writes auto: a write waits for a person if its document would come to more, or has no estimate"),
  budgets: budgets.optional().describe("For each token"),
});

/** The core does not know the tools. Without their names, any name passes. */
export function roleSchema(toolNames?: readonly string[]): z.ZodType<RoleSettings> {
  if (!toolNames) return roleSettings;
  const { description = "" } = roleSettings.shape.tools;
  return roleSettings.extend({ tools: z.array(z.enum(toolNames)).optional().describe(description) });
}

export type RoleSettings = z.output<typeof roleSettings>;

/** The role of a client with no token, where one is let in. */
export const ANONYMOUS_ROLE = "reader";

// Their `tools` come on top of their groups, while those of a profile replace the groups.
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
  ["assistant", { tools: ["send_email"] }],
]);

/** What a built-in role is before a profile changes it. */
export const BUILT_IN_ROLES: Record<string, RoleSettings> = Object.fromEntries(BUILT_IN);

function buildRole(name: string, given: RoleSettings = {}): Role {
  const builtIn = BUILT_IN.get(name);
  const { writes = "none", ...settings } = { ...builtIn, ...given };
  return {
    name,
    writes,
    toolGroups: given.tools ? [] : writes === "none" ? ["reading"] : ["reading", "writing"],
    namedTools: settings.tools ?? [],
    forms: settings.forms,
    writableForms: settings.writable_forms,
    hiddenForms: settings.hidden_forms ?? [],
    hiddenFields: settings.hidden_fields ?? [],
    rows: settings.rows ?? {},
    approveAbove: settings.approve_above,
    budgets: { ...builtIn?.budgets, ...given.budgets },
  };
}

/** The built-in roles, changed by what a profile says of them, and the profile's own. */
export function buildRoles(declared: Record<string, RoleSettings>): ReadonlyMap<string, Role> {
  const given = new Map(Object.entries(declared));
  return new Map([...BUILT_IN.keys(), ...given.keys()].map((name) => [name, buildRole(name, given.get(name))]));
}

/** Whether there is data that people see here and this role does not. */
export function isNarrowed(role: Role): boolean {
  return role.forms !== undefined || role.hiddenForms.length > 0 || role.hiddenFields.length > 0 || limitsRows(role);
}

export function limitsRows({ rows }: Role): boolean {
  return Object.keys(rows).length > 0;
}

/** The values that a person needs, to get rows in this role. */
export function neededValues({ rows }: Role): string[] {
  return listReferences(Object.values(rows).flat());
}

// Catalogues, and what is cached for them, are remembered by the role's identity.
const held = new WeakMap<Role, LRUCache<string, Role>>();

/** A role as a person with these values holds it. Its catalogue, from `Catalogs.getFor`, gives only their rows. */
export function roleFor(role: Role, values: PersonValues = {}): Role {
  const needed = neededValues(role);
  if (needed.length === 0) return role;
  const person = Object.fromEntries(Object.entries(values).filter(([name]) => needed.includes(name)));
  const twins = held.get(role) ?? new LRUCache<string, Role>({ max: 500 });
  const twin = twins.get(JSON.stringify(person)) ?? { ...role, person };
  held.set(role, twins.set(JSON.stringify(person), twin));
  return twin;
}

/** Equal for callers who see the same forms, fields and rows, and so may share what was read. */
export function viewerId({ name, person }: Role): string {
  return `role:${name}${person ? JSON.stringify(person) : ""}`;
}

export function hasTool({ namedTools, toolGroups }: Role, name: string, group: ToolGroup | "none"): boolean {
  return namedTools.includes(name) || (group !== "none" && toolGroups.includes(group));
}

export function canMail(role: Role | undefined): boolean {
  return role?.namedTools.includes("send_email") ?? false;
}
