import { Failure } from "@/lib/core/errors/failure";
import type { Database } from "@/lib/core/store/database";
import { localize } from "@/lib/core/text/localize";

/** An agent's note to a person, about something that it may not do. It grants nothing. */
export interface ChangeRequest {
  id: number;
  createdAt: string;
  holder: string;
  /** The id of the person whose agent left it. */
  person?: string | null;
  role: string;
  form: string | null;
  summary: string;
  handledAt: string | null;
}

export interface ChangeRequests {
  /** Gives the note's number. The same note again, while it still waits, is not added twice. */
  add(note: Pick<ChangeRequest, "holder" | "person" | "role" | "form" | "summary">): number;
  /** All that wait, then the latest of those that were handled; newest first. */
  list(): ChangeRequest[];
  mark(id: number, handled: boolean): void;
}

const MAX_WAITING = 100;
const HANDLED_SHOWN = 200;
const ALL =
  "SELECT id, created_at AS createdAt, holder, person, role, form, summary, handled_at AS handledAt FROM change_requests";

export function openChangeRequests(database: Database, onChange: () => void): ChangeRequests {
  const waiting = (): ChangeRequest[] => database.all(`${ALL} WHERE handled_at IS NULL ORDER BY id DESC`);
  return {
    add({ holder, person = null, role, form, summary }) {
      const own = waiting().filter((note) => note.holder === holder && note.person === person && note.role === role);
      const twin = own.find((note) => note.form === form && note.summary === summary);
      if (twin) return twin.id;
      if (own.length >= MAX_WAITING) {
        const hint = "Leave no more until a person has handled them.";
        throw new Failure("budget_exhausted", localize("errors.tooManyNotes", { count: MAX_WAITING, holder }), hint);
      }
      const { id } = database.durably(() =>
        database.run(
          "INSERT INTO change_requests (created_at, holder, person, role, form, summary) VALUES (?, ?, ?, ?, ?, ?)",
          ...[new Date().toISOString(), holder, person, role, form, summary],
        ),
      );
      onChange();
      return id;
    },
    list: () => [
      ...waiting(),
      ...database.all<ChangeRequest>(
        `${ALL} WHERE handled_at IS NOT NULL ORDER BY handled_at DESC LIMIT ?`,
        HANDLED_SHOWN,
      ),
    ],
    mark(id, handled) {
      const at = handled ? new Date().toISOString() : null;
      const { changes } = database.run("UPDATE change_requests SET handled_at = ? WHERE id = ?", at, id);
      if (changes === 0) throw new Failure("not_found", localize("errors.noSuchNote", { id }), "Reload the page.");
      onChange();
    },
  };
}
