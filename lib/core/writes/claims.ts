import { Failure } from "@/lib/core/errors/failure";
import { type Rule, ruleKind } from "@/lib/core/policy/rules";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import type { QueryContext } from "@/lib/core/records/query-context";
import { isolated } from "@/lib/core/text/isolated";
import { localize } from "@/lib/core/text/localize";
import type { Claim, JournalEntry } from "./entry";
import { stillPending } from "./expiry";
import { mayStillRun } from "./outcome";
import { hashJson } from "./repeats";
import type { Write } from "./write";
import type { WriteContext } from "./write-context";

/** What a write takes for itself under the rules, such as a customer's name. `queryContext` sees every form. */
export async function readClaims(
  rules: readonly Rule[],
  write: ProposedWrite,
  queryContext: QueryContext,
): Promise<Claim[]> {
  const claims = rules.map(async (rule) => {
    const claimed = await ruleKind(rule).claim?.(rule, write, queryContext);
    return claimed ? { rule: rule.name, hash: hashJson(claimed) } : [];
  });
  return (await Promise.all(claims)).flat();
}

/** The turns that a write needs beside its document's, so that each claim is checked against what the last one saved. */
export function listClaimTurns(rules: readonly Rule[], { form }: Write): string[] {
  const isClaimed = rules.some((rule) => ruleKind(rule).claim && ruleKind(rule).governs(rule).forms.includes(form));
  return isClaimed ? [`claims/${form}`] : [];
}

/**
 * Fails as `rule_refused` if the same is claimed by a write that Priority does not show yet. A request that only waits
 * gives way to a person: to one who writes by hand, or who has approved another.
 */
export function checkClaims(writeContext: WriteContext, { write, claims = [] }: JournalEntry): void {
  if (claims.length === 0) return;
  const { journal } = writeContext;
  const waiting = write.agent && !write.decision ? [...stillPending(writeContext), ...journal.inStatus("sending")] : [];
  const others = [...waiting, ...journal.inStatus("unknown").filter(mayStillRun)].filter(
    (other) => other.write.id !== write.id,
  );
  const taken = claims.find(({ hash }) => others.some((other) => other.claims?.some((one) => one.hash === hash)));
  if (!taken) return;
  throw new Failure(
    "rule_refused",
    `The rule "${taken.rule}" refuses this: another write with the same values waits for approval or is being saved.`,
    "Do not make it again in another spelling. Tell the person that it has been asked for already.",
    localize("approval.unique.claimed", { rule: isolated(taken.rule) }),
  );
}
