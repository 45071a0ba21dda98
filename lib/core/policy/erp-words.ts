import type { Problem } from "@/lib/core/errors/failure";
import { isNarrowed, type Role } from "./roles";

const WITHHELD = "[words that this role may not see; a person can read them in the app]";

/**
 * A problem as an agent may hear it. Priority's messages can quote any value, in any wording, so a role from which
 * something is hidden gets none.
 */
export function problemFor(role: Role, { kind, message, hint, said }: Problem): Problem {
  if (!said || !isNarrowed(role)) return { kind, message, hint };
  const ours = message.endsWith(said) ? message.slice(0, -said.length) : "";
  return { kind, message: `${ours}${WITHHELD}`, hint };
}
