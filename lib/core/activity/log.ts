import { deflateSync, inflateSync } from "node:zlib";
import { isFailure } from "@/lib/core/errors/failure";
import type { Database } from "@/lib/core/store/database";
import type { Call, CallDetail, CallPage } from "./call";
import { type Entries, openEntries } from "./entries";
import { countRead } from "./reading";
import { openRevisions, type Revisions } from "./revisions";
import { openRuns, type Runs } from "./runs";

export type NewCall = Pick<
  CallDetail,
  "tool" | "holder" | "person" | "role" | "client" | "sentence" | "arguments" | "server" | "unguarded"
>;

export type CallChange = Partial<Omit<CallDetail, "id" | "revision" | "run" | "erpCalls">>;

/** Every tool call, the rows that it touched and what was said around it. The panel and the marks on the grid are views of this log. */
export interface ActivityLog extends Runs, Entries, Pick<Revisions, "changedAfter" | "listen"> {
  begin(call: NewCall): CallDetail;
  /** Returns the call as it now is. */
  update(call: CallDetail, change: CallChange): CallDetail;
  detail(id: number): CallDetail | undefined;
  /** With `of`, only the calls that this person's agent made in this role. */
  page(before?: number, of?: { id: string; role: string }): CallPage;
  erpCallsOf(run: number, holder: string): number;
  revision(): number;
}

const PAGE_SIZE = 100;

interface Stored {
  id: number;
  summary: string;
  /** Deflated JSON, or in a row of version 1 plain JSON. */
  detail: Uint8Array | string;
}

function columns({
  id: _,
  arguments: args,
  result,
  localizedWarnings,
  analysis,
  exchanges,
  touches,
  waited,
  ...call
}: CallDetail): [string, Uint8Array] {
  const keysOnly = touches.map((touch) => ({
    ...touch,
    rows: touch.rows.map(({ key, planted }) => ({ key, planted })),
  }));
  return [
    JSON.stringify({ ...call, touches: keysOnly }),
    deflateSync(JSON.stringify({ arguments: args, result, localizedWarnings, analysis, exchanges, touches, waited })),
  ];
}

function parseSummary({ id, summary }: Pick<Stored, "id" | "summary">): Call {
  return { ...JSON.parse(summary), id };
}

export function openActivityLog(database: Database): ActivityLog {
  const revisions = openRevisions(database);
  const runs = openRuns(database, revisions);
  const entries = openEntries(database, revisions, runs);

  function announced(call: CallDetail): CallDetail {
    revisions.announce();
    return call;
  }

  // A call that has begun has done its work, so a full disk must not turn its answer into an error.
  const unsaved = new Map<number, CallDetail>();
  function store(call: CallDetail): CallDetail {
    try {
      const { rows, figures } = countRead(call);
      database.run(
        `UPDATE calls SET revision = ?, status = ?, rows_shown = ?, figures = ?, erp_calls = ?, summary = ?, detail = ?
         WHERE id = ?`,
        call.revision,
        call.status,
        rows,
        figures,
        call.erpCalls,
        ...columns(call),
        call.id,
      );
      unsaved.delete(call.id);
    } catch (error) {
      if (!isFailure(error, "storage_failed")) throw error;
      unsaved.set(call.id, call);
    }
    return announced(call);
  }
  database.onRecovery(() => {
    for (const call of [...unsaved.values()]) store({ ...call, revision: revisions.next() });
  });

  const log: ActivityLog = {
    ...runs,
    ...entries,
    begin(started) {
      const run = (runs.run().endedAt ? runs.startRun() : runs.run()).id;
      const startedAt = new Date().toISOString();
      const call: CallDetail = {
        ...started,
        id: 0,
        revision: revisions.next(),
        run,
        status: "running",
        startedAt,
        erpCalls: 0,
        exchanges: [],
        touches: [],
      };
      const { id } = database.run(
        "INSERT INTO calls (revision, run, status, summary, detail) VALUES (?, ?, ?, ?, ?)",
        call.revision,
        run,
        call.status,
        ...columns(call),
      );
      return announced({ ...call, id });
    },
    update(before, change) {
      const call = { ...before, ...change, revision: revisions.next() };
      call.erpCalls = call.exchanges.length;
      if (before.status === "pending") {
        const { sentence, touches, erpCalls } = before.waited ?? before;
        call.waited = { sentence, touches, erpCalls, until: new Date().toISOString() };
      }
      return store(call);
    },
    detail(id) {
      const stored = database.get<Stored>("SELECT id, summary, detail FROM calls WHERE id = ?", id);
      if (!stored) return undefined;
      const detail = typeof stored.detail === "string" ? stored.detail : inflateSync(stored.detail).toString();
      return unsaved.get(id) ?? { ...parseSummary(stored), ...JSON.parse(detail) };
    },
    page(before = Number.MAX_SAFE_INTEGER, of = undefined) {
      const newest = database.all<Stored>(
        `SELECT id, summary FROM calls WHERE id < ?1 AND (?3 IS NULL OR summary ->> 'person' = ?3 AND summary ->> 'role' = ?4)
         ORDER BY id DESC LIMIT ?2`,
        ...[before, PAGE_SIZE + 1, of?.id ?? null, of?.role ?? null],
      );
      const calls = newest.slice(0, PAGE_SIZE).reverse().map(parseSummary);
      const hasOlder = newest.length > PAGE_SIZE;
      const oldest = hasOlder ? calls[0] : undefined;
      const run = runs.run().id;
      return {
        calls,
        entries: entries.entriesAfter(oldest?.id ?? 0, before),
        runs: runs.runs(oldest?.run ?? 0, run),
        revision: revisions.current(),
        run,
        hasOlder,
      };
    },
    erpCallsOf: (run, holder) =>
      database.get<{ total: number }>(
        "SELECT total(erp_calls) AS total FROM calls WHERE run = ? AND summary ->> 'holder' = ?",
        run,
        holder,
      )?.total ?? 0,
    revision: revisions.current,
    changedAfter: revisions.changedAfter,
    listen: revisions.listen,
  };

  for (const { id } of database.all<Stored>("SELECT id FROM calls WHERE status = 'running'")) {
    const cutShort = log.detail(id);
    if (cutShort) log.update(cutShort, { status: "interrupted" });
  }
  return log;
}
