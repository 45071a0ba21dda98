import { digest } from "@/lib/core/auth/secrets";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Edits } from "./edits";
import { createListing, importedId, isImported, type ListedRun, parseRunNumber, type RunsPage } from "./listing";
import { type LoggedRunsNeeds, openLoggedRuns } from "./logged-runs";
import type { Recording } from "./recording";

/** The runs that can be replayed. Imported ones are kept outside the log, so they never mark a live row. */
export interface Replays {
  page(before?: number): RunsPage;
  /** With the presenter's edits. */
  get(id: string): Recording;
  edit(id: string, edits: Edits): void;
  /** Returns its id. The same file again gives the same id. */
  add(recording: Recording): string;
  /** Only an imported run can be removed. */
  remove(id: string): void;
}

function missing(id: string): Failure {
  return new Failure("not_found", localize("errors.noSuchRun", { id }), "The Runs page lists them.");
}

export function openReplays(sources: LoggedRunsNeeds): Replays {
  const { database } = sources;
  const logged = openLoggedRuns(sources);
  const parsed = <T>(sql: string, parameter: string | number): T | undefined => {
    const row = database.get<{ json: string }>(sql, parameter);
    return row && JSON.parse(row.json);
  };
  const readEdits = (id: string): Edits | undefined =>
    parsed("SELECT edits AS json FROM replay_edits WHERE replay = ?", id);

  function edit(id: string, edits: Edits): void {
    if (!database.get(`SELECT 1 FROM ${isImported(id) ? "imported_runs" : "runs"} WHERE id = ?`, parseRunNumber(id)))
      throw missing(id);
    database.run("INSERT OR REPLACE INTO replay_edits VALUES (?, ?)", id, JSON.stringify(edits));
  }

  function withAddedQuestion(listed: ListedRun): ListedRun {
    const question = readEdits(listed.id)?.added.find(({ kind, after }) => kind === "question" && after === null);
    return question ? { ...listed, opening: question.text } : listed;
  }

  const imported = (): ListedRun[] =>
    database
      .all<{ id: number; listing: string }>("SELECT id, listing FROM imported_runs ORDER BY id DESC")
      .map(({ id, listing }) => ({ ...JSON.parse(listing), id: importedId(id) }));

  return {
    page(before) {
      const { runs, older } = logged.page(before);
      return {
        runs: runs.map(withAddedQuestion),
        older,
        imported: before === undefined ? imported().map(withAddedQuestion) : [],
      };
    },
    get(id) {
      const recording = isImported(id)
        ? parsed<Recording>("SELECT recording AS json FROM imported_runs WHERE id = ?", parseRunNumber(id))
        : logged.get(parseRunNumber(id));
      if (!recording) throw missing(id);
      return { ...recording, edits: readEdits(id) ?? recording.edits };
    },
    edit,
    add(recording) {
      const json = JSON.stringify(recording);
      const known = database.get<{ id: number }>("SELECT id FROM imported_runs WHERE hash = ?", digest(json));
      if (known) return importedId(known.id);
      const { id } = database.run(
        "INSERT INTO imported_runs (hash, listing, recording) VALUES (?, ?, ?)",
        digest(json),
        JSON.stringify(createListing(recording)),
        json,
      );
      edit(importedId(id), recording.edits);
      return importedId(id);
    },
    remove(id) {
      if (!isImported(id))
        throw new Failure("not_allowed", localize("errors.runNotRemovable"), "Only an imported run can.");
      database.run("DELETE FROM imported_runs WHERE id = ?", parseRunNumber(id));
      database.run("DELETE FROM replay_edits WHERE replay = ?", id);
    },
  };
}
