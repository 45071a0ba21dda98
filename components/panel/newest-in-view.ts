import { type RefObject, useEffect } from "react";
import { useActivityStore } from "./activity-provider";

const NEAR_END_PX = 40;

/** Keeps the list at its end as calls arrive, unless the viewer has scrolled away from it and is not following. */
export function useNewestInView(scroller: RefObject<HTMLElement | null>): void {
  const store = useActivityStore();
  useEffect(() => {
    const list = scroller.current;
    if (!list) return;
    let frame = 0;
    const scrollToEnd = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => list.scrollTo({ top: list.scrollHeight }));
    };
    scrollToEnd();
    const unsubscribe = store.subscribe((now, before) => {
      const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
      const grew = now.calls.at(-1) !== before.calls.at(-1) || now.entries.at(-1) !== before.entries.at(-1);
      if (now.run !== before.run || now.row !== before.row || (grew && (atEnd || now.follow))) scrollToEnd();
    });
    return () => {
      unsubscribe();
      cancelAnimationFrame(frame);
    };
  }, [store, scroller]);
}
