import type { FailureKind } from "@/lib/core/errors/failure";
import type { Localized } from "@/lib/core/text/language";

export const COUNTS = [
  "calls",
  "writes",
  "refusals",
  "failures",
  "approved",
  "declined",
  "expired",
  "erpCalls",
  "transactions",
] as const;

export type Counts = Record<(typeof COUNTS)[number], number>;

export interface UsageFigures extends Counts {
  /** The median, from a request to its approval. Missing where nobody approved anything. */
  minutesToApproval?: number;
}

/** A week is named by its Sunday, in the company's time zone. */
export interface UsageRow extends UsageFigures {
  holder?: string;
  week?: string;
}

/** Calls that failed in the same way. It holds no value of any row. */
export interface RecurringFailure {
  kind: FailureKind;
  /** The form, the report or the tool. */
  subject: Localized;
  /** The rule that refused, or the name that does not exist. */
  detail?: Localized;
  times: number;
  people: number;
  lastAt: string;
}

export interface Usage {
  /** The first day that is counted. */
  from: string;
  timezone: string;
  total: UsageFigures;
  /** The busiest first. */
  byPerson: UsageRow[];
  /** The latest first, with the quiet weeks since the first use. */
  byWeek: UsageRow[];
  byPersonAndWeek: UsageRow[];
  /** The commonest first. */
  failures: RecurringFailure[];
  /** Set if the log may have lost calls of this period: it keeps only these days. The journal keeps every write. */
  logDays?: number;
}
