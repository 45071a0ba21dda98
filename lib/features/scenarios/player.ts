import type { Language } from "@/lib/core/text/language";
import type { Scenario } from "./format";
import { findOpeningForm } from "./obstacle";
import { createPace, type Pace } from "./pace";
import { checkPlayable, playScenario, type ScenarioOutcome } from "./play";
import type { PlayerState, Show } from "./player-state";
import { SCRIPT, type ScenarioContext } from "./scenario-context";

export interface Start {
  language: Language;
  /** Waits for the presenter before each step. */
  paused?: boolean;
  /** The meeting in which it is the scenario at `index`. */
  meeting?: { name: string; scenarios: Scenario[]; index: number };
}

/** Plays one scenario at a time, on the server, so that every browser sees the same. */
export interface Player {
  state(): PlayerState;
  /** Ends the one that is on. Resolves once the new one has begun. */
  start(scenario: Scenario, start: Start): Promise<void>;
  /** The same one from its beginning, in a new run. */
  restart(): Promise<void>;
  setPaused(paused: boolean): void;
  /** At a scenario's end, goes on to the next of its meeting. */
  step(): Promise<void>;
  setSpeed(speed: number): void;
  /** Ends the script, and leaves the rows, the marks and a waiting approval to the presenter. */
  stop(): Promise<void>;
}

interface Playing {
  scenario: Scenario;
  form?: string;
  language: Language;
  meeting: Start["meeting"];
  pace: Pace;
  stopper: AbortController;
  run: number;
  stepsDone: number;
  waiting: boolean;
  outcome?: ScenarioOutcome;
  ended: Promise<void>;
}

function describeMeeting({ name, scenarios, index }: NonNullable<Start["meeting"]>): Show["meeting"] {
  return { name, index, count: scenarios.length, next: scenarios[index + 1]?.title };
}

function describeShow({ scenario, form, run, stepsDone, waiting, pace, outcome, meeting }: Playing): Show {
  const { title, steps } = scenario;
  const ending = outcome && (outcome.status === "failed" ? "failed" : "passed");
  return {
    run,
    title,
    form,
    status: ending ?? (waiting ? "waiting" : pace.isPaused() ? "paused" : "playing"),
    stepsDone,
    steps: steps.length,
    problem: outcome?.problem,
    meeting: meeting && describeMeeting(meeting),
  };
}

export function createPlayer(context: ScenarioContext): Player {
  let speed = 1;
  let current: Playing | undefined;
  const announce = (): void => context.changes.announce("player");

  async function stop(): Promise<void> {
    const leaving = current;
    current = undefined;
    leaving?.stopper.abort();
    announce();
    await leaving?.ended;
  }

  function begin(scenario: Scenario, { language, paused = false, meeting }: Start): Playing {
    const pace = createPace(() => speed, paused);
    const stopper = new AbortController();
    const progress = { stepsDone: 0, waiting: false };
    const { run, outcome } = playScenario(context, scenario, {
      language,
      signal: stopper.signal,
      playback: {
        cue(stepsDone, ms, signal) {
          Object.assign(progress, { stepsDone, waiting: false });
          announce();
          return pace.wait(ms, signal);
        },
        onWaiting() {
          progress.waiting = true;
          announce();
        },
      },
    });
    const ended = outcome.then((result) => {
      playing.outcome = result;
      announce();
    });
    const form = findOpeningForm(context, scenario);
    const playing: Playing = Object.assign(progress, { scenario, form, language, meeting, pace, stopper, run, ended });
    return playing;
  }

  async function start(scenario: Scenario, options: Start): Promise<void> {
    checkPlayable(context, scenario);
    while (current) await stop();
    // An approval card left from an earlier scenario would be taken for this one's.
    for (const { id, holder } of context.writes.pending()) if (holder === SCRIPT) context.writes.decline(id, SCRIPT);
    current = begin(scenario, options);
    announce();
  }

  context.activity.listen(() => {
    if (current && current.run !== context.activity.run().id) void stop();
  });

  return {
    state: () => ({ speed, show: current && describeShow(current) }),
    start,
    async restart() {
      if (!current) return;
      const { scenario, language, pace, meeting } = current;
      await start(scenario, { language, paused: pace.isPaused(), meeting });
    },
    setPaused(paused) {
      current?.pace.setPaused(paused);
      announce();
    },
    async step() {
      if (!current) return;
      const { language, pace, meeting, outcome, waiting } = current;
      const next = outcome && meeting?.scenarios[meeting.index + 1];
      if (meeting && next)
        return start(next, { language, paused: pace.isPaused(), meeting: { ...meeting, index: meeting.index + 1 } });
      if (!waiting) pace.step();
      announce();
    },
    setSpeed(next) {
      speed = next;
      current?.pace.setPaused(current.pace.isPaused());
      announce();
    },
    stop,
  };
}
