import type { Database } from "@/lib/core/store/database";
import type { Revisions } from "./revisions";
import type { NewRun, Run } from "./run";

export interface Runs {
  /** The newest run, whose calls mark the rows. */
  run(): Run;
  /** The runs with ids in a range, oldest first. */
  runs(first: number, last: number): Run[];
  /** Ends the current one. By default the new one is an outside client's. */
  startRun(run?: NewRun): Run;
  /** Its marks stay until another starts, as one does with the next call. Does nothing to a run that has ended. */
  endRun(id: number): void;
  noteTokens(id: number, tokens: Run["tokens"]): void;
}

export function openRuns(database: Database, revisions: Revisions): Runs {
  const select = (rest: string, ...parameters: number[]): Run[] =>
    database
      .all<{ id: number; summary: string }>(`SELECT id, summary FROM runs ${rest}`, ...parameters)
      .map(({ id, summary }) => ({ ...JSON.parse(summary), id }));

  function insert(started: NewRun = { kind: "outside" }): Run {
    const run = { ...started, revision: revisions.next(), startedAt: new Date().toISOString() };
    const { id } = database.run(
      "INSERT INTO runs (revision, summary) VALUES (?, ?)",
      run.revision,
      JSON.stringify(run),
    );
    return { ...run, id };
  }

  let current = select("ORDER BY id DESC LIMIT 1")[0] ?? insert();

  function amend(id: number, change: Partial<Run>): void {
    const [before] = select("WHERE id = ?", id);
    if (!before) return;
    const run = { ...before, ...change, revision: revisions.next() };
    database.run("UPDATE runs SET revision = ?, summary = ? WHERE id = ?", run.revision, JSON.stringify(run), id);
    if (id === current.id) current = run;
    revisions.announce();
  }

  function endRun(id: number): void {
    if (id === current.id && !current.endedAt) amend(id, { endedAt: new Date().toISOString() });
  }

  // Only an outside client outlives a restart.
  if (current.kind !== "outside") endRun(current.id);

  return {
    run: () => current,
    runs: (first, last) => select("WHERE id BETWEEN ? AND ? ORDER BY id", first, last),
    startRun(run) {
      endRun(current.id);
      current = insert(run);
      revisions.announce();
      return current;
    },
    endRun,
    noteTokens: (id, tokens) => amend(id, { tokens }),
  };
}
