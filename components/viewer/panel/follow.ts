import { useCallback, useEffect } from "react";
import { isTyping } from "@/components/form/state/edits";
import { HOME_PATH } from "@/components/form/state/workspace";
import { useReveal } from "@/components/viewer/reveal";
import { useActivityStore } from "@/components/viewer/source";
import { mainTouch } from "@/components/viewer/touches";
import type { Call } from "@/lib/core/activity/call";

/** Of a burst of calls only the last is followed, since each form that opens costs calls to the ERP. */
const SETTLE_MS = 150;

/** Puts a call in focus and brings its rows into view. */
export function useGoToCall(): (call: Call) => void {
  const store = useActivityStore();
  const reveal = useReveal();
  return useCallback(
    (call) => {
      store.setState({ focus: call.id });
      const touch = mainTouch(call);
      if (!touch) return;
      const { parents, form, fields, rows } = touch;
      reveal({ parents, form, fields, keys: rows.map((row) => row.key) });
    },
    [store, reveal],
  );
}

/** Leaving any other page could lose what it shows, such as a new token. The router learns of a new address late. */
function isOnForms(): boolean {
  const path = location.pathname;
  return path === "/" || path === HOME_PATH || path.startsWith("/forms/");
}

export function useFollowAgent(): void {
  const store = useActivityStore();
  const goToCall = useGoToCall();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = store.subscribe(({ latest, follow, row }, before) => {
      if (!latest || latest === before.latest || !follow || row || latest.touches.length === 0) return;
      clearTimeout(timer);
      timer = setTimeout(() => isOnForms() && !isTyping() && goToCall(latest), SETTLE_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, goToCall]);
}
