import type { Credentials } from "@/lib/core/auth/access";
import { admitsPerson, hasAudience } from "@/lib/core/auth/audience";
import type { Person } from "@/lib/core/auth/person";
import type { Branding } from "@/lib/core/policy/branding";
import type { Services } from "@/lib/core/services";
import type { FeaturePage } from "@/lib/features/define-feature";

/** Pages are built ahead and are the same for everyone, so each begins with this script, which sets `showroomVisit`. */
export const VISIT_SCRIPT = "/showroom.js";

/** Whose page it is: the open client, who the browser is signed in as, and the pages that are theirs. */
export interface Visit {
  clientId: string;
  branding: Branding;
  person?: Person;
  pages: FeaturePage[];
  /** Only pages, and no forms. So it is for a named person too. */
  mcpOnly: boolean;
}

declare global {
  var showroomVisit: Visit | undefined;
}

export function describeVisit(
  { access, sessions, clientId, profile }: Pick<Services, "access" | "sessions" | "clientId" | "profile">,
  pages: FeaturePage[],
  credentials: Credentials,
): Visit {
  const person = sessions.find(credentials);
  function isListed({ access: audiences = "viewer" }: FeaturePage): boolean {
    if (person) return admitsPerson(audiences, person);
    // The operator may open any page, but has no account of their own.
    return access.isOperator(credentials) ? audiences !== "person" : hasAudience(audiences, "viewer");
  }
  return {
    clientId,
    branding: { ...profile.branding, language: person?.language ?? profile.branding.language },
    person,
    pages: pages.filter(isListed),
    mcpOnly: access.mcpOnly || person !== undefined,
  };
}
