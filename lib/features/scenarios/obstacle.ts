import { withoutSuffix } from "@/lib/core/catalog/address";
import { neededValues, type WriteStep } from "@/lib/core/policy/roles";
import { ruleKind } from "@/lib/core/policy/rules";
import { mayCall } from "@/mcp/tools";
import { mayWrite, type Scenario, type ScenarioStep } from "./format";
import { openingScope } from "./opening-scope";
import type { ScenarioContext } from "./scenario-context";
import { asCondition, renderEarly, type TemplateScope } from "./template";

/** Why a scenario would fail here. `name` is the role's, the form's, or the cast member's. */
export interface Obstacle {
  kind: "tenant" | "noRole" | "roleDiffers" | "needsPerson" | "mayWait" | "noForm" | "noRule" | "noCast";
  name?: string;
  /** Where the file names a role that is missing. */
  line?: number;
}

const STEP_THAT_GIVES = new Map<unknown, WriteStep>([
  ["pending_approval", "approve"],
  ["written", "auto"],
]);

/** The top-level form that a call names, unless an earlier result gives it. */
export function getTopForm({ with: { form, parents } = {} }: ScenarioStep, scope: TemplateScope): string | undefined {
  const top: unknown = Array.isArray(parents) && parents.length > 0 ? parents[0]?.form : form;
  const name = typeof top === "string" ? renderEarly(top, scope, "en", "tool") : undefined;
  return name && /^\w+$/.test(name) ? name : undefined;
}

/** The form to have on the screen when a scenario begins. */
export function findOpeningForm(context: ScenarioContext, { steps }: Scenario): string | undefined {
  const scope = openingScope(context);
  return steps.map((step) => getTopForm(step, scope)).find(Boolean);
}

export function findMissingCast(context: ScenarioContext, { needs = [] }: Scenario): string | undefined {
  const members = new Map(Object.entries(openingScope(context).cast));
  return needs.find((name) => !members.get(name));
}

async function obstacleToCall(
  context: ScenarioContext,
  roleName: string,
  step: ScenarioStep,
): Promise<Obstacle | undefined> {
  const { call = "", expect = {} } = step;
  const role = context.roles.get(roleName);
  const refusal = expect["error.kind"];
  if (!role || (refusal && refusal !== "rule_refused")) return undefined;

  const form = getTopForm(step, openingScope(context));
  // While a tenant's schema loads, nothing is known against a form.
  const seen = form && context.catalog.now() && (await context.catalog.getFor(role).catch(() => "refused" as const));
  if (seen === "refused") return { kind: "roleDiffers", name: roleName };
  if (seen && !seen.names.includes(form)) return { kind: "noForm", name: form };

  const writes = "dry_run" in (step.with ?? {}) ? STEP_THAT_GIVES.get(expect.status) : undefined;
  if (!mayCall(role, call) || (writes && writes !== role.writes)) return { kind: "roleDiffers", name: roleName };
  // The script's agent is nobody's, so it has no values by which to get a person's rows.
  if (neededValues(role).length > 0) return { kind: "needsPerson", name: roleName };
  if (writes === "auto" && role.approveAbove !== undefined) return { kind: "mayWait", name: roleName };

  const ruled = context.profile.rules.flatMap((rule) => ruleKind(rule).governs(rule).forms);
  const written = [step.with?.form, ...Object.keys(step.with?.subforms ?? {})].map((name) =>
    withoutSuffix(String(name)),
  );
  return refusal && !written.some((name) => ruled.includes(name)) ? { kind: "noRule", name: written[0] } : undefined;
}

/** What the tenant and the profile alone show to be in a scenario's way, so that it is not found out on stage. */
export async function obstacleTo(context: ScenarioContext, scenario: Scenario): Promise<Obstacle | undefined> {
  if (mayWrite(scenario) && context.targetKind.kind !== "simulator") return { kind: "tenant" };
  const stray = scenario.roles.find(({ name }) => !context.roles.has(name));
  if (stray) return { kind: "noRole", ...stray };
  const name = findMissingCast(context, scenario);
  if (name) return { kind: "noCast", name };
  let { role } = scenario;
  for (const step of scenario.steps) {
    if (step.when && renderEarly(asCondition(step.when), openingScope(context), "en", "tool") === "") continue;
    role = step.role ?? role;
    const obstacle = step.call && (await obstacleToCall(context, role, step));
    if (obstacle) return obstacle;
  }
  return undefined;
}
