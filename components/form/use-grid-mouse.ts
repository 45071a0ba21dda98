import { type DOMAttributes, type MouseEvent, useRef } from "react";
import type { FormController } from "./state/use-form-controller";

function cellUnder({ target }: MouseEvent): { index: number; field?: string } | undefined {
  const cell = (target as Element).closest<HTMLElement>("[role=gridcell]");
  const index = cell?.parentElement?.dataset.index;
  return index === undefined ? undefined : { index: Number(index), field: cell?.dataset.field };
}

/**
 * A press moves the cursor, and a second one opens the record. The browser's own `dblclick` does not come when the
 * first press has redrawn the cell, and by the second another row may have slid under the pointer.
 */
export function useGridMouse({ cursor, update, editing }: FormController): DOMAttributes<HTMLElement> {
  const opensRecord = useRef(false);
  return {
    onMouseDownCapture: (event) => {
      // In a box that is open already, a double click selects a word.
      if (event.detail < 2)
        opensRecord.current = Boolean(cellUnder(event)) && !(event.target as Element).matches("input");
      if (event.detail !== 2 || !opensRecord.current) return;
      event.preventDefault();
      editing.closeEditor();
      update((now) => ({ ...now, view: "record", focus: true }));
    },
    onMouseDown: (event) => {
      const cell = cellUnder(event);
      if (!cell || event.detail > 1) return;
      update((now) => ({ ...now, field: cell.field ?? now.field }));
      cursor.moveTo(cell.index);
    },
  };
}
