import { useEffect, useEffectEvent } from "react";
import type { Playback } from "./playback";

/** A presenter's clicker sends the page keys or the arrows. The timeline runs the way the text does. */
export function usePlaybackKeys({ step, timeline, toggle, goTo }: Playback): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isOn = (selector: string): boolean => (event.target as Element).closest(selector) !== null;
    if (event.altKey || event.ctrlKey || event.metaKey || isOn("[role=dialog], [role=menu], [role=tablist]")) return;
    const rightwards = document.dir === "rtl" ? -1 : 1;
    const steps: Record<string, number> = {
      PageDown: step + 1,
      PageUp: step - 1,
      ArrowRight: step + rightwards,
      ArrowLeft: step - rightwards,
      Home: 0,
      End: timeline.steps.length,
    };
    const wanted = steps[event.key];
    if (wanted !== undefined) goTo(wanted);
    else if (event.key === " " && !isOn("button, summary")) toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    // Before the slider, which would move by a tenth of a second.
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
}
