import { realpathSync } from "node:fs";
import type { Variables } from "@/lib/core/env/env";
import { shippedPath } from "@/lib/core/env/installation";
import { Failure } from "@/lib/core/errors/failure";
import { DEFAULT_PROFILE, type Profile, readProfile } from "@/lib/core/policy/profile";
import { companyAddress, type Target, type TargetFlags, targetOf } from "./target";

export interface Client {
  target: Target;
  profile: Profile;
  /** The one spelling of its path, if a profile was given. */
  profileFile?: string;
}

const DEMO_PROFILE = shippedPath("profiles/demo.yaml");

/** `PRIORITY_URL` must agree too: the login beside it belongs to that tenant, and must not be sent to another. */
function namedTarget(file: string, tenant: string, flags: TargetFlags, variables: Variables): Target {
  const target = targetOf(flags, { ...variables, PRIORITY_URL: variables.PRIORITY_URL ?? tenant });
  const asked = target.kind === "simulator" ? undefined : target.tenant.root;
  if (asked && companyAddress(asked) === companyAddress(tenant.replace(/\/$/, ""))) return target;
  throw new Failure(
    "invalid_input",
    `${file} is for the tenant ${tenant}, but the flags or PRIORITY_URL ask for ${asked ?? "the simulator"}.`,
    "Leave those out, or use another profile.",
  );
}

/** The ERP and the profile that go together. The demo company's rules never reach a real tenant. */
export function clientOf(
  { profile: file, ...flags }: TargetFlags & { profile?: string },
  variables: Variables,
): Client {
  if (file === undefined) {
    const target = targetOf(flags, variables);
    return { target, profile: target.kind === "simulator" ? readProfile(DEMO_PROFILE) : DEFAULT_PROFILE };
  }
  const profile = readProfile(file);
  const target = profile.tenant ? namedTarget(file, profile.tenant, flags, variables) : targetOf(flags, variables);
  return { target, profile, profileFile: realpathSync.native(file) };
}
