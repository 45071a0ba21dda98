import type { RevealTarget } from "@/components/viewer/source";
import { type Key, keyId } from "@/lib/core/catalog/address";
import type { ExampleFault, QueryByExample } from "@/lib/core/entry/query-by-example";
import type { Sort } from "@/lib/core/records/query";

/** Where a person stands in one form, and through `child` in the subforms below it. */
export interface FormViewState {
  form: string;
  example: QueryByExample;
  sort?: Sort;
  row?: Key;
  field?: string;
  view?: "list" | "record";
  /** Set while the cursor is on a row that Priority does not have yet: the id of its edit. */
  newRow?: string;
  /** Set while the field's choose list or calendar is open. */
  choosing?: "narrowed" | "whole";
  /** Set in query mode: the conditions being typed. */
  draft?: QueryByExample;
  /** Why the draft was not run, until it is changed. */
  draftFault?: ExampleFault;
  /** Rows and fields to bring into view, for a link or an agent's call. */
  revealed?: { keys: Key[]; fields: string[] };
  /** Asks for the keyboard focus, once. Only a person's own action sets it. */
  focus?: boolean;
  /** `null` once folded away, which keeps a form's first subform from opening by itself. */
  child?: FormViewState | null;
}

/** `push` makes the change a step that Back undoes. */
export type UpdateLevel = (change: (level: FormViewState) => FormViewState, history?: "push") => void;

export function newLevel(form: string): FormViewState {
  return { form, example: {} };
}

/** Under another row the same subforms stay open, but their rows and conditions belonged to the last one. */
function emptied(level: FormViewState | null | undefined): FormViewState | null | undefined {
  return level && { ...newLevel(level.form), sort: level.sort, view: level.view, child: emptied(level.child) };
}

export function atRow(level: FormViewState, row: Key | undefined): FormViewState {
  return { ...level, row, newRow: undefined, choosing: undefined, child: emptied(level.child) };
}

/** The subform as it was left, if it is the one that is open. */
export function childNamed(level: FormViewState, form: string): FormViewState {
  return level.child?.form === form ? level.child : newLevel(form);
}

export function requeried(
  level: FormViewState,
  query: Partial<Pick<FormViewState, "example" | "sort">>,
): FormViewState {
  return { ...atRow(level, undefined), ...query, draft: undefined, revealed: undefined, focus: true };
}

/** Walks down to the target's rows, keeping what the person had set in each form on the way. */
export function revealedIn(open: FormViewState | null | undefined, target: RevealTarget): FormViewState {
  const [parent, ...parents] = target.parents;
  const form = parent?.form ?? target.form;
  const revealed = parent ? { keys: [parent.key], fields: [] } : { keys: target.keys, fields: target.fields };
  const [row] = revealed.keys;
  const before = open?.form === form ? open : newLevel(form);
  const level = !row || (before.row && keyId(before.row) === keyId(row)) ? before : atRow(before, row);
  return {
    ...level,
    revealed,
    focus: false,
    view: revealed.keys.length > 1 ? undefined : level.view,
    child: parent ? revealedIn(level.child, { ...target, parents }) : level.child,
  };
}
