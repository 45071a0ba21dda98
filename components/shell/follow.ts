import { useEffect, useEffectEvent } from "react";
import { HOME_PATH } from "@/components/client/home-path";
import { REPORTS_PATH } from "@/components/client/report-url";
import { useSlot } from "@/components/client/slots";
import { isWorkingInForm } from "@/components/form/state/edits";
import { goToCall, useSource } from "@/components/viewer/source";
import type { Call } from "@/lib/core/activity/call";

/** Of a burst of calls only the last is followed, since each form that opens costs calls to the ERP. */
const SETTLE_MS = 150;

/** Leaving any other page could lose what it shows, such as a new token. The router learns of a new address late. */
function isOnForms(): boolean {
  const path = location.pathname;
  const isOnResult = path === REPORTS_PATH && new URLSearchParams(location.search).has("call");
  return isOnResult || path === "/" || path === HOME_PATH || path.startsWith("/forms/");
}

export function useFollowAgent(): void {
  const source = useSource();
  const yielding = useSlot("yieldsToRun");
  const goTo = useEffectEvent((call: Call) => {
    const kind = source.activity.getState().runs.find(({ id }) => id === call.run)?.kind;
    const yields = (kind === "scripted" || kind === "model") && yielding.includes(location.pathname);
    if ((isOnForms() || yields) && !isWorkingInForm()) goToCall(source, call);
  });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = source.activity.subscribe(({ latest, follow, row }, before) => {
      if (!latest || latest === before.latest || !follow || row || latest.touches.length === 0) return;
      clearTimeout(timer);
      timer = setTimeout(() => goTo(latest), SETTLE_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [source]);
}
