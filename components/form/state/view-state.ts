import type { RevealTarget } from "@/components/viewer/source";
import type { RowsLink } from "@/lib/core/analysis/result";
import { type Key, keyId, withoutSuffix } from "@/lib/core/catalog/address";
import type { ExampleFault, QueryByExample } from "@/lib/core/entry/query-by-example";
import type { Sort } from "@/lib/core/records/query";

/** The rows behind a report's figure, with a link for each form that holds some. */
export interface LinkedRows {
  title: string;
  links: RowsLink[];
  /** They are all the rows that were read, and so are not marked. */
  isAllRead?: boolean;
}

/** Where a person stands in one form, and through `child` in the subforms below it. */
export interface FormViewState {
  form: string;
  example: QueryByExample;
  /** Narrows the form beside `example`, by conditions that cannot all be typed, such as a list of parts. */
  linked?: LinkedRows;
  sort?: Sort;
  /** How often the window of dates on which documents open was widened. */
  widened?: number;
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
  revealed?: { keys: Key[]; fields: string[]; byCall?: boolean };
  /** Asks for the keyboard focus, once. Only a person's own action sets it. */
  focus?: boolean;
  /** `null` once folded away, which keeps a form's first subform from opening by itself. */
  child?: FormViewState | null;
}

/** `push` makes the change a step that Back undoes. */
export type UpdateViewState = (change: (viewState: FormViewState) => FormViewState, history?: "push") => void;

export function newViewState(form: string): FormViewState {
  return { form, example: {} };
}

export function findLink({ form, linked }: FormViewState): RowsLink | undefined {
  return linked?.links.find((link) => link.form === form);
}

/** Where a figure was made of lines, their subform opens too, with the conditions that are its own. */
export function linkedViewState(form: string, linked: LinkedRows): FormViewState {
  const viewState = { ...newViewState(form), linked };
  const { subform, where = [] } = findLink(viewState) ?? {};
  if (!subform) return viewState;
  const own = where.flatMap(({ field, ...condition }) =>
    field.startsWith(`${subform}.`) ? [{ ...condition, field: field.slice(subform.length + 1) }] : [],
  );
  const lines = withoutSuffix(subform);
  return { ...viewState, child: linkedViewState(lines, { ...linked, links: [{ form: lines, where: own }] }) };
}

/** Under another row the same subforms stay open, but their rows and conditions belonged to the last one. */
function emptied(viewState: FormViewState | null | undefined): FormViewState | null | undefined {
  return (
    viewState && {
      ...newViewState(viewState.form),
      linked: viewState.linked,
      sort: viewState.sort,
      view: viewState.view,
      child: emptied(viewState.child),
    }
  );
}

export function atRow(viewState: FormViewState, row: Key | undefined): FormViewState {
  return { ...viewState, row, newRow: undefined, choosing: undefined, child: emptied(viewState.child) };
}

/** The subform as it was left, if it is the one that is open. */
export function childNamed(viewState: FormViewState, form: string): FormViewState {
  return viewState.child?.form === form ? viewState.child : newViewState(form);
}

export function requeried(
  viewState: FormViewState,
  query: Partial<Pick<FormViewState, "example" | "sort" | "linked">>,
): FormViewState {
  const child = viewState.linked && "linked" in query ? undefined : viewState.child;
  return { ...atRow({ ...viewState, child }, undefined), ...query, draft: undefined, revealed: undefined, focus: true };
}

/** Walks down to the target's rows, keeping what the person had set in each form on the way. */
export function revealedIn(open: FormViewState | null | undefined, target: RevealTarget): FormViewState {
  const [parent, ...parents] = target.parents;
  const form = parent?.form ?? target.form;
  const [ownFields = [], ...parentFields] = target.call?.parentFields ?? [];
  const own = parent ? { keys: [parent.key], fields: ownFields } : { keys: target.keys, fields: target.fields };
  const revealed = { ...own, byCall: target.call !== undefined };
  const [row] = revealed.keys;
  // A report's figure has nothing to do with the rows that are now wanted.
  const before = open?.form === form && !open.linked ? open : newViewState(form);
  const viewState = !row || (before.row && keyId(before.row) === keyId(row)) ? before : atRow(before, row);
  return {
    ...viewState,
    revealed,
    focus: false,
    view: revealed.keys.length > 1 ? undefined : viewState.view,
    child: parent
      ? revealedIn(viewState.child, { ...target, parents, call: target.call && { parentFields } })
      : viewState.child && { ...viewState.child, revealed: undefined },
  };
}
