import type { Database } from "@/lib/core/store/database";
import type { Entry, Said } from "./conversation";
import type { Revisions } from "./revisions";
import type { Runs } from "./runs";

export interface Entries {
  /** Goes to the end of the current run. */
  say(said: Said): Entry;
  /** Replaces what an entry says, as a reply does while it streams. Returns the entry as it now is. */
  amend(entry: Entry, said: Said): Entry;
  /** The entries that follow the calls with ids from `first` up to, and without, `end`. */
  entriesAfter(first: number, end: number): Entry[];
}

export function openEntries(database: Database, revisions: Revisions, runs: Runs): Entries {
  const select = (where: string, ...parameters: number[]): Entry[] =>
    database
      .all<{ id: number; summary: string }>(`SELECT id, summary FROM entries WHERE ${where}`, ...parameters)
      .map(({ id, summary }) => ({ ...JSON.parse(summary), id }));
  const lastCallUpTo = (run: number): number =>
    database.get<{ id: number }>("SELECT id FROM calls WHERE run <= ? ORDER BY id DESC LIMIT 1", run)?.id ?? 0;

  const entries: Entries = {
    say(said) {
      const run = runs.run().id;
      const after = lastCallUpTo(run);
      const at = new Date().toISOString();
      const entry = { ...said, revision: revisions.next(), run, after, at, added: false };
      const { id } = database.run(
        "INSERT INTO entries (revision, run, after_call, summary) VALUES (?, ?, ?, ?)",
        entry.revision,
        run,
        after,
        JSON.stringify(entry),
      );
      revisions.announce();
      return { ...entry, id };
    },
    amend({ id, run, after, at, added }, said) {
      const entry = { ...said, id, revision: revisions.next(), run, after, at, added };
      database.run(
        "UPDATE entries SET revision = ?, summary = ? WHERE id = ?",
        entry.revision,
        JSON.stringify(entry),
        id,
      );
      revisions.announce();
      return entry;
    },
    entriesAfter: (first, end) => select("after_call >= ? AND after_call < ? ORDER BY id", first, end),
  };

  for (const entry of select("run = ?", runs.run().id)) {
    if (entry.kind === "reply" && entry.state === "streaming") entries.amend(entry, { ...entry, state: "stopped" });
  }
  return entries;
}
