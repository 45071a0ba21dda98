import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Messages } from "@/messages";
import type { FieldName } from "./fields";

export type NoteKind = keyof Messages["sheets"]["notes"];

/** Something that was left out or changed, in all the rows where it was. */
export interface Note {
  kind: NoteKind;
  field?: FieldName;
  /** As a spreadsheet numbers them. */
  rows: number[];
  /** From the first of them. */
  example: string;
}

export type AddNote = (kind: NoteKind, row: number, example: string, field?: FieldName) => void;

const ROWS_NAMED = 5;
const LONGEST_EXAMPLE = 80;

export function collectNotes(): { add: AddNote; list(): Note[] } {
  const notes = new Map<string, Note>();
  return {
    add(kind, row, example, field) {
      const note = notes.get(`${kind} ${field}`) ?? { kind, field, rows: [], example };
      note.rows.push(row);
      notes.set(`${kind} ${field}`, note);
    },
    list: () => [...notes.values()],
  };
}

export function describeNote({ kind, field, rows, example }: Note): Localized {
  return localize("sheets.note", {
    count: rows.length,
    rows: rows.slice(0, ROWS_NAMED).join(", "),
    more: Math.max(rows.length - ROWS_NAMED, 0),
    what: localize(`sheets.notes.${kind}`, {
      field: field ? localize(`sheets.fields.${field}`) : "",
      example: example.length > LONGEST_EXAMPLE ? `${example.slice(0, LONGEST_EXAMPLE)}…` : example,
    }),
  });
}
