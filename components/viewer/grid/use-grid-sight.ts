import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import type { GridColumn } from "./use-columns";

/** A cell's padding: the grid's edge may cross that much of a column and hide nothing. */
const PADDING = 6;

/** The indexes of the columns that the grid's two edges cut through, or -1. */
export interface CutColumns {
  start: number;
  end: number;
}

/** The box inside an element's scroll bars. A hidden element keeps its last one. */
export function useInnerSize(ref: RefObject<HTMLElement | null>): { width: number; height: number } | undefined {
  const [size, setSize] = useState<{ width: number; height: number }>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width > 0) setSize({ width, height });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** `room` is the width in which the columns show. */
export function useCutColumns(
  scroller: RefObject<HTMLElement | null>,
  columns: GridColumn[],
  room: number | undefined,
): CutColumns {
  const [cut, setCut] = useState<CutColumns>({ start: -1, end: -1 });
  const measure = useEffectEvent(() => {
    if (room === undefined) return;
    function crossedAt(x: number): number {
      let from = 0;
      return columns.findIndex(({ width }) => {
        from += width;
        return x > from - width + PADDING && x < from - PADDING;
      });
    }
    const offset = Math.abs(scroller.current?.scrollLeft ?? 0);
    const [start, end] = [crossedAt(offset), crossedAt(offset + room)];
    setCut((last) => (last.start === start && last.end === end ? last : { start, end }));
  });
  useEffect(() => {
    const element = scroller.current;
    const listener = (): void => measure();
    listener();
    element?.addEventListener("scroll", listener, { passive: true });
    return () => element?.removeEventListener("scroll", listener);
  }, [scroller, columns, room]);
  return cut;
}
