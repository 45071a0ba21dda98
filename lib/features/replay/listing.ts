import type { CallDetail } from "@/lib/core/activity/call";
import type { Text } from "@/lib/core/activity/conversation";
import { countRead } from "@/lib/core/activity/reading";
import type { Localized } from "@/lib/core/text/language";
import type { Recording } from "./recording";

export interface RunCounts {
  calls: number;
  /** The rows that the agent was shown, a row counting each time. */
  rows: number;
  /** Counts and totals, which show it no row. */
  figures: number;
  /** The writes that were saved, in whole or in part. */
  saved: number;
  pending: number;
  refused: number;
  failed: number;
  erpCalls: number;
  /** Of the writes that were sent. */
  transactions: number;
}

/** A run as the list shows it. */
export interface ListedRun extends Pick<Recording, "run" | "source"> {
  /** A run's number in the log, or `imported-` and a number. */
  id: string;
  /** Its first question, or else its first call. */
  opening?: Text;
  client?: string;
  forms: Localized[];
  tally: RunCounts;
}

/** Newest first. */
export interface RunsPage {
  runs: ListedRun[];
  /** Give it as `before` for the next page. */
  older?: number;
  /** Only on the first page. */
  imported: ListedRun[];
}

const IMPORTED = "imported-";

export function importedId(number: number): string {
  return IMPORTED + number;
}

export function isImported(id: string): boolean {
  return id.startsWith(IMPORTED);
}

export function parseRunNumber(id: string): number {
  return Number(/^(?:imported-)?([1-9]\d{0,14})$/.exec(id)?.[1] ?? 0);
}

export function createListing({ run, source, calls, entries, writes, forms }: Recording): Omit<ListedRun, "id"> {
  const sum = (of: (call: CallDetail) => number | boolean): number =>
    calls.reduce((total, call) => total + Number(of(call)), 0);
  return {
    run,
    source,
    opening: entries.find((entry) => entry.kind === "question")?.text ?? calls[0]?.sentence,
    client: calls[0]?.client,
    forms: forms.filter(({ path }) => path.length === 1).map(({ title }) => title),
    tally: {
      calls: calls.length,
      rows: sum((call) => countRead(call).rows),
      figures: sum((call) => countRead(call).figures),
      saved: writes.filter(({ status }) => status === "written" || status === "partly_written").length,
      pending: sum(({ status }) => status === "pending"),
      refused: sum(({ status }) => status === "refused"),
      failed: sum(({ status }) => status === "failed"),
      erpCalls: sum(({ erpCalls }) => erpCalls),
      transactions: writes.reduce((total, { sentAt, transactions }) => total + (sentAt ? transactions : 0), 0),
    },
  };
}
