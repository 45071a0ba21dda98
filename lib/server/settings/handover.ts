import { Failure } from "@/lib/core/errors/failure";
import type { Profile } from "@/lib/core/policy/profile";

/** The profile as `--mcp-only` runs it. Mail goes to the demo outbox, so no role has it there. */
export function handedOver(profile: Profile): Profile {
  const missing = (["tenant", "forms"] as const).filter((setting) => profile[setting] === undefined);
  if (missing.length > 0) {
    throw new Failure(
      "invalid_input",
      "--mcp-only needs a profile that names the tenant and lists its forms.",
      `Give --profile a file that sets ${missing.join(" and ")}.`,
    );
  }
  const roles = [...profile.roles].map(
    ([name, role]) => [name, { ...role, namedTools: role.namedTools.filter((tool) => tool !== "send_email") }] as const,
  );
  return { ...profile, roles: new Map(roles) };
}
