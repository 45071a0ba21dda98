// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
import {
  type CSSProperties,
  type HTMLAttributes,
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from "react";
import { useLocale } from "use-intl";
import { useMarks } from "@/components/viewer/marks";
import { type FormPath, formPathId } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import styles from "./grid.module.css";
import { type ColumnActions, GridHeader } from "./grid-header";
import type { RowFrame } from "./grid-row";
import type { GridColumn } from "./use-columns";
import { type DrawnColumn, type GridScroller, useGridWindow } from "./use-grid-window";

const NO_CURSOR = { row: -1, column: -1 };

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  ref?: Ref<GridScroller>;
  form: Form;
  formPath: FormPath;
  columns: GridColumn[];
  /** How many are drawn on each side of those in sight. */
  columnsAhead?: number;
  columnActions?: ColumnActions;
  rowCount: number;
  /** Indexes of the cell that stays in the page. */
  cursor?: { row: number; column: number };
  /** What stays under the header: its height in rows, and how many of those count among the grid's rows. */
  pinned?: { height: number; counted: number; render: (columns: DrawnColumn[]) => ReactNode };
  /** The indexes of the rows of the call in focus. They are kept in sight as the grid changes its size. */
  touchedRows?: number[];
  /** Told when those rows, or what is pinned, need more height than the grid has. */
  onCramped?: () => void;
  /** Told the width that there is for columns. */
  onRoom?: (pixels: number) => void;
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
    formPath,
    columns,
    columnsAhead = 2,
    columnActions,
    rowCount,
    cursor = NO_CURSOR,
    pinned,
    touchedRows,
    onCramped,
    onRoom,
    onReach,
    children,
    ...attributes
  } = props;
  const language = useLocale();
  const scroller = useRef<HTMLDivElement>(null);
  const marks = useMarks(formPath);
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
  const { width, rows: height } = sight.room ?? {};
  useEffect(() => {
    if (width !== undefined) onRoom?.(width);
  }, [width, onRoom]);

  // The levels above give way to a cramped grid, and go on doing so until other rows are touched.
  const touchedId = touchedRows && `${formPathId(formPath)} ${touchedRows.join()}`;
  const [crampedFor, setCrampedFor] = useState<string>();
  const keepInSight = useEffectEvent(() => {
    if (!touchedRows || height === undefined) return;
    sight.showRows(touchedRows);
    const span = touchedRows.length === 0 ? 0 : Math.max(...touchedRows) - Math.min(...touchedRows) + 1;
    if (span <= height) return;
    setCrampedFor(touchedId);
    onCramped?.();
  });
  useEffect(() => keepInSight(), [touchedId, height]);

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
      data-form-path={formPathId(formPath)}
      data-cramped={(touchedId !== undefined && touchedId === crampedFor) || undefined}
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
