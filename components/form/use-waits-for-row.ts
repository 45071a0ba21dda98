import { type RefObject, useEffect } from "react";
import { useLookups } from "./state/choosing";
import { dropHeldKeys } from "./state/type-ahead";
import type { FormController } from "./state/use-form-controller";

/** Whether a key would come too early for the cursor's row. If the row cannot be read, the keys that waited are dropped. */
export function useWaitsForRow(section: RefObject<HTMLElement | null>, controller: FormController): boolean {
  const { formPath, viewState, cursor, shown, loaded, faults, editing } = controller;
  const lacksLookups = useLookups(formPath).isLoading;
  const hasFailed = !cursor.row && !viewState.draft && (loaded.error !== null || faults.length > 0);
  useEffect(() => {
    // A level that failed is drawn anew, which leaves the focus nowhere.
    const focused = document.activeElement;
    if (hasFailed && (focused === document.body || section.current?.contains(focused))) dropHeldKeys();
  }, [hasFailed, section]);

  if (hasFailed) return false;
  if (lacksLookups) return true;
  if (viewState.draft) return false;
  return viewState.newRow ? Boolean(editing.current?.saving) : !cursor.row && !shown.settled;
}
