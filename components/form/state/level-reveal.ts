import type { RevealTarget } from "@/components/viewer/source";
import { keyId } from "@/lib/core/catalog/address";
import { atRow, type FormViewState, newLevel } from "./level";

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
