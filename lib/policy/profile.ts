import { z } from "zod";
import { readYamlFile } from "@/lib/yaml-file";
import { formName } from "./names";
import { type Protection, protectionOf, protectionSchema } from "./protection";
import { type Role, roleSchema, rolesOf } from "./roles";
import { type Rule, ruleSchema } from "./rules";

/** One client's policy. */
export interface Profile {
  /** The only top-level forms that anyone is shown. Without this, all. */
  forms?: readonly string[];
  roles: ReadonlyMap<string, Role>;
  protected: Protection;
  rules: readonly Rule[];
  /** The forms in which other people's rows on the shared sandbox may be changed. */
  sandboxForms: readonly string[];
}

const roleName = z.string().regex(/^[a-z][a-z0-9_]*$/, "must be a name in small letters, such as night_shift");

export const profileSchema = z.strictObject({
  version: z.literal(1),
  forms: z.array(formName).min(1).optional().describe("The only top-level forms that people and agents are shown"),
  roles: z.record(roleName, roleSchema).default({}).describe("New roles, and changes to the built-in ones"),
  protected: protectionSchema.prefault({}),
  rules: z.array(ruleSchema).default([]),
  sandbox_forms: z
    .array(formName)
    .default([])
    .describe("Forms in which rows that others made on the shared sandbox may be changed"),
});

function profileOf(settings: z.output<typeof profileSchema>): Profile {
  return {
    forms: settings.forms,
    roles: rolesOf(settings.roles),
    protected: protectionOf(settings.protected),
    rules: settings.rules,
    sandboxForms: settings.sandbox_forms,
  };
}

/** The built-in roles and protections, and no rule. */
export const DEFAULT_PROFILE: Profile = profileOf(profileSchema.parse({ version: 1 }));

export function readProfile(file: string): Profile {
  return profileOf(readYamlFile(file, profileSchema));
}
