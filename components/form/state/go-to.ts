import type { FormPath } from "@/lib/core/catalog/address";
import type { Edit } from "./edits";
import type { FormViewState } from "./view-state";
import { reveal, updateTab } from "./workspace";

export function topForm({ parents, form }: FormPath): string {
  return parents[0]?.form ?? form;
}

/** Gives the keyboard to the level that is `depth` below the top, and to no other. */
export function focusedAt(viewState: FormViewState, depth: number, change: Partial<FormViewState> = {}): FormViewState {
  if (depth === 0 || !viewState.child) return { ...viewState, ...change, focus: true };
  return { ...viewState, focus: false, child: focusedAt(viewState.child, depth - 1, change) };
}

export function goToEdit({ id, formPath, key, typed }: Edit): void {
  reveal({ ...formPath, keys: key && Object.keys(key).length > 0 ? [key] : [], fields: Object.keys(typed) });
  const change = { newRow: key ? undefined : id, field: Object.keys(typed)[0], draft: undefined };
  updateTab(topForm(formPath), (top) => focusedAt(top, formPath.parents.length, change));
}
