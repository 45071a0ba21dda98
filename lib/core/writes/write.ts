import type { FormPath, Key, Row, Value } from "@/lib/core/catalog/address";
import type { Problem } from "@/lib/core/errors/failure";
import type { Preview } from "./preview/preview";

export const WRITE_STATUSES = [
  "dry_run",
  "pending_approval",
  "sending",
  "written",
  "refused",
  "partly_written",
  "not_applied",
  "unknown",
  "declined",
  "expired",
] as const;

export type WriteStatus = (typeof WRITE_STATUSES)[number];

/** The holder that the journal names for a person at the screens. */
export const OPERATOR = "operator";

export interface WriteRequest {
  method: "POST" | "PATCH";
  path: string;
  body: Record<string, unknown>;
}

/** The rows of one subform that are created with their parent. */
export interface Lines {
  form: string;
  rows: Row[];
  /** What Priority held when it was read back. */
  saved?: Row[];
}

/** A value that Priority holds differently from how it was sent. */
export interface Difference {
  field: string;
  requested: Value;
  stored: Value;
  /** For a row of a subform: its form, and its number among the rows sent, from 1. */
  line?: { form: string; number: number };
}

/** A field that an update changed. */
export interface FieldChange {
  field: string;
  before: Value;
  after: Value;
  /** False for a field that only Priority sets, or that somebody else may have changed. */
  restorable: boolean;
}

/** Why a role's `approve_above` makes a write wait. */
export interface Hold {
  cause: "above" | "no_estimate" | "no_rate";
  /** In the company's currency. */
  limit: number;
  /** The total of a document in another currency, in the company's. */
  converted?: number;
}

/** One entry of the journal. Attached files are described in it, and not included. */
export interface Write extends FormPath {
  id: string;
  /** Rises with each entry. */
  number: number;
  action: "create" | "update";
  status: WriteStatus;
  holder: string;
  /** Missing for a write by hand. `person` is the id of the one whose agent it is, and `holder` is then their name. */
  agent?: { role: string; client: string; call: number; run: number; person?: string };
  /** A new row's is missing until Priority has given it. */
  key?: Key;
  /** What names the row to a person, such as its customer. */
  name?: string;
  values: Row;
  /** The text is added to what is there. */
  appends?: boolean;
  subforms: Lines[];
  /** Missing where the write was refused before it was planned. */
  request?: WriteRequest;
  transactions: number;
  tag?: { field: string; text: string };
  /** The fields that an update names, as they were. */
  before?: Row;
  /** For an agent's write: the names and the money, as they were when it was asked for. */
  preview?: Preview;
  /** Those of its author's limited forms whose rows behind the estimate were all the author's to see. */
  formsWithin?: string[];
  /** From the top down to the written row, the values by which roles' rows are limited. */
  scope?: Row[];
  hold?: Hold;
  /** The whole row, as it was read back. */
  record?: Row;
  /** Priority said that it created the row, but it could not be read back: `record` is that answer. */
  unverified?: boolean;
  differences?: Difference[];
  /** The row's other fields that changed along with an update, such as a line's price with its part. */
  sideEffects?: FieldChange[];
  problem?: Problem;
  /** Priority's own words, if it refused. */
  said?: string;
  createdAt: string;
  expiresAt?: string;
  /** While it waits: another recent write that adds the very same thing. Worked out when it is listed, and not stored. */
  identical?: Pick<Write, "status" | "key">;
  /** `by` is a name. `person` is an id, where one who had signed in by name decided. */
  decision?: { approved: boolean; by: string; person?: string; at: string; reason?: string };
  sentAt?: string;
  /** The id of the update whose old values this one puts back. */
  putsBack?: string;
  /** Set once this update has been put back. `left` has the fields that did not get their old values. */
  putBack?: { left: FieldChange[] };
  /** The demo company was reset afterwards. */
  erased?: boolean;
  /** It had not ended when the backup was taken, so what became of it is not in this journal. */
  restored?: true;
}

/** Newest first. */
export interface JournalPage {
  writes: Write[];
  hasOlder: boolean;
}

/** How many real writes a run tried, and how many of them are saved, in whole or in part. */
export interface RunTally {
  run: number;
  tried: number;
  saved: number;
}

export function staysSaved({ status, erased }: Write): boolean {
  return !erased && (status === "written" || status === "partly_written");
}

export function canPutBack(write: Write): boolean {
  const isLeft = write.putBack?.left.some(({ field, restorable }) => restorable && field in write.values) ?? true;
  return write.action === "update" && staysSaved(write) && isLeft;
}

/** A write that our first checks refuse is an ordinary error to whoever asked for it. */
export function refusedAtOnce({ status, sentAt, decision, problem }: Write): Problem | undefined {
  return status === "refused" && !sentAt && !decision ? problem : undefined;
}
