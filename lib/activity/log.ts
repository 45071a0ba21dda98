import type { Database } from "@/lib/store/database";
import type { Call, CallDetail, CallPage } from "./call";

export type NewCall = Pick<CallDetail, "tool" | "holder" | "role" | "client" | "sentence" | "arguments" | "server">;

export type CallChange = Partial<Omit<CallDetail, "id" | "revision" | "run" | "erpCalls">>;

/** Every tool call, and the rows that it touched. The panel and the marks on the grid are views of this log. */
export interface ActivityLog {
  begin(call: NewCall): CallDetail;
  /** Returns the call as it now is. */
  update(call: CallDetail, change: CallChange): CallDetail;
  detail(id: number): CallDetail | undefined;
  page(before?: number): CallPage;
  /** Some of the calls that changed after a revision, in the order of their revisions. Ask again until none come. */
  changedAfter(revision: number): Call[];
  revision(): number;
  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void;
  startRun(): number;
}

const PAGE_SIZE = 100;

interface Stored {
  id: number;
  summary: string;
  detail: string;
}

function columns({ id: _, arguments: args, result, exchanges, touches, ...call }: CallDetail): [string, string] {
  const keysOnly = touches.map((touch) => ({
    ...touch,
    rows: touch.rows.map(({ key, planted }) => ({ key, planted })),
  }));
  return [
    JSON.stringify({ ...call, touches: keysOnly }),
    JSON.stringify({ arguments: args, result, exchanges, touches }),
  ];
}

function summaryOf({ id, summary }: Pick<Stored, "id" | "summary">): Call {
  return { ...JSON.parse(summary), id };
}

export function openActivityLog(database: Database): ActivityLog {
  const highest = (sql: string): number => database.get<{ highest: number | null }>(sql)?.highest ?? 0;
  const listeners = new Set<() => void>();
  let revision = highest("SELECT max(revision) AS highest FROM calls");
  let run = highest("SELECT max(id) AS highest FROM runs");

  function announced(call: CallDetail): CallDetail {
    for (const listener of listeners) listener();
    return call;
  }

  const log: ActivityLog = {
    begin(started) {
      const startedAt = new Date().toISOString();
      const call: CallDetail = {
        ...started,
        id: 0,
        revision: ++revision,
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
      const call = { ...before, ...change, revision: ++revision };
      call.erpCalls = call.exchanges.length;
      database.run(
        "UPDATE calls SET revision = ?, status = ?, summary = ?, detail = ? WHERE id = ?",
        call.revision,
        call.status,
        ...columns(call),
        call.id,
      );
      return announced(call);
    },
    detail(id) {
      const stored = database.get<Stored>("SELECT id, summary, detail FROM calls WHERE id = ?", id);
      return stored && { ...summaryOf(stored), ...JSON.parse(stored.detail) };
    },
    page(before = Number.MAX_SAFE_INTEGER) {
      const newest = database.all<Stored>(
        "SELECT id, summary FROM calls WHERE id < ? ORDER BY id DESC LIMIT ?",
        before,
        PAGE_SIZE + 1,
      );
      return {
        calls: newest.slice(0, PAGE_SIZE).reverse().map(summaryOf),
        revision,
        run,
        hasOlder: newest.length > PAGE_SIZE,
      };
    },
    changedAfter: (after) =>
      database
        .all<Stored>("SELECT id, summary FROM calls WHERE revision > ? ORDER BY revision LIMIT ?", after, PAGE_SIZE)
        .map(summaryOf),
    revision: () => revision,
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    startRun() {
      run = database.run("INSERT INTO runs (started_at) VALUES (?)", new Date().toISOString()).id;
      return run;
    },
  };

  if (run === 0) log.startRun();
  for (const { id } of database.all<Stored>("SELECT id FROM calls WHERE status = 'running'")) {
    const cutShort = log.detail(id);
    if (cutShort) log.update(cutShort, { status: "interrupted" });
  }
  return log;
}
