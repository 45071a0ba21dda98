import { randomUUID } from "node:crypto";
import type { Caller } from "@/lib/core/auth/clients";
import { type Row, withoutSuffix } from "@/lib/core/catalog/address";
import { toFormPath } from "@/lib/core/catalog/locate";
import { type FailureKind, isFailure, toProblem } from "@/lib/core/errors/failure";
import { listWrittenRows, type ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { findProtectedForm } from "@/lib/core/policy/verdict";
import type { QueryContext } from "@/lib/core/records/query-context";
import { checkAgainstErp } from "./checks";
import { checkClaims } from "./claims";
import { timestamp } from "./elapsed";
import { changed, type JournalEntry } from "./entry";
import { fitRequest } from "./fit-request";
import { awaitingApproval } from "./hold";
import type { Intent } from "./intent";
import { buildRequest, checkWrite, locateWrite } from "./plan";
import { findRepeated, hashJson, identifyRequest } from "./repeats";
import { requiredValues, withValues } from "./row-limits";
import { tagFrom, waysToTag } from "./tag";
import { checkExpected, storedValues } from "./values";
import { OPERATOR, type Write } from "./write";
import { verdictOn, type WriteContext } from "./write-context";

export interface WriteProposal {
  intent: Intent;
  /** Through its catalogue the author sees only what it may. */
  queryContext: QueryContext;
  /** Missing for a person at the screens. */
  agent?: { caller: Caller; call: number; dryRun: boolean };
  putsBack?: string;
  /** From one author, the same id always gives the same write. */
  requestId?: string;
}

/** A mistake in the call is not worth an entry in the journal. A verdict is. */
const VERDICTS: FailureKind[] = ["not_allowed", "protected", "rule_refused", "conflict", "budget_exhausted"];

function createDraft({ services }: WriteContext, { intent, agent, putsBack }: WriteProposal): JournalEntry {
  const write: Write = {
    id: randomUUID(),
    number: 0,
    action: intent.key ? "update" : "create",
    status: "refused",
    holder: agent?.caller.holder ?? OPERATOR,
    agent: agent && {
      role: agent.caller.role.name,
      client: agent.caller.client,
      call: agent.call,
      run: services.activity.detail(agent.call)?.run ?? 0,
      person: agent.caller.person?.id,
    },
    parents: intent.parents,
    form: withoutSuffix(intent.form),
    key: intent.key,
    values: storedValues(intent.values),
    subforms: [],
    transactions: 0,
    createdAt: timestamp(),
    putsBack,
  };
  return { write, tokenId: agent?.caller.tokenId ?? OPERATOR, heading: "", fingerprint: "" };
}

function describeContent(
  write: ProposedWrite,
): Pick<Write, "parents" | "form" | "action" | "key" | "values" | "appends" | "subforms"> {
  return {
    ...toFormPath(write.formPath),
    action: write.action,
    key: write.action === "update" ? write.key : undefined,
    values: storedValues(write.values),
    appends: write.values.APPEND === true || undefined,
    subforms: (write.children ?? []).map(({ form, rows }) => ({
      form: form.name,
      rows: rows.map(({ values }) => storedValues(values)),
    })),
  };
}

/** The tag follows from the write and from how often it was made before, so a dry run foresees it. */
function withRequest(
  writeContext: WriteContext,
  entry: JournalEntry,
  checked: ProposedWrite,
  row: Row | undefined,
  { intent, agent }: WriteProposal,
): JournalEntry {
  const text = tagFrom(writeContext.salt, entry.tokenId, entry.fingerprint, writeContext.journal.timesMade(entry));
  const ways = agent && checked.action === "create" ? waysToTag(checked, text) : [];
  const way = ways.find(
    ({ tagged }) => verdictOn(writeContext, tagged, agent?.caller.role, true).outcome !== "refused",
  );
  const final = way?.tagged ?? checked;
  const request = buildRequest(final, intent);
  const fitted = fitRequest(request, final, row, writeContext.services.zoneWatch.agrees());
  const planned = { values: storedValues(final.values), request: fitted, tag: way && { field: way.field, text } };
  return { ...changed(entry, planned), unsent: { intent, request } };
}

/**
 * Plans and checks a write, and journals it as a dry run, as pending, as `sending` (which is yet to be done) or as
 * refused. For a repeat it gives the earlier write instead; `reconcile` first looks up those that it could be repeating.
 */
export async function propose(
  writeContext: WriteContext,
  proposal: WriteProposal,
  reconcile: (entry: JournalEntry) => Promise<unknown>,
): Promise<{ entry: JournalEntry; repeated: boolean }> {
  const { services, journal } = writeContext;
  const { intent, queryContext, agent } = proposal;
  const role = agent?.caller.role;
  let entry: JournalEntry = { ...createDraft(writeContext, proposal), idempotency: identifyRequest(proposal) };
  const note = (found: Partial<Write>): void => {
    entry = changed(entry, found);
  };
  try {
    const offLimits = agent && !role?.unguarded && findProtectedForm(services.profile, intent);
    if (offLimits) throw offLimits;
    const proposed = locateWrite(queryContext.catalog, intent);
    note(describeContent(proposed));
    const verdict = verdictOn(writeContext, proposed, role, agent?.dryRun ?? false);
    if (verdict.outcome === "refused") throw verdict.failure;
    const filled = requiredValues(proposed);
    const checked = withValues(checkWrite(proposed, intent, services.profile.timezone), filled);
    checkExpected(checked.formPath.form, intent.expect ?? {});
    const { subforms, ...own } = describeContent(checked);
    note({ ...own, subforms, transactions: listWrittenRows(checked).length });
    entry = { ...entry, filled, heading: hashJson(own), fingerprint: hashJson([own, subforms]) };

    const isReal = verdict.outcome !== "dry_run";
    const unknown = isReal
      ? journal.withHeaderHash(entry.heading).filter(({ write }) => write.status === "unknown")
      : [];
    await Promise.all(unknown.map(reconcile));
    // A write that is sent at once is checked just before, and only then.
    let row: Row | undefined;
    if (verdict.outcome !== "send" && !(isReal && findRepeated(journal, entry))) {
      const subject = { write: entry.write, checked, intent, role };
      const found = await checkAgainstErp(writeContext, queryContext, subject, note);
      row = found.row;
      entry = { ...entry, claims: found.claims };
    }

    // Nothing is awaited from here on, so that of two calls at once the second finds the first.
    const earlier = isReal && findRepeated(journal, entry);
    if (earlier) return { entry: earlier, repeated: true };
    queryContext.requestOptions.signal.throwIfAborted();
    checkClaims(writeContext, entry);
    if (agent && isReal) services.budgets.check(agent.caller, "transactions", entry.write.transactions);
    entry = withRequest(writeContext, entry, checked, row, proposal);
    if (verdict.outcome === "approve") entry = awaitingApproval(writeContext, entry);
    else note({ status: isReal ? "sending" : "dry_run" });
  } catch (error) {
    if (!isFailure(error, ...VERDICTS)) throw error;
    note({ problem: toProblem(error) });
  }
  return { entry: writeContext.save(entry), repeated: false };
}
