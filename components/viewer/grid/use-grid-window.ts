import { type Range, useVirtualizer } from "@tanstack/react-virtual";
import { type CSSProperties, type RefObject, use, useCallback, useLayoutEffect, useMemo } from "react";
import { useLocale } from "use-intl";
import { DisplayContext } from "@/components/viewer/display";
import type { GridColumn } from "./use-columns";
import { useCutColumns, useInnerSize } from "./use-grid-sight";

const ROW_HEIGHT = 28;
const GUTTER_WIDTH = 36;
const FIRST_GUESS = { width: 1200, height: 300 };
/** Rows come and go this many at a time, so that most frames of a scroll change nothing and paint nothing. */
const ROWS_AT_ONCE = 8;

/** A column that is drawn, with its box in a row. */
export interface DrawnColumn extends GridColumn {
  index: number;
  style: CSSProperties;
  /** The edge of the grid that hides a part of it. */
  cut?: "start" | "end";
}

interface Shape {
  rowCount: number;
  /** The height of all that stays on top, in rows. */
  headRows: number;
  columns: GridColumn[];
  /** Indexes. The cursor's cell stays in the page when it scrolls away, since it holds the focus. */
  cursor: { row: number; column: number };
  columnsAhead: number;
}

export interface GridScroller {
  /** Brings in as much of the span of these rows as fits, its start first. */
  showRows(indexes: number[]): void;
  showColumns(names: string[]): void;
}

interface GridWindow extends GridScroller {
  rows: { index: number; start: number }[];
  /** Keeps its identity while the same columns are drawn. */
  columns: DrawnColumn[];
  lastInSight: number;
  /** What is in sight once measured: the width for columns, and the height in rows under the head. */
  room?: { width: number; rows: number };
  sizes: { row: number; gutter: number; width: number; height: number };
}

/** The indexes in sight and around it, in whole groups of `step`, and `kept`. */
function useRange(step: number, kept: number): (range: Range) => number[] {
  return useCallback(
    ({ startIndex, endIndex, overscan, count }) => {
      const start = Math.floor((startIndex - overscan) / step) * step;
      // Reckoned from the start, so that both ends move in the same frame.
      const length = Math.ceil((endIndex - startIndex + 2 * overscan + step) / step) * step;
      const [first, end] = [Math.max(0, start), Math.min(count, start + length)];
      const indexes = Array.from({ length: end - first }, (_, offset) => first + offset);
      if (kept < 0 || kept >= count || (kept >= first && kept < end)) return indexes;
      return kept < first ? [kept, ...indexes] : [...indexes, kept];
    },
    [step, kept],
  );
}

/** Which rows and columns are drawn, and the means to scroll to others. */
export function useGridWindow(scroller: RefObject<HTMLElement | null>, shape: Shape): GridWindow {
  const { columns, cursor } = shape;
  const isRtl = useLocale() === "he";
  const { scale } = use(DisplayContext);
  const row = Math.round(ROW_HEIGHT * scale);
  const gutter = Math.round(GUTTER_WIDTH * scale);
  const head = row * shape.headRows;
  const inner = useInnerSize(scroller);
  const room = inner && { width: inner.width - gutter, rows: (inner.height - head) / row };
  const cut = useCutColumns(scroller, columns, room?.width);

  const vertical = useVirtualizer({
    count: shape.rowCount,
    getScrollElement: () => scroller.current,
    estimateSize: () => row,
    rangeExtractor: useRange(ROWS_AT_ONCE, cursor.row),
    paddingStart: head,
    initialRect: FIRST_GUESS,
    overscan: 3,
  });
  const horizontal = useVirtualizer({
    horizontal: true,
    isRtl,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => columns[index]?.width ?? 0,
    rangeExtractor: useRange(1, cursor.column),
    paddingStart: gutter,
    initialRect: FIRST_GUESS,
    overscan: shape.columnsAhead,
  });
  // The virtualizer keeps sizes until told to measure again.
  useLayoutEffect(() => vertical.measure(), [vertical, row]);
  useLayoutEffect(() => horizontal.measure(), [horizontal, columns]);

  const edge = (index: number): number => columns.slice(0, index).reduce((sum, { width }) => sum + width, 0);
  const inSight = horizontal.getVirtualItems().map(({ index }) => index);
  const drawn = useMemo(
    () =>
      inSight.flatMap((index, position) => {
        const column = columns[index];
        const gap = edge(index) - edge((inSight[position - 1] ?? -1) + 1);
        const style = { inlineSize: column?.width, marginInlineStart: gap || undefined };
        const side = (["start", "end"] as const).find((one) => cut[one] === index);
        return column ? { ...column, index, style, cut: side } : [];
      }),
    [columns, inSight.join(), cut],
  );

  return {
    rows: vertical.getVirtualItems(),
    columns: drawn,
    room,
    lastInSight: vertical.range?.endIndex ?? 0,
    sizes: { row, gutter, width: horizontal.getTotalSize(), height: vertical.getTotalSize() },
    showRows(indexes) {
      const element = scroller.current;
      if (!element || indexes.length === 0) return;
      const [top, bottom] = [Math.min(...indexes) * row, head + (Math.max(...indexes) + 1) * row];
      element.scrollTop = Math.min(top, Math.max(element.scrollTop, bottom - element.clientHeight));
    },
    showColumns(names) {
      const element = scroller.current;
      const isWanted = ({ field }: GridColumn): boolean => names.includes(field.name);
      if (!element || !columns.some(isWanted)) return;
      const [start, end] = [edge(columns.findIndex(isWanted)), gutter + edge(columns.findLastIndex(isWanted) + 1)];
      const offset = Math.min(start, Math.max(Math.abs(element.scrollLeft), end - element.clientWidth));
      element.scrollLeft = isRtl ? -offset : offset;
    },
  };
}
