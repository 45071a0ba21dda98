import { Failure, isFailure } from "@/lib/core/errors/failure";
import { isNarrowed, type Role } from "@/lib/core/policy/roles";
import { type Rule, ruleKind } from "@/lib/core/policy/rules";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import type { Breach } from "@/lib/core/policy/rules/rule-kind";
import type { QueryContext } from "@/lib/core/records/query-context";
import { localize, localizeName } from "@/lib/core/text/localize";

async function findBreach(rule: Rule, write: ProposedWrite, queryContext: QueryContext): Promise<Breach | undefined> {
  try {
    return await ruleKind(rule).judge(rule, write, queryContext);
  } catch (error) {
    if (!isFailure(error) || error.kind === "not_found" || error.kind === "cancelled") throw error;
    const unread = "its inputs could not be read";
    return {
      why: `${unread}. ${error.message.replace(/\.$/, "")}`,
      whyPlainly: unread,
      next: "Check the codes, or try again later.",
      reason: localize("writes.reasons.ruleUnread", { rule: localizeName(rule.name) }),
    };
  }
}

/**
 * Fails as `rule_refused` if a write breaks a rule, or if a rule's inputs cannot be read. The values must have passed
 * the schema's checks, and `queryContext` must see every form. `role` decides which figures a refusal may show.
 */
export async function checkRules(
  rules: readonly Rule[],
  write: ProposedWrite,
  queryContext: QueryContext,
  role: Role | undefined,
): Promise<void> {
  if (role?.unguarded) return;
  for (const rule of rules) {
    const breach = await findBreach(rule, write, queryContext);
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
