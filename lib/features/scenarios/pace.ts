import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** The presenter's hand on a scenario: it goes on by the clock, or by one step for each press. */
export interface Pace {
  isPaused(): boolean;
  setPaused(paused: boolean): void;
  /** Pauses, and lets one step through. A press made while a call is under way is kept, but only one. */
  step(): void;
  /** Resolves when the next step is due, after `ms` at normal speed. */
  wait(ms: number, signal: AbortSignal): Promise<void>;
}

export function createPace(speed: () => number, startsPaused: boolean): Pace {
  const events = new EventEmitter();
  let paused = startsPaused;
  let pressed = false;
  return {
    isPaused: () => paused,
    setPaused(next) {
      paused = next;
      pressed = false;
      events.emit("change");
    },
    step() {
      paused = true;
      pressed = true;
      events.emit("change");
    },
    async wait(ms, signal) {
      const since = performance.now();
      const left = (): number => since + ms / speed() - performance.now();
      while (!pressed && (paused || left() > 0)) {
        const turn = new AbortController();
        const options = { signal: AbortSignal.any([signal, turn.signal]) };
        const changed = once(events, "change", options);
        await Promise.race(paused ? [changed] : [changed, sleep(left(), undefined, options)]).finally(() =>
          turn.abort(),
        );
      }
      pressed = false;
    },
  };
}
