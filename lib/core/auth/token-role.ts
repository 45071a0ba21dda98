import { type Role, roleFor } from "@/lib/core/policy/roles";
import type { People } from "./people";
import type { Person } from "./person";
import type { Tokens } from "./tokens";

// A role's view of the catalogue is remembered by the role's identity.
const twins = new WeakMap<Role, Role>();

/** A person's role, with their own rows. Nothing if the profile no longer has it. */
export function personsRole(roles: ReadonlyMap<string, Role>, { role: name, values }: Person): Role | undefined {
  const role = roles.get(name);
  return role && roleFor(role, values);
}

/** A role as one token holds it. A person's token has the role that they have now, whatever `name` says. */
export function roleHeld(
  {
    roles,
    tokens,
    people,
  }: { roles: ReadonlyMap<string, Role>; tokens: Pick<Tokens, "isUnguarded">; people: Pick<People, "ofToken"> },
  tokenId: string,
  name: string,
): Role | undefined {
  const person = people.ofToken(tokenId);
  if (person) return personsRole(roles, person);
  const role = roles.get(name);
  if (!role || !tokens.isUnguarded(tokenId)) return role;
  if (!twins.has(role)) twins.set(role, { ...role, unguarded: true });
  return twins.get(role);
}
