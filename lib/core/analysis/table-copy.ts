import type { Localized } from "@/lib/core/text/language";
import { joinLocalized, localize } from "@/lib/core/text/localize";
import type { Proof } from "./definitions";
import type { PlannedRead } from "./plan";
import type { TablePlan } from "./table";

/** A table that the engine takes from the local copy's files. */
export interface CopiedTable {
  /** Gives only the columns and rows of the table's plan. */
  select: string;
  files: string[];
  asOf: string;
  /** Earlier than `asOf` where only changes were read since. */
  readWholeAt: string;
}

/** What analysis needs of a local copy. */
export interface TableCopy {
  holds(plan: TablePlan): boolean;
  /** What the copy found of a flat form, if it has tried it. */
  isProved(proof: Proof): boolean | undefined;
  /** Takes in our own writes, and keeps the files while `work` runs. Gives nothing if it cannot serve them after all. */
  use<T>(
    reads: PlannedRead[],
    signal: AbortSignal,
    work: (tables: Map<PlannedRead, CopiedTable>) => Promise<T>,
  ): Promise<T | undefined>;
}

function describeAge(times: string[]): Localized {
  const minutes = Math.max(Math.floor((Date.now() - Math.min(...times.map(Date.parse))) / 60_000), 0);
  if (minutes < 120) return localize("copy.minutesAgo", { count: minutes });
  const hours = Math.floor(minutes / 60);
  if (hours < 48) return localize("copy.hoursAgo", { count: hours });
  return localize("copy.daysAgo", { count: Math.floor(hours / 24) });
}

/** How old an answer from these tables is, in words. */
export function describeCopy(tables: readonly CopiedTable[]): Localized {
  const ago = describeAge(tables.map(({ asOf }) => asOf));
  const whole = describeAge(tables.map(({ readWholeAt }) => readWholeAt));
  const sentences = [localize("copy.age", { ago }), localize("copy.readWhole", { ago: whole })];
  return joinLocalized(ago.en === whole.en ? sentences.slice(0, 1) : sentences);
}
