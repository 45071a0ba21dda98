import type { Credentials } from "@/lib/core/auth/access";
import { admitsPerson, hasAudience } from "@/lib/core/auth/audience";
import type { Person } from "@/lib/core/auth/person";
import type { Services } from "@/lib/core/services";
import type { FeaturePage } from "@/lib/features/define-feature";

/** Who a browser is signed in as, and the pages that are theirs. */
export interface Visitor {
  person?: Person;
  pages: FeaturePage[];
}

export function describeVisitor(
  { access, sessions }: Pick<Services, "access" | "sessions">,
  pages: FeaturePage[],
  credentials: Credentials,
): Visitor {
  const person = sessions.find(credentials);
  function isListed({ access: audiences = "viewer" }: FeaturePage): boolean {
    if (person) return admitsPerson(audiences, person);
    // The operator may open any page, but has no account of their own.
    return access.isOperator(credentials) ? audiences !== "person" : hasAudience(audiences, "viewer");
  }
  return { person, pages: pages.filter(isListed) };
}
