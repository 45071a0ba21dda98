import { Failure, isFailure, type Problem } from "@/lib/core/errors/failure";
import type { Language } from "@/lib/core/text/language";
import { createCast } from "./cast";
import { mayWrite, type Scenario, type Step } from "./format";
import { type Performance, perform } from "./perform";
import type { Stage } from "./stage";
import { asCondition, faultOf, render } from "./template";

/** Sets a scenario's pace. Without one it runs straight through. */
export interface Director {
  /** Resolves when the next step may be shown, or the run may end. What was last shown needs `ms` to take in. */
  cue(stepsDone: number, ms: number, signal: AbortSignal): Promise<void>;
  /** Hears that a step waits for a person's approval. Without it the script approves. */
  onWaiting?(): void;
}

export interface PlayOptions {
  /** Of the texts that it sends to tools. What it says is kept in both languages. */
  language: Language;
  signal: AbortSignal;
  director?: Director;
}

export interface Outcome {
  status: "passed" | "failed" | "stopped";
  stepsDone: number;
  problem?: Problem;
}

export interface Playing {
  run: number;
  /** Never rejects. */
  outcome: Promise<Outcome>;
}

/** Throws if a scenario may not, or cannot, be played here. */
export function checkPlayable({ tenancy, roles }: Stage, scenario: Scenario): void {
  if (mayWrite(scenario) && tenancy.kind !== "simulator") {
    throw new Failure(
      "not_allowed",
      "A scenario that writes is played only on the built-in simulator.",
      "Start with --simulator, or with --metadata for a client's own forms.",
    );
  }
  const stray = scenario.roles.find(({ name }) => !roles.has(name));
  if (stray) {
    const message = `There is no role ${stray.name}. The scenario names it on line ${stray.line}.`;
    throw new Failure("invalid_input", message, `The roles are ${[...roles.keys()].join(", ")}.`);
  }
}

/** A clicker's press must always change something on the screen. */
const isSeen = ({ role, guards, pause, naive }: Step): boolean => !role && !guards && !pause && !naive;

function problemAt(number: number, error: unknown): Problem {
  const { kind, message, hint } = isFailure(error)
    ? error
    : ({ kind: "invalid_input", message: `${faultOf(error)}.`, hint: "Correct the scenario." } as const);
  return { kind, message: `Step ${number}: ${message}`, hint };
}

async function performAll(performance: Performance, steps: Step[], director: Director | undefined): Promise<Outcome> {
  const { signal, scope, language } = performance;
  let stepsDone = 0;
  let owedMs = 0;
  let cued = false;
  try {
    for (const step of steps) {
      if (!step.when || render(asCondition(step.when), scope, language, "tool")) {
        const waitsForPerson = step.approval && !step.answer && director?.onWaiting;
        if (isSeen(step) && !waitsForPerson && !cued) await director?.cue(stepsDone, owedMs, signal);
        // Clearing the caption is not worth a press of its own, so the next step comes with it.
        cued = isSeen(step) ? step.caption?.[language] === "" : cued;
        signal.throwIfAborted();
        owedMs = (isSeen(step) ? 0 : owedMs) + (await perform(performance, step));
      }
      signal.throwIfAborted();
      stepsDone++;
    }
    await director?.cue(stepsDone, owedMs, signal);
    return { status: "passed", stepsDone };
  } catch (error) {
    if (signal.aborted) return { status: "stopped", stepsDone };
    return { status: "failed", stepsDone, problem: problemAt(stepsDone + 1, error) };
  }
}

/** Plays a scenario as a run of its own. It stops if another run starts. */
export function playScenario(
  stage: Stage,
  scenario: Scenario,
  { language, director, ...options }: PlayOptions,
): Playing {
  checkPlayable(stage, scenario);
  const { activity } = stage;
  const run = activity.startRun({ kind: "scripted", title: scenario.title }).id;
  const replaced = new AbortController();
  const stopListening = activity.listen(() => activity.run().id === run || replaced.abort());
  const performance: Performance = {
    stage,
    cast: createCast(stage),
    role: scenario.role,
    scope: { today: stage.source().today },
    language,
    signal: AbortSignal.any([options.signal, replaced.signal]),
    onWaiting: director?.onWaiting,
  };
  const outcome = performAll(performance, scenario.steps, director).finally(() => {
    stopListening();
    activity.endRun(run);
    performance.converter?.close().catch(console.error);
    performance.cast.dismiss().catch(console.error);
  });
  return { run, outcome };
}
