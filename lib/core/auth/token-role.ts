import type { Role } from "@/lib/core/policy/roles";
import type { Tokens } from "./tokens";

// A role's view of the catalogue is remembered by the role's identity.
const twins = new WeakMap<Role, Role>();

/** A role as one token holds it. */
export function roleHeld(
  { roles, tokens }: { roles: ReadonlyMap<string, Role>; tokens: Pick<Tokens, "isUnguarded"> },
  tokenId: string,
  name: string,
): Role | undefined {
  const role = roles.get(name);
  if (!role || !tokens.isUnguarded(tokenId)) return role;
  if (!twins.has(role)) twins.set(role, { ...role, unguarded: true });
  return twins.get(role);
}
