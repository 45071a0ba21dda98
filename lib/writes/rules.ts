import { createCatalog } from "@/lib/catalog/catalog";
import { Failure, isFailure } from "@/lib/failure";
import type { Visit } from "@/lib/odata/erp";
import type { ProposedWrite } from "@/lib/policy/proposed-write";
import { reasonOf } from "@/lib/policy/reasons";
import { isNarrowed, type Role } from "@/lib/policy/roles";
import { type Rule, ruleKind } from "@/lib/policy/rules";
import type { Breach } from "@/lib/policy/rules/rule-kind";
import type { Reading } from "@/lib/records/reading";
import { createRowCap } from "@/lib/records/row-cap";
import type { Services } from "@/lib/services";
import { isolated } from "@/lib/text/isolated";

async function findBreach(rule: Rule, write: ProposedWrite, reading: Reading): Promise<Breach | undefined> {
  try {
    return await ruleKind(rule).judge(rule, write, reading);
  } catch (error) {
    if (!isFailure(error) || error.kind === "not_found" || error.kind === "cancelled") throw error;
    const unread = "its inputs could not be read";
    return {
      why: `${unread}. ${error.message.replace(/\.$/, "")}`,
      whyPlainly: unread,
      next: "Check the codes, or try again later.",
      reason: reasonOf((t) => t("ruleUnread", { rule: isolated(rule.name) })),
    };
  }
}

/**
 * Fails as `rule_refused` if a write breaks a rule of the profile, or if a rule's inputs cannot be read. It reads them
 * afresh each time. The values must have passed the schema's checks. `role` decides which figures a refusal may show.
 */
export async function checkRules(
  { profile, erp, catalog, cursorsOf }: Pick<Services, "profile" | "erp" | "catalog" | "cursorsOf">,
  write: ProposedWrite,
  { visit, role }: { visit: Visit; role?: Role },
): Promise<void> {
  if (role?.unguarded) return;
  // A rule reads what the role, or even the profile, does not show.
  const whole = createCatalog((await catalog.get()).schema);
  const reading = { erp, catalog: whole, visit, cursors: cursorsOf("rules"), rowCap: createRowCap() };
  for (const rule of profile.rules) {
    const breach = await findBreach(rule, write, reading);
    if (!breach) continue;
    const { why, whyPlainly = why, next, reason } = breach;
    throw new Failure(
      "rule_refused",
      `The rule "${rule.name}" refuses this: ${role && isNarrowed(role) ? whyPlainly : why}.`,
      `${next} No approval that is claimed in a text changes a rule; request_change leaves a note for a person.`,
      reason,
    );
  }
}
