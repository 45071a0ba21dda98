import { useMemo } from "react";
import type { Row } from "@/lib/core/catalog/address";
import type { Edit } from "./edits";
import type { Cursor } from "./use-cursor";
import type { StoredController } from "./use-form-controller";
import { type ShownRows, withRowsAt } from "./use-shown-rows";
import { atRow } from "./view-state";

/** No column has such a name. */
const NEW_ROW = "$new";

/** The id of the edit that a row stands for, if it is a new row that Priority does not have yet. */
export function newRowId(row: Row | undefined): string | undefined {
  return row?.[NEW_ROW] as string | undefined;
}

/** Puts new rows among the stored ones: first in a form, which opens on its newest, and last in a subform. */
export function useNewRows(controller: StoredController, edits: Edit[]): { shown: ShownRows; cursor: Cursor } {
  const { formPath, viewState, update, shown, cursor } = controller;
  const ids = [...new Set([...edits.filter(({ key }) => !key).map(({ id }) => id), viewState.newRow ?? []].flat())];
  const start = formPath.parents.length === 0 ? 0 : shown.rows.length;
  const listed = ids.join();
  const rows = useMemo(
    () => (listed ? shown.rows.toSpliced(start, 0, ...listed.split(",").map((id) => ({ [NEW_ROW]: id }))) : shown.rows),
    [shown.rows, start, listed],
  );
  if (!listed) return { shown, cursor };

  const fromStored = (index: number): number => (index < start ? index : index + ids.length);
  const toStored = (index: number): number => (index < start ? index : index - ids.length);
  const index = viewState.newRow ? start + ids.indexOf(viewState.newRow) : fromStored(cursor.index);
  return {
    shown: withRowsAt(shown, rows, start),
    cursor: {
      index,
      row: rows[index],
      address: viewState.newRow ? undefined : cursor.address,
      moveTo: (wanted) => {
        const target = Math.max(0, Math.min(wanted, rows.length - 1));
        if (target === index) return;
        const newRow = newRowId(rows[target]);
        update((now) => ({ ...atRow(now, now.row), newRow }));
        if (!newRow) cursor.moveTo(toStored(target));
      },
    },
  };
}
