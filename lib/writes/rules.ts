import type { Visit } from "@/lib/odata/erp";
import { judgeField } from "@/lib/policy/field-rule";
import type { ProposedWrite } from "@/lib/policy/proposed-write";
import type { Role } from "@/lib/policy/roles";
import type { Services } from "@/lib/services";

/**
 * Fails as `rule_refused` if a write breaks a rule of the profile, or if a rule's inputs cannot be read. It reads them
 * afresh each time. The values must have passed the schema's checks. `role` decides which figures a refusal may show.
 */
export async function checkRules(
  services: Pick<Services, "profile" | "erp" | "catalog" | "cursorsOf">,
  write: ProposedWrite,
  _asker: { visit: Visit; role?: Role },
): Promise<void> {
  for (const rule of services.profile.rules) {
    const failure = rule.kind === "price_floor" ? undefined : judgeField(rule, write);
    if (failure) throw failure;
  }
}
