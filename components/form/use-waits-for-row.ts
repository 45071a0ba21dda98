import { type RefObject, useEffect } from "react";
import { useLookups } from "./state/choosing";
import { dropHeldKeys } from "./state/type-ahead";
import type { FormController } from "./state/use-pane";

/** Whether a key would come too early for the cursor's row. If the row cannot be read, the keys that waited are dropped. */
export function useWaitsForRow(section: RefObject<HTMLElement | null>, pane: FormController): boolean {
  const { place, level, cursor, shown, loaded, faults, editing } = pane;
  const lacksLookups = useLookups(place).isLoading;
  const hasFailed = !cursor.row && !level.draft && (loaded.error !== null || faults.length > 0);
  useEffect(() => {
    // A level that failed is drawn anew, which leaves the focus nowhere.
    const focused = document.activeElement;
    if (hasFailed && (focused === document.body || section.current?.contains(focused))) dropHeldKeys();
  }, [hasFailed, section]);

  if (hasFailed) return false;
  if (lacksLookups) return true;
  if (level.draft) return false;
  return level.newRow ? Boolean(editing.current?.saving) : !cursor.row && !shown.settled;
}
