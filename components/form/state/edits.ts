import { useEffect } from "react";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { clientStorage } from "@/components/client/client-state";
import type { FormPath, Key, Row } from "@/lib/core/catalog/address";
import type { Typed } from "@/lib/core/entry/typed-row";
import type { Problem } from "@/lib/core/errors/failure";
import { isHoldingKeys, workedInFormLately } from "./type-ahead";

export interface Refusal {
  /** After `unknown` the row may have been saved. */
  outcome: "refused" | "not_applied" | "unknown";
  problem?: Problem;
  /** Priority's own words. */
  said?: string;
}

/** One request to save. Repeated as it is, it gives the same write and never a second one. */
export interface Attempt {
  requestId: string;
  base: Row;
  typed: Typed;
}

/** What has been typed into one row, and is not saved yet. */
export interface Edit {
  id: string;
  formPath: FormPath;
  /** Missing for a new row. */
  key?: Key;
  /** The row as the person saw it when typing began. */
  base: Row;
  typed: Typed;
  /** The field whose text box is open. */
  openField?: string;
  saving?: boolean;
  /** Sent, with no word yet of whether it was saved. */
  unanswered?: Attempt;
  refusal?: Refusal;
}

interface Edits {
  edits: Edit[];
  /** Those that are under a cursor on the screen. */
  inSight: string[];
  /** The one whose refusal is being shown. */
  explaining?: string;
}

/** Outside the components and in the tab's storage, so that no navigation, refetch or reload loses what was typed. */
export const useEdits = create<Edits>()(
  persist((): Edits => ({ edits: [], inSight: [] }), {
    name: "edits",
    version: 1,
    // A tab can outlive an upgrade. Version 0 calls the form path `place`.
    migrate: (stored) =>
      (stored as (Edit & { place: FormPath })[]).map(({ place, ...edit }) => ({ ...edit, formPath: place })),
    storage: createJSONStorage(() => clientStorage(sessionStorage)),
    partialize: ({ edits }) =>
      edits.map(
        ({ openField, saving, ...edit }): Edit => (saving ? { ...edit, refusal: { outcome: "unknown" } } : edit),
      ),
    merge: (stored, now) => ({ ...now, edits: (stored as Edit[] | undefined) ?? [] }),
  }),
);

export function newEditId(): string {
  return Math.random().toString(36).slice(2);
}

export function findEdit(id: string | undefined): Edit | undefined {
  return useEdits.getState().edits.find((edit) => edit.id === id);
}

export function discardEdit(id: string): void {
  useEdits.setState(({ edits }) => ({ edits: edits.filter((edit) => edit.id !== id) }));
}

/** An edit with nothing typed in it is no longer one. */
export function putEdit(edit: Edit): void {
  const { edits } = useEdits.getState();
  const index = edits.findIndex(({ id }) => id === edit.id);
  if (Object.keys(edit.typed).length === 0 && !edit.saving) discardEdit(edit.id);
  else useEdits.setState({ edits: index < 0 ? [...edits, edit] : edits.with(index, edit) });
}

export function changeEdit(id: string, change: (edit: Edit) => Partial<Edit>): void {
  const edit = findEdit(id);
  if (edit) putEdit({ ...edit, ...change(edit) });
}

export function keepTyped(id: string, keep: (name: string, text: string, edit: Edit) => boolean): void {
  changeEdit(id, (edit) => ({
    typed: Object.fromEntries(Object.entries(edit.typed).filter(([name, text]) => keep(name, text, edit))),
  }));
}

/** Whether a person is working on a row, which must then not move from under their keys. */
export function isWorkingInForm(): boolean {
  if (isHoldingKeys()) return true;
  return document.hasFocus() && (workedInFormLately() || Boolean(document.activeElement?.closest("[data-editing]")));
}

/** While an edit is on the screen, no bar says that it was left behind. */
export function useInSight(id: string | undefined): void {
  useEffect(() => {
    if (!id) return;
    useEdits.setState(({ inSight }) => ({ inSight: [...inSight, id] }));
    return () => void useEdits.setState(({ inSight }) => ({ inSight: inSight.filter((other) => other !== id) }));
  }, [id]);
}
