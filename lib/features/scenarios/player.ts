import type { Language } from "@/lib/core/text/language";
import type { Scenario } from "./format";
import { findOpeningForm } from "./obstacle";
import { createPace, type Pace } from "./pace";
import { checkPlayable, type Outcome, playScenario } from "./play";
import type { PlayerState, Show } from "./player-state";
import { SCRIPT, type ScenarioContext } from "./scenario-context";

export interface Start {
  language: Language;
  /** Waits for the presenter before each step. */
  paused?: boolean;
}

/** Plays one scenario at a time, on the server, so that every browser sees the same. */
export interface Player {
  state(): PlayerState;
  /** Ends the one that is on. Resolves once the new one has begun. */
  start(scenario: Scenario, start: Start): Promise<void>;
  /** The same one from its beginning, in a new run. */
  restart(): Promise<void>;
  setPaused(paused: boolean): void;
  step(): void;
  setSpeed(speed: number): void;
  /** Ends the script, and leaves the rows, the marks and a waiting approval to the presenter. */
  stop(): Promise<void>;
}

interface OnStage {
  scenario: Scenario;
  form?: string;
  language: Language;
  pace: Pace;
  stopper: AbortController;
  run: number;
  stepsDone: number;
  waiting: boolean;
  outcome?: Outcome;
  ended: Promise<void>;
}

function describeShow({ scenario: { title, steps }, form, run, stepsDone, waiting, pace, outcome }: OnStage): Show {
  const ending = outcome && (outcome.status === "failed" ? "failed" : "passed");
  return {
    run,
    title,
    form,
    status: ending ?? (waiting ? "waiting" : pace.isPaused() ? "paused" : "playing"),
    stepsDone,
    steps: steps.length,
    problem: outcome?.problem,
  };
}

export function createPlayer(stage: ScenarioContext): Player {
  let speed = 1;
  let current: OnStage | undefined;
  const announce = (): void => stage.changes.announce("player");

  async function stop(): Promise<void> {
    const leaving = current;
    current = undefined;
    leaving?.stopper.abort();
    announce();
    await leaving?.ended;
  }

  function begin(scenario: Scenario, { language, paused = false }: Start): OnStage {
    const pace = createPace(() => speed, paused);
    const stopper = new AbortController();
    const progress = { stepsDone: 0, waiting: false };
    const { run, outcome } = playScenario(stage, scenario, {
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
      onStage.outcome = result;
      announce();
    });
    const form = findOpeningForm(stage, scenario);
    const onStage: OnStage = Object.assign(progress, { scenario, form, language, pace, stopper, run, ended });
    return onStage;
  }

  async function start(scenario: Scenario, options: Start): Promise<void> {
    checkPlayable(stage, scenario);
    while (current) await stop();
    // An approval card left from an earlier scenario would be taken for this one's.
    for (const { id, holder } of stage.writes.pending()) if (holder === SCRIPT) stage.writes.decline(id, SCRIPT);
    current = begin(scenario, options);
    announce();
  }

  stage.activity.listen(() => {
    if (current && current.run !== stage.activity.run().id) void stop();
  });

  return {
    state: () => ({ speed, show: current && describeShow(current) }),
    start,
    async restart() {
      if (current) await start(current.scenario, { language: current.language, paused: current.pace.isPaused() });
    },
    setPaused(paused) {
      current?.pace.setPaused(paused);
      announce();
    },
    step() {
      if (!current?.waiting) current?.pace.step();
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
