import { ClipboardCopy, Pencil, Plus, Save, Trash2, Undo2 } from "lucide-react";
import type { Row } from "@/lib/core/catalog/address";
import { isAttachments } from "@/lib/core/catalog/content";
import type { Command } from "./command";
import { changeEdit, discardEdit, findEdit, useEdits } from "./edits";
import { dropHeldKeys, holdKeysUntil } from "./type-ahead";
import type { FormController } from "./use-form-controller";

type Id = "newRow" | "save" | "undo" | "editField" | "copyAbove" | "deleteRow";

/** Drops all that was typed into the cursor's row, and the row itself if it is new. */
export function discardRow({ editing, update }: FormController): void {
  if (editing.current) discardEdit(editing.current.id);
  update((now) => ({ ...now, newRow: undefined, focus: true }));
}

/** The cursor's field if it was changed, or else the field that was changed last. */
function undo(controller: FormController): void {
  const { editing, field, update } = controller;
  const { id = "", typed = {}, saving, unanswered } = editing.current ?? {};
  // What is on its way to Priority is past undoing.
  const sent = (saving && unanswered?.typed) || {};
  const names = Object.keys(typed).filter((name) => typed[name] !== sent[name]);
  const undone = names.find((name) => name === field?.name) ?? names.at(-1);
  const others = Object.entries(typed).filter(([name]) => name !== undone);
  changeEdit(id, () => ({ typed: { ...sent, ...Object.fromEntries(others) } }));
  update((now) => ({ ...now, field: undone ?? now.field, newRow: undone && now.newRow, focus: true }));
}

/** Whether a key can start to change a row: the current one, or the first of a form that has none. */
export function takesTyping({ viewState, cursor, shown, loaded, editing }: FormController): boolean {
  // Keys wait until a new row has its own key.
  if (viewState.newRow && editing.current?.saving) return false;
  return !viewState.draft && (cursor.row !== undefined || (shown.settled && shown.rows.length === 0 && !loaded.error));
}

export function editingCommands(controller: FormController): Record<Id, Omit<Command, "label">> {
  const { form, viewState, editing, cursor, shown, field } = controller;
  const when = (applies: unknown, run: () => void): Command["run"] => (applies && !viewState.draft ? run : undefined);
  const above = shown.rows[cursor.index - 1] ?? (viewState.newRow ? shown.rows[cursor.index + 1] : undefined);
  const isIdle = !editing.current?.saving;
  return {
    newRow: { icon: Plus, keys: ["Ctrl+Enter"], run: when(!form.single && !controller.loaded.error, editing.addRow) },
    save: { icon: Save, keys: ["Ctrl+KeyS"], run: when(true, editing.save) },
    undo: {
      icon: Undo2,
      keys: ["Ctrl+KeyZ"],
      run: when(viewState.newRow ? isIdle : editing.current, () => undo(controller)),
    },
    editField: {
      icon: Pencil,
      keys: ["F2"],
      run: when(takesTyping(controller), () => field && editing.type(field, editing.textOf(field), "open")),
    },
    copyAbove: {
      icon: ClipboardCopy,
      keys: ["F10"],
      run: when(above, () => field && editing.type(field, editing.textOf(field, above))),
    },
    deleteRow: {
      icon: Trash2,
      keys: ["Ctrl+Delete"],
      run: when(cursor.row && (isIdle || !viewState.newRow), () =>
        viewState.newRow ? discardRow(controller) : editing.explain("noDelete"),
      ),
    },
  };
}

/** Below a subform's last row there is always a blank one, as in Priority. */
export function rowBelowLast({
  formPath,
  form,
  viewState,
  editing,
  loaded,
  cursor,
  shown,
}: FormController): Command["run"] {
  const isBlank = viewState.newRow && !editing.current;
  const isLast = loaded.lastPage?.complete && cursor.index === shown.rows.length - 1;
  const applies =
    isLast && formPath.parents.length > 0 && !form.single && !viewState.draft && !editing.lock && !isBlank;
  return applies && !isAttachments(form, formPath) ? editing.addRow : undefined;
}

/** Saves the cursor's row for a step that cannot go on without it. Keys that are typed meanwhile wait for that step. */
export async function saveFirst({ editing }: FormController): Promise<Row | undefined> {
  const saving = editing.save();
  if (!(await holdKeysUntil(saving))) return undefined;
  const saved = await saving;
  if (saved) return saved;
  dropHeldKeys();
  if (findEdit(editing.current?.id)?.refusal) useEdits.setState({ explaining: editing.current?.id });
  return undefined;
}

/** A subform hangs on its parent's key, which a new row has only once it is saved. */
export async function whenSaved(controller: FormController, go: () => void): Promise<void> {
  if (controller.viewState.newRow ? await saveFirst(controller) : controller.editing.leave()) go();
}
