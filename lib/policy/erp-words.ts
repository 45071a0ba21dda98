import type { Problem } from "@/lib/failure";
import { isNarrowed, type Role } from "./roles";

/**
 * A problem as an agent may hear it. Priority's messages can quote any value, in any wording, so a role from which
 * something is hidden gets none.
 */
export function problemFor(role: Role, { reason: _, ...problem }: Problem): Problem {
  if (!isNarrowed(role)) return problem;
  const withheld =
    "Priority answered with an error whose words this role may not see. A person can read them in the app.";
  return { ...problem, message: problem.message.replace(/Priority answered: .*/s, withheld) };
}
