import { type RefObject, useEffect } from "react";
import { useActivityStore } from "@/components/viewer/source";

const NEAR_END_PX = 40;
const VIEWER_EVENTS = ["wheel", "pointerdown", "focusin"];

/** Keeps the list at its end as calls arrive, unless the viewer has scrolled away from it and is not following. */
export function useNewestInView(scroller: RefObject<HTMLElement | null>): void {
  const store = useActivityStore();
  useEffect(() => {
    const list = scroller.current;
    if (!list) return;
    let frame = 0;
    let untouched = true;
    const scrollToEnd = (): void => {
      untouched = true;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => list.scrollTo({ top: list.scrollHeight }));
    };
    scrollToEnd();
    const unsubscribe = store.subscribe((now, before) => {
      const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
      const grew = now.calls.at(-1) !== before.calls.at(-1) || now.entries.at(-1) !== before.entries.at(-1);
      if (now.run !== before.run || now.row !== before.row || (grew && (atEnd || now.follow))) scrollToEnd();
    });
    // A card goes on growing after its call has come, as one does when its Approve button loads.
    const sizes = new ResizeObserver(() => untouched && scrollToEnd());
    for (const part of [list, ...list.children]) sizes.observe(part);
    const listening = new AbortController();
    const letGo = (): void => {
      untouched = false;
    };
    for (const event of VIEWER_EVENTS) list.addEventListener(event, letGo, { passive: true, signal: listening.signal });
    return () => {
      sizes.disconnect();
      listening.abort();
      unsubscribe();
      cancelAnimationFrame(frame);
    };
  }, [store, scroller]);
}
