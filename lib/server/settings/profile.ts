import { realpathSync } from "node:fs";
import type { Env } from "@/lib/core/env/env";
import { shippedPath } from "@/lib/core/env/installation";
import { Failure } from "@/lib/core/errors/failure";
import { DEFAULT_PROFILE, type Profile, readProfile } from "@/lib/core/policy/profile";
import type { Rule } from "@/lib/core/policy/rules";
import type { PriceFloor } from "@/lib/core/policy/rules/price-floor-schema";
import type { BusinessFacts } from "@/lib/core/status/business-facts";
import { findBusiness } from "@/lib/simulator/business/find";
import { TOOL_NAMES } from "@/mcp/tools";
import { companyAddress, resolveTarget, type Target, type TargetFlags } from "./target";

export interface ClientChoice {
  target: Target;
  profile: Profile;
  /** The one spelling of its path, if a profile was given. */
  profileFile?: string;
}

const DEMO_PROFILE = shippedPath("profiles/demo.yaml");

/** `PRIORITY_URL` must agree too: the login beside it belongs to that tenant, and must not be sent to another. */
function namedTarget(file: string, tenant: string, flags: TargetFlags, env: Env): Target {
  const target = resolveTarget(flags, { ...env, PRIORITY_URL: env.PRIORITY_URL ?? tenant });
  const asked = target.kind === "simulator" ? undefined : target.tenant.root;
  if (asked && companyAddress(asked) === companyAddress(tenant.replace(/\/$/, ""))) return target;
  throw new Failure(
    "invalid_input",
    `${file} is for the tenant ${tenant}, but the flags or PRIORITY_URL ask for ${asked ?? "the simulator"}.`,
    "Leave those out, or use another profile.",
  );
}

/** A simulator serves the profile's business, unless a flag has chosen another. */
export function withProfile(target: Target, { business, metadata, leftovers }: Profile): Target {
  return target.kind === "simulator"
    ? {
        ...target,
        business: target.business ?? findBusiness(business),
        metadataFile: target.metadataFile ?? metadata,
        leftovers,
      }
    : target;
}

/** The demo's floor is a part's cost and the least margin that the business keeps, which may be none. */
function fitFloor(rule: PriceFloor, currency: string, leastMargin: number): PriceFloor {
  const added = Object.values(rule.add).reduce((sum, amount) => sum + amount, 0);
  const add = added === leastMargin ? rule.add : leastMargin > 0 ? { "least margin": leastMargin } : {};
  return { ...rule, add, currency };
}

/** The demo company's rules, for a business with this currency and least margin. */
export function demoRules(currency: string, leastMargin: number): Rule[] {
  const { rules } = readProfile(DEMO_PROFILE);
  return rules.map((rule) => (rule.kind === "price_floor" ? fitFloor(rule, currency, leastMargin) : rule));
}

/** On the simulator the company's clock is the business's. The demo's own profile takes its language and floor too. */
export function fitProfile(profile: Profile, facts: BusinessFacts, isDemoProfile: boolean): Profile {
  const timezone = profile.timezone === DEFAULT_PROFILE.timezone ? facts.timezone : profile.timezone;
  if (!isDemoProfile) return { ...profile, timezone };
  const rules = demoRules(facts.cast.currency, facts.leastMargin);
  return { ...profile, timezone, rules, branding: { ...profile.branding, language: facts.language } };
}

/** The ERP and the profile that go together. The demo company's rules never reach a real tenant. */
export function chooseClient({ profile: file, ...flags }: TargetFlags & { profile?: string }, env: Env): ClientChoice {
  if (file === undefined) {
    const target = resolveTarget(flags, env);
    return { target, profile: target.kind === "simulator" ? readProfile(DEMO_PROFILE) : DEFAULT_PROFILE };
  }
  const profile = readProfile(file, TOOL_NAMES);
  const target = profile.tenant ? namedTarget(file, profile.tenant, flags, env) : resolveTarget(flags, env);
  return { target: withProfile(target, profile), profile, profileFile: realpathSync.native(file) };
}
