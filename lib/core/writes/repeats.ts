import { isDeepStrictEqual } from "node:util";
import { digest } from "@/lib/core/auth/secrets";
import { Failure, type FailureKind } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import { localize } from "@/lib/core/text/localize";
import { elapsedSince } from "./elapsed";
import type { JournalEntry } from "./entry";
import type { Journal } from "./journal";
import type { WriteProposal } from "./propose";
import { refusedAtOnce, type Write } from "./write";

const REMEMBERED_MS = 60 * 60_000;
const OUTAGES: FailureKind[] = ["unavailable", "rate_limited", "auth_failed", "bad_response", "cancelled", "internal"];

/** The same for the same data, in whatever order its names are given. */
export function hashJson(data: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return digest(JSON.stringify(data, sorted));
}

function isRecent({ sentAt, createdAt }: Write): boolean {
  return elapsedSince(sentAt ?? createdAt) < REMEMBERED_MS;
}

/** Whether its author, asking for the very same write again, can only mean this one. */
function isUnfinished(journal: Journal, write: Write): boolean {
  if (["pending_approval", "sending", "unknown"].includes(write.status)) return true;
  if (!isRecent(write)) return false;
  if (write.status === "partly_written") return write.action === "create";
  return write.status === "written" && !journal.isAcknowledged(write);
}

/** What a journal entry needs so that a later call with the same `request_id` finds it. */
export function identifyRequest({ intent, requestId, agent }: WriteProposal): JournalEntry["idempotency"] {
  return requestId && !agent?.dryRun ? { requestId, argumentsHash: hashJson(intent) } : undefined;
}

/** A call that our first checks refused made no write, and one that an outage stopped is meant to be tried again. */
function usesUpRequestId({ write }: JournalEntry): boolean {
  const savedNothing = write.status === "refused" || write.status === "not_applied";
  return !refusedAtOnce(write) && !(savedNothing && OUTAGES.some((kind) => kind === write.problem?.kind));
}

/** The write that a token made under this request id. */
export function findByRequestId(
  journal: Journal,
  { tokenId, idempotency }: Pick<JournalEntry, "tokenId" | "idempotency">,
): JournalEntry | undefined {
  return idempotency && journal.withRequestId(tokenId, idempotency.requestId).find(usesUpRequestId);
}

export function checkSameArguments({ write, idempotency }: JournalEntry, next: JournalEntry["idempotency"]): void {
  if (idempotency?.argumentsHash === next?.argumentsHash) return;
  const row = [write.form, write.key && JSON.stringify(write.key)].filter(Boolean).join(" ");
  throw new Failure(
    "conflict",
    `This request_id was already used with other arguments, for write ${write.id} (${row}, ${write.status}). This call wrote nothing.`,
    "Call get_write for that write. Give a new request_id only if a separate write is meant.",
    localize("writes.reasons.requestIdUsed", {
      status: write.status,
      key: isolated(Object.values(write.key ?? {}).join(" / ")),
    }),
  );
}

/** The latest other write of the last hour, by anyone, that adds the very same row or text. */
export function findIdentical(
  journal: Journal,
  { write, heading, fingerprint }: JournalEntry,
): JournalEntry | undefined {
  if (write.action !== "create" && !write.appends) return undefined;
  return journal
    .withHeaderHash(heading)
    .filter((other) => other.fingerprint === fingerprint && other.write.id !== write.id && isRecent(other.write))
    .find((other) => !["declined", "expired", "not_applied"].includes(other.write.status));
}

/** Whether a new document starts with the rows that a partly written one has, which nobody has gone on with. */
function mendsByRepeating(journal: Journal, partial: Write, next: Write): boolean {
  const startsAlike = partial.subforms.every(({ form, rows, saved = [] }) => {
    const lines = next.subforms.find((candidate) => candidate.form === form)?.rows ?? [];
    return isDeepStrictEqual(lines.slice(0, saved.length), rows.slice(0, saved.length));
  });
  const { parents, form, key = {} } = partial;
  return startsAlike && journal.page({ row: { parents, form, key }, statuses: ["written"] }).writes.length === 0;
}

/**
 * Priority has no idempotency key, so the journal stands in for one. Gives the earlier write that `next` repeats, and
 * fails if `next` would make a second document of one that is, or may be, there already.
 */
export function findRepeated(journal: Journal, next: JournalEntry): JournalEntry | undefined {
  const named = findByRequestId(journal, next);
  if (named) {
    checkSameArguments(named, next.idempotency);
    return named;
  }
  const alike = journal.withHeaderHash(next.heading);
  const own = alike.filter(({ tokenId }) => tokenId === next.tokenId);
  const latest = own.find(({ fingerprint }) => fingerprint === next.fingerprint);
  // A new request id says that another write is meant.
  if (latest && !next.idempotency && isUnfinished(journal, latest.write)) return latest;
  if (next.write.action !== "create") return undefined;

  if (alike.some(({ write }) => write.status === "unknown" && isRecent(write))) {
    throw new Failure(
      "conflict",
      `An earlier row of ${next.write.form} with these values may have been saved: its outcome is still unknown.`,
      "Wait a few minutes and call again, or ask a person to look it up in the journal.",
      localize("writes.reasons.maybeSaved"),
    );
  }
  const partial = own.find(
    ({ write }) => write.status === "partly_written" && isRecent(write) && mendsByRepeating(journal, write, next.write),
  );
  if (!partial) return undefined;
  throw new Failure(
    "conflict",
    `This would be a second copy of ${next.write.form} ${JSON.stringify(partial.write.key)}, which was partly saved.`,
    "Add its missing rows with create_record, giving it in parents. For a separate document, give it other values, such as in DETAILS.",
    localize("writes.reasons.secondCopy"),
  );
}
