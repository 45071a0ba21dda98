import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { isFailure, toProblem } from "@/lib/core/errors/failure";
import { typesNamed } from "@/lib/core/policy/narrow-schema";
import { findWritable } from "@/lib/core/policy/role-rights";
import { hasTool, type Role } from "@/lib/core/policy/roles";
import { describeRule } from "@/lib/core/policy/rules";
import type { Services } from "@/lib/core/services";
import type { Localized } from "@/lib/core/text/language";
import { getReach, ownManifest } from "@/mcp/own-manifest";
import { isHeldBack } from "@/mcp/pipeline/own-checks";
import { TOOLS } from "@/mcp/tools";
import type { FormList, Permissions, RolePermission, ToolPermission } from "./permissions-view";
import { describeRowLimits } from "./row-limits";

export type PermissionsNeeds = Pick<Services, "catalog" | "erpHost" | "profile" | "targetKind" | "verifier">;

// A tenant has thousands of forms.
const MOST_LISTED = 50;

function listForms(forms: { name: string; title: Localized }[]): FormList {
  return { count: forms.length, first: forms.slice(0, MOST_LISTED).map(({ name, title }) => ({ name, title })) };
}

function withTitles({ title }: LoadedCatalog, names: readonly string[]): FormList["first"] {
  return names.map((name) => ({ name, title: title(name) }));
}

export async function describeRole(
  services: PermissionsNeeds,
  role: Role,
  tools: ToolPermission[],
): Promise<RolePermission> {
  const { name, hiddenForms, hiddenFields, budgets } = role;
  const none = listForms([]);
  const bare = {
    name,
    hiddenForms,
    hiddenFields,
    budgets,
    writes: "none" as const,
    rows: [],
    readable: none,
    writable: none,
  };
  let catalog: LoadedCatalog;
  try {
    catalog = await services.catalog.getFor(role);
  } catch (error) {
    if (!isFailure(error, "not_allowed")) throw error;
    return { ...bare, refusal: toProblem(error) };
  }
  const has = (reach: ToolPermission["reach"]): boolean =>
    tools.some((tool) => tool.reach === reach && tool.roles.includes(name) && !tool.heldBack);
  const readable = has("reads") ? listForms(withTitles(catalog, catalog.names)) : none;
  const rows = describeRowLimits(catalog, role);
  if (!has("writes")) return { ...bare, readable, rows };
  const { step, forms } = findWritable(services, role, catalog);
  const approveAbove = step === "auto" ? role.approveAbove : undefined;
  return { ...bare, readable, rows, writes: step, approveAbove, writable: listForms(forms) };
}

export function describeTools({ profile, verifier }: PermissionsNeeds): ToolPermission[] {
  return TOOLS.map(({ listing, group, ability }) => ({
    name: listing.name,
    title: listing.title ?? listing.name,
    ability,
    reach: getReach(listing),
    roles: [...profile.roles.values()].filter((role) => hasTool(role, listing.name, group)).map(({ name }) => name),
    heldBack: isHeldBack(verifier, listing),
  }));
}

/** Asks the code that enforces: each role's own catalogue, and the verdict that its writes would get. */
export async function describePermissions(services: PermissionsNeeds): Promise<Permissions> {
  const { erpHost, profile, verifier, targetKind } = services;
  const catalog = await services.catalog.get();
  const declared = [...profile.roles.values()];
  const tools = describeTools(services);
  const roles = await Promise.all(declared.map((role) => describeRole(services, role, tools)));
  const refused = roles.filter(({ refusal }) => refusal).map(({ name }) => name);
  const simulated = targetKind.kind === "simulator";
  const protectedForms = profile.protected.forms.filter((name) => typesNamed(catalog.schema, name).length > 0);
  return {
    manifest: ownManifest(erpHost, profile.instructions),
    tools: tools.map((tool) => ({ ...tool, roles: tool.roles.filter((name) => !refused.includes(name)) })),
    roles,
    formCount: catalog.schema.sets.size,
    rules: profile.rules.map((rule) => ({ name: rule.name, sentence: describeRule(rule) })),
    protected: { forms: listForms(withTitles(catalog, protectedForms)), fields: profile.protected.fields },
    levels: verifier.levels,
    signedBy: profile.verification.manifest?.signature?.key,
    erpHost,
    simulated,
    writable: simulated || targetKind.allowWrites,
    sharedSandbox: targetKind.kind === "sandbox" ? { openForms: profile.sandboxForms } : undefined,
  };
}
