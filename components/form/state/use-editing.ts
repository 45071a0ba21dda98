import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useShallow } from "zustand/shallow";
import { useStatus } from "@/components/api/status";
import { formPathId, keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import { FILE_FIELD, holdsFiles, isAttachments } from "@/lib/core/catalog/content";
import type { Field } from "@/lib/core/catalog/form";
import { isComputedAmount } from "@/lib/core/display/computed";
import { formatValue } from "@/lib/core/display/value";
import { changesNothing, type TypedRow } from "@/lib/core/entry/typed-row";
import { changeEdit, type Edit, findEdit, keepTyped, newEditId, putEdit, useEdits } from "./edits";
import { remarkEditId, showsRemarks } from "./remark";
import { listChanges, saveEdit } from "./save";
import { chooseFiles } from "./uploads";
import { type Cursor, hasAddresses } from "./use-cursor";
import type { StoredController } from "./use-form-controller";
import { newRowId, useNewRows } from "./use-new-rows";
import type { ShownRows } from "./use-shown-rows";
import { type TypedCodes, useTypedCodes } from "./use-typed-codes";
import { atRow } from "./view-state";

/** Why nothing in a form can be changed. */
export type Lock = "signIn" | "writesOff" | "keyless" | "queryForm";
/** Why a key did nothing. */
export type Hint = Lock | "readOnly" | "keyField" | "noDelete" | "useRemarkBox" | "chooseFile";

export interface Editing {
  lock?: Lock;
  /** The edit of the cursor's row. */
  current?: Edit;
  getRowEdit: (row: Row | undefined) => Edit | undefined;
  /** In the cursor's row. The field that is being typed into is not judged yet. */
  faults: TypedRow["faults"];
  codes: TypedCodes;
  isEditorOpen: boolean;
  hint?: Hint;
  explain: (hint: Hint | undefined) => void;
  isReadOnly: (field: Field) => boolean;
  obstacleTo: (field: Field) => Hint | undefined;
  textOf: (field: Field, row?: Row) => string;
  /** Puts text in a field of the cursor's row. With `open` it is still being typed. */
  type: (field: Field, text: string, open?: "open") => void;
  closeEditor: () => void;
  addRow: () => void;
  save: () => Promise<Row | undefined>;
  /** Starts to save the cursor's row. False if a field cannot be read, and the cursor then goes to it. */
  leave: () => boolean;
}

function useLock({ form }: StoredController): Lock | undefined {
  const status = useStatus().data;
  if (!status?.operator) return "signIn";
  if (!status.writable) return "writesOff";
  if (form.fields.every(({ readOnly, autoUnique }) => readOnly || autoUnique)) return "queryForm";
  return hasAddresses(form) ? undefined : "keyless";
}

export function useEditing(controller: StoredController): { shown: ShownRows; cursor: Cursor; editing: Editing } {
  const { form, formPath, viewState, update } = controller;
  const client = useQueryClient();
  const lock = useLock(controller);
  const edits = useEdits(
    useShallow((all) =>
      all.edits.filter(
        (edit) => formPathId(edit.formPath) === formPathId(formPath) && edit.id !== remarkEditId(formPath),
      ),
    ),
  );
  const { shown, cursor } = useNewRows(controller, edits);
  const isSimulated = useStatus().data?.source.simulated === true;
  const [hint, explain] = useState<Hint>();

  const getRowEdit = (row: Row | undefined): Edit | undefined =>
    edits.find(({ id, key }) =>
      newRowId(row) ? id === newRowId(row) : key && (form.single || (row && keyId(key) === keyId(pickKey(form, row)))),
    );
  const current = getRowEdit(cursor.row);
  const isEditorOpen =
    current?.openField !== undefined && current.openField === controller.field?.name && !viewState.draft;
  const codes = useTypedCodes(
    { formPath, typed: current?.typed ?? {} },
    isEditorOpen ? controller.field?.name : undefined,
  );
  const isNew = !cursor.address;

  const isReadOnly = (field: Field): boolean =>
    field.readOnly || field.autoUnique || (isSimulated && isComputedAmount(form, field));
  const obstacleTo = (field: Field): Hint | undefined => {
    if (lock) return lock;
    if (showsRemarks(controller)) return "useRemarkBox";
    if (isNew && isAttachments(form, formPath)) return "chooseFile";
    if (isReadOnly(field) || (holdsFiles(form) && field.name === FILE_FIELD)) return "readOnly";
    return !isNew && form.key.includes(field.name) ? "keyField" : undefined;
  };
  const tidy = (id: string): void =>
    keepTyped(id, (name, text, { base, saving, unanswered }) => {
      const field = form.fields.find((candidate) => candidate.name === name);
      return field !== undefined && (saving || unanswered !== undefined || !changesNothing(field, text, base[name]));
    });
  const closeEditor = (): void => {
    if (!current) return;
    changeEdit(current.id, () => ({ openField: undefined }));
    tidy(current.id);
  };
  const startRow = (id: string): void => update((now) => ({ ...atRow(now, now.row), newRow: id }));

  const isReadable = (edit: Edit): boolean => {
    const [first] = listChanges(form, edit).faults;
    if (first) update((now) => ({ ...now, field: first.field.name, focus: true }));
    return !first;
  };
  const save = async (): Promise<Row | undefined> => {
    closeEditor();
    const edit = findEdit(current?.id);
    if (!edit || !isReadable(edit)) return undefined;
    const onSaved = (saved: Row): void => {
      const row = pickKey(form, saved);
      // A form's query need not match the new row, which is to stay in sight all the same.
      const revealed = formPath.parents.length === 0 ? { keys: [row], fields: [] } : undefined;
      update((now) => (now.newRow === edit.id ? { ...now, newRow: undefined, row, revealed } : now));
    };
    return saveEdit({ client, form, id: edit.id, onSaved });
  };
  const leave = (): boolean => {
    const edit = findEdit(current?.id);
    if (edit && !isReadable(edit)) return false;
    if (!edit?.refusal && !lock) save();
    return true;
  };

  const editing: Editing = {
    lock,
    current,
    getRowEdit,
    faults: current
      ? listChanges(form, current).faults.filter(({ field }) => !isEditorOpen || field !== controller.field)
      : [],
    codes,
    isEditorOpen,
    hint,
    explain,
    isReadOnly,
    obstacleTo,
    textOf: (field, row = cursor.row) => getRowEdit(row)?.typed[field.name] ?? formatValue(field, row?.[field.name]),
    type: (field, text, open) => {
      explain(obstacleTo(field));
      if (obstacleTo(field)) return;
      const id = current?.id ?? viewState.newRow ?? newEditId();
      const stored = isNew ? { base: {} } : { key: cursor.address?.key ?? {}, base: cursor.row ?? {} };
      const edit: Edit = findEdit(id) ?? { id, formPath, ...stored, typed: {} };
      const refusal = edit.refusal?.outcome === "unknown" ? edit.refusal : undefined;
      putEdit({ ...edit, typed: { ...edit.typed, [field.name]: text }, openField: open && field.name, refusal });
      if (isNew && !viewState.newRow) startRow(id);
      if (!open) tidy(id);
    },
    closeEditor,
    addRow: () => {
      explain(lock);
      if (lock || !leave()) return;
      if (showsRemarks(controller)) return explain("useRemarkBox");
      if (isAttachments(form, formPath)) return chooseFiles(form, formPath);
      startRow(newEditId());
      const inSight = controller.view === "list" ? controller.columns.shown.map(({ field }) => field) : form.fields;
      const first = inSight.find(({ readOnly, autoUnique }) => !readOnly && !autoUnique);
      update((now) => ({ ...now, field: first?.name, focus: true }));
    },
    save,
    leave,
  };
  const moveTo = (index: number): void => {
    if (index !== cursor.index && leave()) cursor.moveTo(index);
  };
  return { shown, cursor: { ...cursor, moveTo }, editing };
}
