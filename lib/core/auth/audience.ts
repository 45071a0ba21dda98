import type { Person } from "./person";

/**
 * Who is let in beside the operator, who always is. A `viewer` holds the view-only link, or is anyone at all on a first
 * try. A `person` is any who has signed in by name, and is no viewer: what they are given must be limited to their role.
 */
export type Audience = "anyone" | "viewer" | "person" | "approver" | "administrator" | "operator";

export type Audiences = Audience | readonly Audience[];

export function hasAudience(audiences: Audiences | undefined, audience: Audience): boolean {
  return [audiences].flat().includes(audience);
}

export function admitsPerson(audiences: Audiences | undefined, { can }: Person): boolean {
  return (
    hasAudience(audiences, "anyone") ||
    hasAudience(audiences, "person") ||
    (can.approve && hasAudience(audiences, "approver")) ||
    (can.administer && hasAudience(audiences, "administrator"))
  );
}
