// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
import {
  type CSSProperties,
  type HTMLAttributes,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
} from "react";
import { useLocale } from "use-intl";
import { useMarks } from "@/components/viewer/marks";
import { type FormPath, placeId } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import styles from "./grid.module.css";
import { type ColumnActions, GridHeader } from "./grid-header";
import type { RowFrame } from "./grid-row";
import type { GridColumn } from "./use-columns";
import { type DrawnColumn, type GridScroller, useGridWindow } from "./use-grid-window";

const NO_CURSOR = { row: -1, column: -1 };

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  ref: Ref<GridScroller>;
  form: Form;
  place: FormPath;
  columns: GridColumn[];
  /** How many are drawn on each side of those in sight. */
  columnsAhead?: number;
  columnActions?: ColumnActions;
  rowCount: number;
  /** Indexes of the cell that stays in the page. */
  cursor?: { row: number; column: number };
  /** What stays under the header: its height in rows, and how many of those count among the grid's rows. */
  pinned?: { height: number; counted: number; render: (columns: DrawnColumn[]) => ReactNode };
  /** Told the index of the last row in sight. */
  onReach?: (index: number) => void;
  /** Draws a `GridRow`. It is called again for every row at each scroll, so what it returns should be memoised. */
  children: (frame: RowFrame) => ReactNode;
}

/** The one grid, for live and recorded rows. It draws only what is in sight, with an agent's marks. */
export function Grid(props: Props): ReactNode {
  const {
    ref,
    form,
    place,
    columns,
    columnsAhead = 2,
    columnActions,
    rowCount,
    cursor = NO_CURSOR,
    pinned,
    onReach,
    children,
    ...attributes
  } = props;
  const language = useLocale();
  const scroller = useRef<HTMLDivElement>(null);
  const marks = useMarks(place);
  const sight = useGridWindow(scroller, {
    rowCount,
    headRows: 1 + (pinned?.height ?? 0),
    columns,
    cursor,
    columnsAhead,
  });
  useImperativeHandle(ref, () => sight);
  useEffect(() => {
    onReach?.(sight.lastInSight);
  });
  const headRows = 1 + (pinned?.counted ?? 0);
  const head = useMemo(
    () => (
      <div role="rowgroup" className={styles.head}>
        <GridHeader columns={sight.columns} marks={marks} actions={columnActions} />
        {pinned?.render(sight.columns)}
      </div>
    ),
    [sight.columns, marks, columnActions, pinned],
  );

  return (
    <div
      ref={scroller}
      role="grid"
      aria-label={form.title[language]}
      aria-colcount={columns.length + 1}
      aria-rowcount={rowCount + headRows}
      tabIndex={0}
      data-place={placeId(place)}
      className={styles.grid}
      style={{ "--row": `${sight.sizes.row}px`, "--gutter": `${sight.sizes.gutter}px` } as CSSProperties}
      {...attributes}
    >
      <div className={styles.canvas} style={{ inlineSize: sight.sizes.width, blockSize: sight.sizes.height }}>
        {head}
        {sight.rows.map(({ index, start }) =>
          children({ index, rowIndex: index + headRows + 1, top: start, columns: sight.columns, marks }),
        )}
      </div>
    </div>
  );
}
