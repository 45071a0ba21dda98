import { isDeepStrictEqual } from "node:util";
import { digest } from "@/lib/auth/secrets";
import { Failure } from "@/lib/failure";
import { reasonOf } from "@/lib/policy/reasons";
import type { Entry } from "./entry";
import type { Journal } from "./journal";
import type { Write } from "./write";

const REMEMBERED_MS = 60 * 60_000;

/** The same for the same data, in whatever order its names are given. */
export function hashOf(data: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return digest(JSON.stringify(data, sorted));
}

function isRecent({ sentAt, createdAt }: Write): boolean {
  return Date.now() - Date.parse(sentAt ?? createdAt) < REMEMBERED_MS;
}

/** Whether its author, asking for the very same write again, can only mean this one. */
function isUnfinished({ write, told }: Entry): boolean {
  if (["pending_approval", "sending", "unknown"].includes(write.status)) return true;
  if (!isRecent(write)) return false;
  if (write.status === "partly_written") return write.action === "create";
  return write.status === "written" && (told === undefined || told === "sending" || told === "unknown");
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
export function findRepeated(journal: Journal, next: Entry): Entry | undefined {
  const alike = journal.withHeading(next.heading);
  const own = alike.filter(({ tokenId }) => tokenId === next.tokenId);
  const latest = own.find(({ fingerprint }) => fingerprint === next.fingerprint);
  if (latest && isUnfinished(latest)) return latest;
  if (next.write.action !== "create") return undefined;

  if (alike.some(({ write }) => write.status === "unknown" && isRecent(write))) {
    throw new Failure(
      "conflict",
      `An earlier row of ${next.write.form} with these values may have been saved: its outcome is still unknown.`,
      "Wait a few minutes and call again, or ask a person to look it up in the journal.",
      reasonOf((t) => t("maybeSaved")),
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
    reasonOf((t) => t("secondCopy")),
  );
}
