import type { Call } from "@/lib/core/activity/call";
import type { Entry } from "@/lib/core/activity/conversation";
import type { Run } from "@/lib/core/activity/run";
import type { Services } from "@/lib/core/services";
import { NO_EDITS } from "./edits";
import type { ListedRun, RunCounts, RunsPage } from "./listing";
import { RECORDING_FORMAT, type Recording } from "./recording";
import { recordingSchema } from "./recording-schema";
import { keepRunForms } from "./run-forms";

export type LoggedRunsNeeds = Pick<Services, "database" | "activity" | "catalog" | "writes" | "source" | "profile">;

/** The runs of this tenant's own log. */
export interface LoggedRuns {
  /** Runs in which nothing happened are left out. */
  page(before?: number): Omit<RunsPage, "imported">;
  get(run: number): Recording | undefined;
}

const PAGE_SIZE = 25;
/** A replay is loaded whole, and an outside client's run can go on for months. */
export const MOST_CALLS = 500;

const HAPPENED = `
  SELECT id FROM runs WHERE id < ?
  AND (EXISTS (SELECT 1 FROM calls WHERE run = runs.id) OR EXISTS (SELECT 1 FROM entries WHERE run = runs.id))
  ORDER BY id DESC LIMIT ${PAGE_SIZE + 1}`;

const TALLY = `
  SELECT * FROM (
    SELECT count(*) AS calls, total(rows_shown) AS rows, total(figures) AS figures, total(erp_calls) AS erpCalls,
      total(status = 'pending') AS pending, total(status = 'refused') AS refused, total(status = 'failed') AS failed
    FROM calls WHERE run = ?1
  ), (
    SELECT total(status IN ('written', 'partly_written')) AS saved,
      total(iif(write ->> 'sentAt' NOTNULL, write ->> 'transactions', 0)) AS transactions
    FROM writes WHERE run = ?1
  )`;

export function openLoggedRuns(sources: LoggedRunsNeeds): LoggedRuns {
  const { database, activity, profile } = sources;
  const forms = keepRunForms(sources);
  const stored = <T>(sql: string, ...parameters: number[]): T[] =>
    database.all<{ id: number; json: string }>(sql, ...parameters).map(({ id, json }) => ({ id, ...JSON.parse(json) }));
  const countCalls = (run: number): RunCounts => database.get<RunCounts>(TALLY, run) as RunCounts;
  const firstCall = (run: number): Call | undefined =>
    stored<Call>("SELECT id, summary AS json FROM calls WHERE id = (SELECT min(id) FROM calls WHERE run = ?)", run)[0];

  function buildHeading(
    { kind, title, startedAt, tokens }: Run,
    first: Call | undefined,
  ): Pick<Recording, "run" | "source"> {
    const { company, simulated } = sources.source();
    return {
      // An outside client's run opens long before that client calls.
      run: { kind, title, tokens, startedAt: (kind === "outside" && first?.startedAt) || startedAt },
      source: { company: (simulated && profile.branding.name) || company, simulated },
    };
  }

  function listed(run: Run): ListedRun {
    const first = firstCall(run.id);
    const [question] = stored<Entry & { kind: "question" }>(
      "SELECT id, summary AS json FROM entries WHERE run = ? AND summary ->> 'kind' = 'question' ORDER BY id LIMIT 1",
      run.id,
    );
    return {
      id: String(run.id),
      ...buildHeading(run, first),
      opening: question?.text ?? first?.sentence,
      client: first?.client,
      forms: forms.titles(run.id),
      tally: countCalls(run.id),
    };
  }

  return {
    page(before = Number.MAX_SAFE_INTEGER) {
      const ids = database.all<{ id: number }>(HAPPENED, before).map(({ id }) => id);
      return {
        runs: ids.slice(0, PAGE_SIZE).flatMap((id) => activity.runs(id, id).map(listed)),
        older: ids.length > PAGE_SIZE ? ids[PAGE_SIZE - 1] : undefined,
      };
    },
    get(id) {
      const [run] = activity.runs(id, id);
      if (!run) return undefined;
      const calls = database
        .all<{ id: number }>("SELECT id FROM calls WHERE run = ? ORDER BY id DESC LIMIT ?", id, MOST_CALLS)
        .reverse()
        .flatMap((call) => activity.detail(call.id) ?? []);
      const omitted = countCalls(id).calls - calls.length;
      const from = omitted > 0 ? (calls[0]?.id ?? 0) : 0;
      // The schema keeps only what a replay shows, so that nothing else leaves in a file.
      return recordingSchema.parse({
        format: RECORDING_FORMAT,
        version: 1,
        ...buildHeading(run, calls[0]),
        omitted: omitted || undefined,
        calls,
        entries: stored("SELECT id, summary AS json FROM entries WHERE run = ? AND after_call >= ?", id, from),
        writes: stored(
          "SELECT json_set(write, '$.number', number) AS json FROM writes WHERE run = ? AND write ->> '$.agent.call' >= ?",
          id,
          from,
        ),
        forms: forms.of(id),
        edits: NO_EDITS,
      });
    },
  };
}
