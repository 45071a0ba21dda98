import type { Changes } from "@/lib/core/activity/changes";
import type { ActivityLog } from "@/lib/core/activity/log";
import type { People } from "@/lib/core/auth/people";
import type { Tokens } from "@/lib/core/auth/tokens";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Erp } from "@/lib/core/odata/erp";
import type { Exchange } from "@/lib/core/odata/exchange";
import type { Budgets } from "@/lib/core/policy/budgets";
import type { Catalogs } from "@/lib/core/policy/catalogs";
import type { Profile } from "@/lib/core/policy/profile";
import type { Role } from "@/lib/core/policy/roles";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import type { ZoneWatch } from "@/lib/core/policy/timezone";
import type { TargetKind } from "@/lib/core/policy/verdict";
import { judgeWrite, type WriteVerdict } from "@/lib/core/policy/verdict";
import type { Cursors } from "@/lib/core/records/cursors";
import type { QueryContext } from "@/lib/core/records/query-context";
import { createRowCap } from "@/lib/core/records/row-cap";
import type { Source } from "@/lib/core/status/status";
import type { Database } from "@/lib/core/store/database";
import type { JournalEntry } from "./entry";
import type { Journal } from "./journal";

/** The parts of a client that writing works with. */
export interface WriteDeps {
  erp: Erp;
  catalog: Catalogs;
  getCursors(owner: string): Cursors;
  source(): Source;
  zoneWatch: Pick<ZoneWatch, "agrees">;
  profile: Profile;
  roles: ReadonlyMap<string, Role>;
  targetKind: TargetKind;
  tokens: Pick<Tokens, "isLive" | "isUnguarded" | "onRevoked">;
  people: Pick<People, "ofToken">;
  budgets: Pick<Budgets, "check" | "spend">;
  activity: Pick<ActivityLog, "detail" | "update">;
  changes: Pick<Changes, "announce">;
  database: Database;
}

/** What every step of a write works with. */
export interface WriteContext {
  services: WriteDeps;
  journal: Journal;
  /** Journals a change, and tells whoever watches. */
  save(entry: JournalEntry): JournalEntry;
  /** As `save`, but it outwaits a full disk: for what has happened already, and must not be lost. */
  saveWhenPossible(entry: JournalEntry): Promise<JournalEntry>;
  /** Aborts when the app stops. No caller can cancel a write. */
  stopping: AbortSignal;
  /** Makes this installation's tags differ from another's on the same tenant. */
  salt: string;
}

const READING_MS = 120_000;

export type OnExchange = (exchange: Exchange) => void;

export function verdictOn(
  { services, journal }: WriteContext,
  write: ProposedWrite,
  role: Role | undefined,
  dryRun: boolean,
): WriteVerdict {
  const { profile, targetKind } = services;
  return judgeWrite(write, { profile, targetKind, role, dryRun, createdByUs: journal.created });
}

/** Reads on a clock of its own, whatever has become of the call that asked. */
export function withOwnReading<T>(
  { services, stopping }: WriteContext,
  onExchange: OnExchange | undefined,
  work: (queryContext: QueryContext) => Promise<T>,
): Promise<T> {
  return withDeadline(READING_MS, stopping, async (signal) =>
    work({
      erp: services.erp,
      catalog: await services.catalog.get(),
      // Ahead of agents' scans, which would widen the gap between the last look and the write.
      requestOptions: { signal, urgent: true, onExchange },
      cursors: services.getCursors("writes"),
      rowCap: createRowCap(),
    }),
  );
}
