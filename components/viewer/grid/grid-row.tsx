// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell

import type { HTMLAttributes, ReactNode } from "react";
import { type Marks, RowMark } from "@/components/viewer/marks";
import { type Address, addressId } from "@/lib/core/catalog/address";
import styles from "./grid.module.css";
import type { DrawnColumn } from "./use-grid-window";

/** What the grid tells a row. Each member keeps its identity while the grid scrolls up and down. */
export interface RowFrame {
  index: number;
  rowIndex: number;
  top: number;
  columns: DrawnColumn[];
  marks: Marks;
}

interface CellsProps {
  columns: DrawnColumn[];
  gutter: ReactNode;
  cell: (column: DrawnColumn) => ReactNode;
  cellAttributes?: (column: DrawnColumn) => HTMLAttributes<HTMLDivElement>;
}

/** The cells of any row, also of one that stays under the header. */
export function GridCells({ columns, gutter, cell, cellAttributes }: CellsProps): ReactNode {
  return (
    <>
      <div role="gridcell" aria-colindex={1} className={styles.gutter}>
        {gutter}
      </div>
      {columns.map((column) => (
        <div
          key={column.field.name}
          role="gridcell"
          aria-colindex={column.index + 2}
          data-field={column.field.name}
          data-cut={column.cut}
          className={styles.cell}
          style={column.style}
          {...cellAttributes?.(column)}
        >
          {cell(column)}
        </div>
      ))}
    </>
  );
}

interface Props extends HTMLAttributes<HTMLDivElement> {
  frame: RowFrame;
  /** Missing for a row that has no key, and so no marks. */
  address?: Address;
  /** Stands in place of the agent's mark. */
  gutter?: ReactNode;
  cell: CellsProps["cell"];
  cursorCell?: { column: number; id: string };
}

export function GridRow({ frame, address, gutter, cell, cursorCell, children, ...attributes }: Props): ReactNode {
  const marks = address && frame.marks.row(address.key);
  const isTouched = address && marks?.["data-touched"];
  return (
    <div
      role="row"
      aria-rowindex={frame.rowIndex}
      data-index={frame.index}
      data-address={address && addressId(address)}
      className={styles.row}
      style={{ insetBlockStart: frame.top }}
      {...marks}
      {...attributes}
    >
      <GridCells
        columns={frame.columns}
        gutter={gutter ?? (isTouched && <RowMark address={address} />)}
        cell={cell}
        cellAttributes={({ index, field }) => ({
          id: index === cursorCell?.column ? cursorCell.id : undefined,
          ...(address && (isTouched || marks?.["data-in-focus"]) && frame.marks.cell(address.key, field.name)),
        })}
      />
      {children}
    </div>
  );
}
