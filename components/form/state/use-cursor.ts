import { useEffect, useState } from "react";
import { type Address, type FormPath, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import type { ShownRows } from "./use-shown-rows";
import { atRow, type FormViewState, type UpdateViewState } from "./view-state";

export interface Cursor {
  /** Among the shown rows; -1 while there is no current row. */
  index: number;
  row?: Row;
  /** Missing in a keyless form, whose rows cannot be addressed. */
  address?: Address;
  moveTo: (index: number) => void;
}

export function hasAddresses(form: Form): boolean {
  return form.key.length > 0 || form.single;
}

/** The cursor is held by key, so it stays on its row when rows come or go above it. */
export function useCursor(
  form: Form,
  formPath: FormPath,
  viewState: FormViewState,
  update: UpdateViewState,
  shown: ShownRows,
): Cursor {
  const [keylessIndex, setKeylessIndex] = useState(0);
  const last = shown.rows.length - 1;
  const held = viewState.row && shown.indexOf(viewState.row);
  const keyed = form.key.length > 0;
  const startsAtTop = shown.settled && shown.cursorRow !== "gone";
  const index = Math.min(keyed ? (held ?? (startsAtTop ? 0 : -1)) : keylessIndex, last);
  const row = shown.rows[index];

  const adrift = keyed && held === undefined && !shown.error ? row : undefined;
  useEffect(() => {
    if (!adrift) return;
    const key = pickKey(form, adrift);
    update((now) => (now.row && !now.newRow ? atRow(now, key) : { ...now, row: key }));
  }, [adrift, form, update]);

  return {
    index,
    row,
    address: row && hasAddresses(form) ? { ...formPath, key: pickKey(form, row) } : undefined,
    moveTo: (wanted) => {
      const target = Math.max(0, Math.min(wanted, last));
      const next = shown.rows[target];
      if (!next || target === index) return;
      if (keyed) update((now) => atRow(now, pickKey(form, next)));
      else setKeylessIndex(target);
    },
  };
}
