import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { CallDetail } from "@/lib/core/activity/call";
import type { Services } from "@/lib/core/services";
import type { Database } from "@/lib/core/store/database";
import type { Write } from "@/lib/core/writes/write";
import { SCRIPT } from "@/lib/features/scenarios/player-state";
import { OUR_REFUSALS } from "@/mcp/pipeline/call-record";
import type { Counts } from "./usage-view";

/** One call or one write, and what it adds to the figures. */
export interface UsageEvent {
  at: string;
  holder: string;
  /** Stays the same when a person's name is changed. */
  who: string;
  counts: Partial<Counts>;
  msToApproval?: number;
  failed?: CallDetail;
}

const PAGE_SIZE = 1000;

/** Reads back from the newest row to `since`, a page at a time, so that agents are served meanwhile. */
async function* readBack<Row extends { id: number; at: string }>(
  database: Database,
  sql: string,
  since: string,
): AsyncGenerator<Row> {
  for (let before = Number.MAX_SAFE_INTEGER; ; await yieldToOthers()) {
    const page = database.all<Row>(`${sql} ORDER BY 1 DESC LIMIT ${PAGE_SIZE}`, before);
    const wanted = page.filter(({ at }) => at >= since);
    if (wanted.length === 0) return;
    yield* wanted;
    before = page.at(-1)?.id ?? 0;
  }
}

const CALLS = `
  SELECT id, summary ->> 'startedAt' AS at, summary ->> 'holder' AS holder, summary ->> 'person' AS person,
    summary -> 'problem' NOTNULL AS hasProblem, erp_calls AS erpCalls
  FROM calls WHERE id < ?`;

interface CallRow {
  id: number;
  at: string;
  holder: string;
  person: string | null;
  hasProblem: number;
  erpCalls: number;
}

const WRITES = `
  SELECT number AS id, write ->> 'createdAt' AS at,
    json_remove(write, '$.record', '$.request', '$.preview', '$.values') AS write
  FROM writes WHERE number < ? AND status != 'dry_run'`;

function countWrite({ status, holder, agent, decision, createdAt, sentAt, transactions }: Write): UsageEvent {
  // A scenario's script is nobody, and answers at once.
  const byPerson = decision?.by === SCRIPT && !decision.person ? undefined : decision;
  return {
    at: createdAt,
    holder,
    who: agent?.person ?? holder,
    counts: {
      writes: Number(status === "written" || status === "partly_written"),
      approved: Number(byPerson?.approved === true),
      declined: Number(byPerson?.approved === false),
      expired: Number(status === "expired"),
      transactions: sentAt ? transactions : 0,
    },
    msToApproval: byPerson?.approved ? Date.parse(byPerson.at) - Date.parse(createdAt) : undefined,
  };
}

/** Every call of the log and every write of the journal since a moment, each kind newest first. */
export async function* readEvents(
  { database, activity }: Pick<Services, "database" | "activity">,
  since: string,
): AsyncGenerator<UsageEvent> {
  for await (const { id, at, holder, person, hasProblem, erpCalls } of readBack<CallRow>(database, CALLS, since)) {
    const call = hasProblem ? activity.detail(id) : undefined;
    // It only repeats the outcome of a write, which is counted with the call that made it.
    const failed = call?.tool === "get_write" && call.result ? undefined : call;
    const isRefused = !!failed?.problem && OUR_REFUSALS.includes(failed.problem.kind);
    const counts = { calls: 1, erpCalls, refusals: Number(isRefused), failures: Number(!!failed && !isRefused) };
    yield { at, holder, who: person ?? holder, counts, failed };
  }
  for await (const { write } of readBack<{ id: number; at: string; write: string }>(database, WRITES, since))
    yield countWrite(JSON.parse(write));
}
