import type { AnalysisResult } from "@/lib/core/analysis/result";
import type { FormPath, Key, Row } from "@/lib/core/catalog/address";
import type { Problem } from "@/lib/core/errors/failure";
import type { SensitiveRead } from "@/lib/core/mail/locks";
import type { Finding } from "@/lib/core/manifest/checks";
import type { Exchange } from "@/lib/core/odata/exchange";
import type { Localized } from "@/lib/core/text/language";
import type { Entry } from "./conversation";
import type { Run } from "./run";

export const MARKS = ["read", "pending", "written", "refused"] as const;

export type Mark = (typeof MARKS)[number];

export interface TouchedRow {
  key: Key;
  /** The values that the call read, wrote or proposed. */
  values: Row;
  before?: Row;
  /** The fields whose text looks planted. */
  planted?: string[];
}

/** What a call did at one form path. A count or a total touches a form and its fields, but no row. */
export interface Touch<R = TouchedRow> extends FormPath {
  mark: Mark;
  fields: string[];
  rows: R[];
}

/** `refused` is our policy's word, `failed` any other error, and `interrupted` a call that a restart cut short. */
export const CALL_STATUSES = ["running", "done", "partial", "pending", "refused", "failed", "interrupted"] as const;

export type CallStatus = (typeof CALL_STATUSES)[number];

/** A tool call as the panel lists it. */
export interface Call {
  /** Rises with each call that starts. */
  id: number;
  /** Rises with each change to the log: of two copies of a call, the higher is the newer. */
  revision: number;
  run: number;
  tool: string;
  holder: string;
  /** The id of the person whose agent made it. `holder` is then their name. */
  person?: string;
  role: string;
  /** The name that the MCP client gave itself. */
  client: string;
  status: CallStatus;
  /** What it is doing or did, in plain words. Text from rows and arguments is wrapped in Unicode isolates. */
  sentence: Localized;
  startedAt: string;
  ms?: number;
  erpCalls: number;
  /** How far a running scan has come. */
  rowsRead?: number;
  problem?: Problem;
  /** For a call that went through the verifying proxy: the server behind it. */
  server?: string;
  findings?: Finding[];
  /** The read that closed the token's mail: this call itself, or the one for which this mail was refused. */
  mailLock?: SensitiveRead;
  /** Its token had the guards off. */
  unguarded?: true;
  /** The named person who approved or declined its write. */
  decision?: { approved: boolean; by: string };
  touches: Touch<Pick<TouchedRow, "key" | "planted">>[];
}

export interface CallDetail extends Call {
  arguments: unknown;
  result?: unknown;
  /** Those of the result's warnings that people may read, in every language. */
  localizedWarnings?: Localized[];
  /** What a report or a query gave, with its chart, labels and the way to its rows. */
  analysis?: AnalysisResult;
  exchanges: Exchange[];
  touches: Touch[];
  /** How the call looked while it was pending, which its outcome has since replaced. */
  waited?: { sentence: Localized; touches: Touch[]; erpCalls: number; until: string };
}

/** The newest calls, oldest first. Streaming from `revision` continues the list without a gap. */
export interface CallPage {
  calls: Call[];
  /** What was said among these calls. */
  entries: Entry[];
  runs: Run[];
  revision: number;
  /** The current run. Calls of earlier runs stay in the list but leave no marks. */
  run: number;
  hasOlder: boolean;
}
