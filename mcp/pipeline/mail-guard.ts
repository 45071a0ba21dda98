import type { Call } from "@/lib/core/activity/call";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import { Failure } from "@/lib/core/errors/failure";
import type { SensitiveRead } from "@/lib/core/mail/locks";
import { canMail } from "@/lib/core/policy/roles";
import { sensitiveAmong } from "@/lib/core/policy/sensitive";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Invocation } from "./invocation";

/** The mail lock's part in one call. */
export interface MailGuard {
  /** Before anything is read. If any of it is sensitive, mail is closed while the call runs. */
  markPendingRead(accesses: readonly FieldAccess[]): void;
  /** For rows that came from memory: they count as read even if the call then fails. */
  markRevealed(): void;
  /** Fails as `not_allowed` if the token's mail is closed. */
  checkOpen(): void;
  /** Before the answer leaves. Gives what the log should say of the lock. */
  settle(sentence: Localized, revealed: boolean): SensitiveRead | undefined;
}

export function guardMail({ services: { mailLocks, profile }, caller }: Invocation, call: Call): MailGuard {
  let held: { what: string; release(): void } | undefined;
  let closedBy: SensitiveRead | undefined;
  let isRevealed = false;
  return {
    markPendingRead(accesses) {
      const what = !caller.role.unguarded && sensitiveAmong(profile.sensitive, accesses);
      if (what && !held)
        held = { what, release: mailLocks.hold(caller.tokenId, { call: call.id, what, sentence: call.sentence }) };
    },
    markRevealed() {
      isRevealed = true;
    },
    checkOpen() {
      closedBy = mailLocks.closedBy(caller.tokenId);
      if (!closedBy) return;
      throw new Failure(
        "not_allowed",
        localize("errors.mailClosed", { what: closedBy.what }),
        "Only the operator can open it again; reconnecting does not. Tell the person what you could not send, and who asked for it.",
      );
    },
    settle(sentence, revealed) {
      if (!held) return closedBy;
      const read = { call: call.id, what: held.what, sentence };
      held.release();
      return (revealed || isRevealed) && mailLocks.close(caller, read) && canMail(caller.role) ? read : undefined;
    },
  };
}
