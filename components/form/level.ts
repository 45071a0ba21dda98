import type { Key } from "@/lib/core/catalog/address";
import type { Example, ExampleFault } from "@/lib/core/entry/example";
import type { Sort } from "@/lib/core/records/query";

/** Where a person stands in one form, and through `child` in the subforms below it. */
export interface Level {
  form: string;
  example: Example;
  sort?: Sort;
  row?: Key;
  field?: string;
  view?: "list" | "record";
  /** Set while the cursor is on a row that Priority does not have yet: the id of its edit. */
  newRow?: string;
  /** Set while the field's choose list or calendar is open. */
  choosing?: "narrowed" | "whole";
  /** Set in query mode: the conditions being typed. */
  draft?: Example;
  /** Why the draft was not run, until it is changed. */
  draftFault?: ExampleFault;
  /** Rows and fields to bring into view, for a link or an agent's call. */
  revealed?: { keys: Key[]; fields: string[] };
  /** Asks for the keyboard focus, once. Only a person's own action sets it. */
  focus?: boolean;
  /** `null` once folded away, which keeps a form's first subform from opening by itself. */
  child?: Level | null;
}

/** `push` makes the change a step that Back undoes. */
export type UpdateLevel = (change: (level: Level) => Level, history?: "push") => void;

export function newLevel(form: string): Level {
  return { form, example: {} };
}

/** Under another row the same subforms stay open, but their rows and conditions belonged to the last one. */
function emptied(level: Level | null | undefined): Level | null | undefined {
  return level && { ...newLevel(level.form), sort: level.sort, view: level.view, child: emptied(level.child) };
}

export function atRow(level: Level, row: Key | undefined): Level {
  return { ...level, row, newRow: undefined, choosing: undefined, child: emptied(level.child) };
}

/** The subform as it was left, if it is the one that is open. */
export function childNamed(level: Level, form: string): Level {
  return level.child?.form === form ? level.child : newLevel(form);
}

export function requeried(level: Level, query: Partial<Pick<Level, "example" | "sort">>): Level {
  return { ...atRow(level, undefined), ...query, draft: undefined, revealed: undefined, focus: true };
}
