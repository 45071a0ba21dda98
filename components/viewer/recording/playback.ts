import { useEffect, useState } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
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
