import type { Row } from "@/lib/core/catalog/address";
import type { Condition } from "@/lib/core/records/query";
import type { Intent } from "./intent";
import type { Write, WriteRequest } from "./write";

/** How to tell a new row from all others, if Priority's answer does not give its key. */
export interface RecoveryQuery {
  where: Condition[];
  /** The `keyId`s of the rows that met the conditions before the write was sent. */
  earlier: string[];
}

/** Values that a write takes for itself under a rule. */
export interface Claim {
  rule: string;
  hash: string;
}

/** A write, with what is needed to carry it on after a restart and is shown to nobody. */
export interface JournalEntry {
  write: Write;
  tokenId: string;
  /** The header's hash: equal for writes of the same values to the same row or form, whatever their subforms hold. */
  heading: string;
  /** Equal for writes that are the same in everything. */
  fingerprint: string;
  /** The author's own id for the write, with a hash of the arguments that came with it. */
  idempotency?: { requestId: string; argumentsHash: string };
  /** Whole, with any files, and kept only until the write is sent. */
  unsent?: { intent: Intent; request: WriteRequest };
  /** What was added to the author's values, to keep a new row within the role's rows. */
  filled?: Row;
  claims?: Claim[];
  trail?: RecoveryQuery;
  /** The whole row just before an update was sent. */
  rowBefore?: Row;
  /** Missing while no answer has come, and for good if it was lost. */
  answer?: { accepted: true; row?: Row } | { accepted: false };
}

export function changed(entry: JournalEntry, change: Partial<Write>): JournalEntry {
  return { ...entry, write: { ...entry.write, ...change } };
}
