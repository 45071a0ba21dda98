import { dirname, resolve } from "node:path";
import * as z from "zod";
import { type DefinitionChanges, definitionsShape } from "@/lib/core/analysis/definitions";
import type { OwnLabels } from "@/lib/core/catalog/labels";
import type { OwnModule } from "@/lib/core/catalog/menu";
import { type CopySettings, copySchema } from "@/lib/core/copy/settings";
import { isFailure } from "@/lib/core/errors/failure";
import { readYamlFile } from "@/lib/core/input/yaml-file";
import { DEFAULT_LEVELS } from "@/lib/core/manifest/checks";
import { acceptManifest } from "@/lib/core/manifest/signature";
import { type Verification, verificationSchema } from "@/lib/core/manifest/verification";
import { serviceRoot } from "@/lib/core/odata/tenant";
import { type ApprovalSettings, approvalSchema, buildApproval } from "./approval";
import { type Branding, brandingShape, type Presenter } from "./branding";
import { readLogo } from "./logo";
import { buildProtection, type Protection, protectionSchema } from "./protection";
import { buildRoles, type Role, roleSchema } from "./roles";
import { type Rule, ruleSchema } from "./rules";
import { fieldName, formName } from "./rules/names";
import { buildSensitivity, type Sensitivity, sensitivitySchema } from "./sensitive";
import { timezoneSchema } from "./timezone";

/** One client's policy and look. */
export interface Profile extends DefinitionChanges {
  /** The service root of the only tenant that it may be used with. */
  tenant?: string;
  /** The simulator's business: a shipped one's name, or a file's whole path. */
  business?: string;
  /** The whole path of a schema for the simulator to serve. */
  metadata?: string;
  /** false leaves out the business's test rows and planted text. */
  leftovers?: boolean;
  /** The company's, as an IANA name. */
  timezone: string;
  /** The only top-level forms that anyone is shown. Without this, all. */
  forms?: readonly string[];
  roles: ReadonlyMap<string, Role>;
  protected: Protection;
  sensitive: Sensitivity;
  rules: readonly Rule[];
  approval: ApprovalSettings;
  /** The forms in which other people's rows on the shared sandbox may be changed. */
  sandboxForms: readonly string[];
  verification: Verification;
  /** What an agent should know of this client. */
  instructions?: string;
  copy?: CopySettings;
  branding: Branding;
  presenter?: Presenter;
  menu?: readonly OwnModule[];
  /** The columns that come first, by form. */
  columns: Record<string, string[]>;
  labels: OwnLabels;
}

const roleName = z.string().regex(/^[a-z][a-z0-9_]*$/, "must be a name in small letters, such as night_shift");

export const profileSchema = (toolNames?: readonly string[]) =>
  z.strictObject({
    version: z.literal(1),
    tenant: z.string().optional().describe("The service root. With it the profile never runs on another ERP"),
    timezone: timezoneSchema,
    business: z
      .string()
      .min(1)
      .optional()
      .describe("The simulator's business: tools, food, plastics, wholesale-us, or a file beside this one"),
    metadata: z.string().min(1).optional().describe("A saved $metadata beside this file, for the simulator to serve"),
    leftovers: z.boolean().optional().describe("false leaves out the business's test rows and planted text"),
    ...brandingShape,
    columns: z.record(formName, z.array(fieldName).min(1)).default({}).describe("Each form's default columns"),
    forms: z.array(formName).min(1).optional().describe("The only top-level forms that people and agents are shown"),
    roles: z
      .record(roleName, roleSchema(toolNames))
      .default({})
      .describe("New roles, and changes to the built-in ones"),
    protected: protectionSchema.prefault({}),
    sensitive: sensitivitySchema.prefault({}).describe("What closes an agent's mail once it has read it"),
    verification: verificationSchema.prefault({}),
    rules: z.array(ruleSchema).default([]),
    approval: approvalSchema.prefault({}).describe("Writes that wait for a person"),
    instructions: z.string().trim().max(4000).optional().describe("What an agent should know of this client"),
    ...definitionsShape,
    copy: copySchema.optional().describe("Forms to keep on disk, from which reports and SQL are answered"),
    sandbox_forms: z
      .array(formName)
      .default([])
      .describe("Forms in which rows that others made on the shared sandbox may be changed"),
  });

function profileIn(folder: string, toolNames?: readonly string[]): z.ZodType<Profile> {
  return profileSchema(toolNames).transform(({ tenant, company, language, ...settings }, context): Profile => {
    function at<T>(path: string[], given: string | undefined, read: (text: string) => T): T | undefined {
      try {
        return given === undefined ? undefined : read(given);
      } catch (error) {
        if (!isFailure(error)) throw error;
        context.addIssue({ code: "custom", path, message: `${error.message} ${error.hint}`.replace(/\.$/, "") });
        return undefined;
      }
    }
    const logoAt = (key: string, given?: string): string | undefined =>
      at([key, "logo"], given, (file) => readLogo(resolve(folder, file)));
    const { presenter } = settings;
    const { manifest, trust, ...levels } = settings.verification;
    const roles = buildRoles(settings.roles);
    for (const { name, writes, approveAbove } of roles.values()) {
      if (approveAbove !== undefined && writes !== "auto")
        context.addIssue({ code: "custom", path: ["roles", name, "approve_above"], message: "needs writes: auto" });
    }
    return {
      tenant: at(["tenant"], tenant, (pasted) => serviceRoot(pasted).href),
      timezone: settings.timezone,
      business: /[./\\]/.test(settings.business ?? "") ? resolve(folder, settings.business ?? "") : settings.business,
      metadata: settings.metadata && resolve(folder, settings.metadata),
      leftovers: settings.leftovers,
      forms: settings.forms,
      roles,
      protected: buildProtection(settings.protected, settings.rules),
      sensitive: buildSensitivity(settings.sensitive),
      rules: settings.rules,
      approval: buildApproval(settings.approval),
      sandboxForms: settings.sandbox_forms,
      verification: {
        levels: { ...DEFAULT_LEVELS, ...levels },
        manifest: at(["verification", "manifest"], manifest, (file) => acceptManifest(resolve(folder, file), trust)),
      },
      instructions: settings.instructions,
      datasets: settings.datasets,
      reports: settings.reports,
      copy: settings.copy,
      branding: { ...company, logo: logoAt("company", company?.logo), language },
      presenter: presenter && { ...presenter, logo: logoAt("presenter", presenter.logo) },
      menu: settings.menu,
      columns: settings.columns,
      labels: new Map(Object.entries(settings.labels)),
    };
  });
}

/** The built-in roles and protections, and no rule. */
export const DEFAULT_PROFILE: Profile = profileIn(".").parse({ version: 1 });

/** With `toolNames`, a role that names any other tool is a mistake. */
export function readProfile(file: string, toolNames?: readonly string[]): Profile {
  return readYamlFile(file, profileIn(dirname(file), toolNames));
}
