import { useEffect, useEffectEvent, useState } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import { clickerDirection } from "@/components/ui/clicker";
import { stepAt, type Timeline } from "@/lib/features/replay/timeline";

const TICK_MS = 100;

export interface Clock {
  ms: number;
  playing: boolean;
  speed: number;
}

export interface Playback {
  timeline: Timeline;
  /** Changes ten times a second, so only the timeline's bar reads all of it. */
  clock: StoreApi<Clock>;
  step: number;
  state: "paused" | "playing" | "ended";
  toggle(): void;
  /** Past the last step is the end. */
  goTo(step: number): void;
}

export function usePlayback(timeline: Timeline, autoplay: boolean): Playback {
  const [clock] = useState(() => createStore<Clock>(() => ({ ms: 0, playing: autoplay, speed: 1 })));
  const step = useStore(clock, ({ ms }) => stepAt(timeline, ms));
  const playing = useStore(clock, (now) => now.playing);
  const ended = useStore(clock, ({ ms }) => ms >= timeline.ms);

  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      const ms = Math.min(clock.getState().ms + (now - last) * clock.getState().speed, timeline.ms);
      last = now;
      clock.setState({ ms, playing: ms < timeline.ms });
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [playing, clock, timeline]);

  return {
    timeline,
    clock,
    step,
    state: ended ? "ended" : playing ? "playing" : "paused",
    toggle: () => clock.setState(ended ? { ms: 0, playing: true } : { playing: !playing }),
    goTo: (wanted) => clock.setState({ ms: timeline.steps[Math.max(wanted, 0)]?.at ?? timeline.ms }),
  };
}

/** Steps by a presenter's clicker, as a scenario's player does. */
export function usePlaybackKeys({ step, timeline, toggle, goTo }: Playback): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isOn = (selector: string): boolean => (event.target as Element).closest(selector) !== null;
    if (event.altKey || event.ctrlKey || event.metaKey || isOn("[role=dialog], [role=menu], [role=tablist]")) return;
    const steps: Record<string, number> = { forward: step + 1, back: step - 1, Home: 0, End: timeline.steps.length };
    const wanted = steps[clickerDirection(event.key) ?? event.key];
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
