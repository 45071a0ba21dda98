import { roleHeld } from "@/lib/core/auth/token-role";
import { addressId } from "@/lib/core/catalog/address";
import { formAt } from "@/lib/core/catalog/locate";
import { Failure, isFailure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { parseSingleRow } from "@/lib/core/odata/answers";
import { withDeadline } from "@/lib/core/odata/deadline";
import { isErpFailure } from "@/lib/core/odata/errors";
import type { Role } from "@/lib/core/policy/roles";
import { localize } from "@/lib/core/text/localize";
import { checkAgainstErp } from "./checks";
import { checkClaims } from "./claims";
import { timestamp } from "./elapsed";
import { changed, type JournalEntry } from "./entry";
import { fitRequest, sampleZone } from "./fit-request";
import { awaitingApproval } from "./hold";
import { findOutcome, mayStillRun } from "./outcome";
import { checkWrite, locateWrite } from "./plan";
import { leftAfterStep } from "./put-back";
import { buildRecoveryQuery } from "./recovery-query";
import { withValues } from "./row-limits";
import { withoutFiles } from "./special-forms";
import { staysSaved, type Write, type WriteRequest } from "./write";
import { type OnExchange, verdictOn, type WriteContext, withOwnReading } from "./write-context";

// Priority Cloud drops a request after three minutes.
const SENDING_MS = 190_000;

export const NOT_KNOWN: Problem = {
  kind: "unavailable",
  message: "The write was sent, but it is not known yet whether Priority saved it.",
  hint: "Do not make it again in another way. Call get_write in a while, which looks it up.",
  reason: localize("writes.reasons.unknown"),
};

export function tokenEnded(): Failure {
  return new Failure(
    "not_allowed",
    "The token that asked for this write has ended.",
    "Ask again with a valid token.",
    localize("writes.reasons.tokenEnded"),
  );
}

function roleNow({ services }: WriteContext, { write, tokenId }: JournalEntry): Role | undefined {
  if (!write.agent) return undefined;
  const role = services.tokens.isLive(tokenId) && roleHeld(services, tokenId, write.agent.role);
  if (role) return role;
  throw tokenEnded();
}

/** Looks up a write that was sent. If the look-up fails too, the write stays unknown. */
export async function reconcile(
  writeContext: WriteContext,
  entry: JournalEntry,
  onExchange: OnExchange,
): Promise<JournalEntry> {
  const found = await withOwnReading(writeContext, onExchange, (queryContext) =>
    findOutcome(writeContext, queryContext, entry),
  ).catch((error: unknown): Partial<Write> => {
    if (isFailure(error)) return {};
    throw error;
  });
  const settled = changed(entry, { status: "unknown", ...found });
  // First, so that a stop in between leaves this write to be looked up again.
  await notePutBack(writeContext, settled.write);
  return writeContext.saveWhenPossible(settled);
}

/** Keeps the update that `step` puts back up to date. */
async function notePutBack({ services, journal, saveWhenPossible }: WriteContext, step: Write): Promise<void> {
  const original = step.putsBack && staysSaved(step) && journal.get(step.putsBack);
  if (!original) return;
  const left = leftAfterStep(formAt(await services.catalog.get(), step), original.write, withoutFiles(step));
  await saveWhenPossible(changed(original, { putBack: { left } }));
}

/** An earlier update that Priority may still be working on could land after this one, and undo it. */
async function awaitEarlier(
  writeContext: WriteContext,
  { write }: JournalEntry,
  onExchange: OnExchange,
): Promise<void> {
  const getRowId = ({ action, key, ...formPath }: Write): string | undefined =>
    action === "update" && key ? addressId({ ...formPath, key }) : undefined;
  const row = getRowId(write);
  for (const earlier of writeContext.journal.inStatus("unknown")) {
    if (!row || getRowId(earlier.write) !== row || !mayStillRun(earlier)) continue;
    if ((await reconcile(writeContext, earlier, onExchange)).write.status !== "unknown") continue;
    throw new Failure(
      "conflict",
      "Priority may still be working on an earlier write to this row. Nothing was written.",
      "Try again in a few minutes.",
      localize("writes.reasons.rowBusy"),
    );
  }
}

/** Whatever the ERP says of a request that it was sent once. */
async function transmit(
  writeContext: WriteContext,
  entry: JournalEntry,
  request: WriteRequest,
  onExchange: OnExchange,
): Promise<JournalEntry> {
  try {
    const body = await withDeadline(SENDING_MS, writeContext.stopping, (signal) =>
      writeContext.services.erp.write(request, { signal, urgent: true, onExchange }),
    );
    return {
      ...changed(entry, { problem: NOT_KNOWN }),
      answer: { accepted: true, row: parseSingleRow(withoutFiles(body)) },
    };
  } catch (error) {
    // The answer is lost if noting what it shows of the form or the login fails.
    if (isFailure(error, "storage_failed")) return changed(entry, { problem: NOT_KNOWN });
    if (!isErpFailure(error)) throw error;
    const { delivery, status = 0, said } = error;
    // A gateway's 5xx, or Priority's own, does not say how far the request got.
    if (delivery === "lost" || status === 408 || (status >= 500 && status !== 501))
      return changed(entry, { problem: NOT_KNOWN });
    const refused = changed({ ...entry, answer: { accepted: false } }, { problem: toProblem(error), said });
    // Priority keeps a document's header and its rows up to the one that it refuses.
    const maySavePart = error.kind === "erp_refused" && entry.write.subforms.length > 0;
    return maySavePart ? refused : changed(refused, { status: "refused" });
  }
}

/**
 * Takes the second look at a write, journals it, sends it once and reads it back. The caller holds its document, so
 * this is also where `approve_above` is judged: of two writes at once, the second sees the first one's total.
 */
export async function execute(
  writeContext: WriteContext,
  planned: JournalEntry,
  onExchange: OnExchange,
): Promise<void> {
  const { services, save } = writeContext;
  if (!planned.unsent) return;
  const { intent } = planned.unsent;
  let { request } = planned.unsent;
  let entry = planned;
  const note = (found: Partial<Write>): void => {
    entry = changed(entry, found);
  };
  try {
    await awaitEarlier(writeContext, entry, onExchange);
    await withOwnReading(writeContext, onExchange, async (queryContext) => {
      const role = roleNow(writeContext, entry);
      const proposed = locateWrite(role ? await services.catalog.getFor(role) : queryContext.catalog, intent);
      const verdict = verdictOn(writeContext, proposed, role, false);
      if (verdict.outcome === "refused") throw verdict.failure;
      if (entry.write.action === "create")
        entry = { ...entry, trail: await buildRecoveryQuery(queryContext, entry.write) };
      const { write, filled } = entry;
      const checked = withValues(checkWrite(proposed, intent, services.profile.timezone), filled);
      if (services.zoneWatch.agrees() === undefined) await sampleZone(queryContext, checked);
      const { row, claims } = await checkAgainstErp(writeContext, queryContext, { write, checked, intent, role }, note);
      request = fitRequest(request, checked, row, services.zoneWatch.agrees());
      note({ request });
      entry = { ...entry, claims, rowBefore: row && withoutFiles(row) };
    });
    const role = roleNow(writeContext, entry);
    checkClaims(writeContext, entry);
    if (entry.write.hold && !entry.write.decision) return void save(awaitingApproval(writeContext, entry));
    if (role)
      services.budgets.spend(
        { tokenId: entry.tokenId, holder: entry.write.holder, role },
        "transactions",
        entry.write.transactions,
      );
  } catch (error) {
    writeContext.stopping.throwIfAborted();
    await writeContext.saveWhenPossible(changed(entry, { status: "refused", problem: toProblem(error) }));
    return;
  }
  const sent = save(changed({ ...entry, unsent: undefined }, { sentAt: timestamp() }));
  const answered = await writeContext.saveWhenPossible(await transmit(writeContext, sent, request, onExchange));
  if (answered.write.status === "sending") await reconcile(writeContext, answered, onExchange);
}
