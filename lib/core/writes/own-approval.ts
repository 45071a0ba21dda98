import type { Person } from "@/lib/core/auth/person";
import { Failure } from "@/lib/core/errors/failure";
import type { Profile } from "@/lib/core/policy/profile";
import { localize } from "@/lib/core/text/localize";
import type { Write } from "./write";

export function checkMayApprove({ approval }: Pick<Profile, "approval">, person: Person, { agent }: Write): void {
  if (agent?.person !== person.id || approval.allowOwn) return;
  throw new Failure("not_allowed", localize("people.errors.ownWrite"), "Ask another approver.");
}
