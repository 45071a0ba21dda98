import { defaultRangeExtractor, type Range, useVirtualizer, type VirtualItem } from "@tanstack/react-virtual";
import { type RefObject, use, useCallback, useEffect, useEffectEvent, useLayoutEffect } from "react";
import { useLocale } from "use-intl";
import { useScale } from "@/components/client/preferences";
import { OnScreen } from "@/components/form/state/on-screen";
import { type FormController, ROWS_AHEAD } from "@/components/form/state/use-pane";
import { placeId } from "@/lib/core/catalog/address";

export const ROW_HEIGHT = 28;
export const GUTTER_WIDTH = 36;
const FIRST_GUESS = { width: 1200, height: 300 };

interface GridWindow {
  rows: VirtualItem[];
  columns: VirtualItem[];
  /** The index of the cursor's column. */
  column: number;
  sizes: { row: number; gutter: number; width: number; height: number };
}

/** The cursor's cell stays in the page when it scrolls away, since it holds the focus. */
function useRangeWith(index: number): (range: Range) => number[] {
  return useCallback(
    (range) => {
      const indexes = defaultRangeExtractor(range);
      const outside = index >= 0 && index < range.count && !indexes.includes(index);
      return outside ? [...indexes, index].sort((a, b) => a - b) : indexes;
    },
    [index],
  );
}

/** Which rows and columns are in sight. It scrolls after the cursor, and loads more as the end comes near. */
export function useGridWindow(
  pane: FormController,
  scroller: RefObject<HTMLElement | null>,
  ghostRows: number,
): GridWindow {
  const { level, shown, cursor, columns, loaded } = pane;
  const onScreen = use(OnScreen);
  const isRtl = useLocale() === "he";
  const scale = useScale();
  const row = Math.round(ROW_HEIGHT * scale);
  const gutter = Math.round(GUTTER_WIDTH * scale);
  const head = row * ((level.draft ? 2 : 1) + ghostRows);
  const column = columns.shown.findIndex(({ field }) => field === pane.field);

  const vertical = useVirtualizer({
    count: shown.rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => row,
    rangeExtractor: useRangeWith(cursor.index),
    paddingStart: head,
    scrollPaddingStart: head,
    initialRect: FIRST_GUESS,
    overscan: 6,
  });
  const horizontal = useVirtualizer({
    horizontal: true,
    isRtl,
    count: columns.widths.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => columns.widths[index] ?? 0,
    rangeExtractor: useRangeWith(column),
    paddingStart: gutter,
    scrollPaddingStart: gutter,
    initialRect: FIRST_GUESS,
    overscan: 2,
  });
  // The virtualizer keeps sizes until told to measure again.
  useLayoutEffect(() => vertical.measure(), [vertical, row]);
  useLayoutEffect(() => horizontal.measure(), [horizontal, columns.widths]);

  /** Brings in as much of the span as fits, its start first. */
  const show = useEffectEvent((axis: "rows" | "columns", indexes: number[]) => {
    const element = scroller.current;
    if (!element || indexes.length === 0 || !onScreen) return;
    const [first, last] = [Math.min(...indexes), Math.max(...indexes) + 1];
    if (axis === "rows") {
      element.scrollTop = Math.min(first * row, Math.max(element.scrollTop, head + last * row - element.clientHeight));
      return;
    }
    const edge = (index: number): number => columns.widths.slice(0, index).reduce((sum, width) => sum + width, 0);
    const offset = Math.min(
      edge(first),
      Math.max(Math.abs(element.scrollLeft), gutter + edge(last) - element.clientWidth),
    );
    element.scrollLeft = isRtl ? -offset : offset;
  });
  const showRevealed = useEffectEvent(() => {
    show("rows", level.revealed?.keys.flatMap((key) => shown.indexOf(key) ?? []) ?? []);
    const touched = pane.revealedFields.filter((name) => !pane.form.key.includes(name));
    show(
      "columns",
      columns.shown.flatMap(({ field }, index) => (touched.includes(field.name) ? [index] : [])),
    );
  });

  const place = placeId(pane.place);
  // Another place or query starts at its cursor too.
  useEffect(() => show("rows", [Math.max(cursor.index, 0)]), [cursor.index, place, pane.where, level.sort]);
  const cursorField = pane.field?.name;
  const showColumn = useEffectEvent(() => show("columns", [column]));
  // Only a move of the cursor scrolls, not a column added before it.
  useEffect(() => showColumn(), [cursorField, level.draft === undefined]);
  useEffect(() => {
    if (level.revealed && shown.settled) showRevealed();
  }, [level.revealed, shown.settled]);

  const rows = vertical.getVirtualItems();
  const lastInSight = vertical.range?.endIndex ?? 0;
  useEffect(() => {
    if (lastInSight >= shown.rows.length - ROWS_AHEAD) loaded.loadMore?.();
  });

  const sizes = { row, gutter, width: horizontal.getTotalSize(), height: vertical.getTotalSize() };
  return { rows, columns: horizontal.getVirtualItems(), column, sizes };
}
