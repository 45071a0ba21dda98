import type { Exchange } from "@/lib/core/activity/call";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { ProposedWrite } from "@/lib/core/policy/proposed-write";
import type { Role } from "@/lib/core/policy/roles";
import { judgeWrite, type WriteVerdict } from "@/lib/core/policy/verdict";
import type { Reading } from "@/lib/core/records/reading";
import { createRowCap } from "@/lib/core/records/row-cap";
import type { Services } from "@/lib/core/services";
import type { Entry } from "./entry";
import type { Journal } from "./journal";

/** What every step of a write works with. */
export interface Desk {
  services: Omit<Services, "writes" | "close">;
  journal: Journal;
  /** Journals a change, and tells whoever watches. */
  save(entry: Entry): Entry;
  /** As `save`, but it outwaits a full disk: for what has happened already, and must not be lost. */
  saveWhenPossible(entry: Entry): Promise<Entry>;
  /** Aborts when the app stops. No caller can cancel a write. */
  stopping: AbortSignal;
  /** Makes this installation's tags differ from another's on the same tenant. */
  salt: string;
}

const READING_MS = 120_000;

export type OnExchange = (exchange: Exchange) => void;

export function verdictOn(
  { services, journal }: Desk,
  write: ProposedWrite,
  role: Role | undefined,
  dryRun: boolean,
): WriteVerdict {
  const { profile, tenancy } = services;
  return judgeWrite(write, { profile, tenancy, role, dryRun, createdByUs: journal.created });
}

/** Reads on a clock of its own, whatever has become of the call that asked. */
export function withOwnReading<T>(
  { services, stopping }: Desk,
  onExchange: OnExchange | undefined,
  work: (reading: Reading) => Promise<T>,
): Promise<T> {
  return withDeadline(READING_MS, stopping, async (signal) =>
    work({
      erp: services.erp,
      catalog: await services.catalog.get(),
      // Ahead of agents' scans, which would widen the gap between the last look and the write.
      visit: { signal, urgent: true, onExchange },
      cursors: services.cursorsOf("writes"),
      rowCap: createRowCap(),
    }),
  );
}
