import { Failure, isFailure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import type { Language } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { mayWrite, type Scenario, type ScenarioStep } from "./format";
import { findMissingCast } from "./obstacle";
import { openingScope } from "./opening-scope";
import { type PlayContext, perform } from "./perform";
import { createScenarioAgents } from "./scenario-agents";
import type { ScenarioContext } from "./scenario-context";
import { asCondition, describeFault, render, type TemplateScope } from "./template";

/** Sets a scenario's pace. Without one it runs straight through. */
export interface PlaybackController {
  /** Resolves when the next step may be shown, or the run may end. What was last shown needs `ms` to take in. */
  cue(stepsDone: number, ms: number, signal: AbortSignal): Promise<void>;
  /** Hears that a step waits for a person's approval. Without it the script approves. */
  onWaiting?(): void;
}

export interface PlayOptions {
  /** Of the texts that it sends to tools. What it says is kept in both languages. */
  language: Language;
  signal: AbortSignal;
  playback?: PlaybackController;
  /** Hears of each step that was done, with the results so far. */
  onStep?(step: ScenarioStep, index: number, scope: TemplateScope): void;
}

export interface ScenarioOutcome {
  status: "passed" | "failed" | "stopped";
  stepsDone: number;
  problem?: Problem;
}

export interface Playing {
  run: number;
  /** Never rejects. */
  outcome: Promise<ScenarioOutcome>;
}

/** Throws if a scenario may not, or cannot, be played here. */
export function checkPlayable(context: ScenarioContext, scenario: Scenario): void {
  const { targetKind, roles } = context;
  if (mayWrite(scenario) && targetKind.kind !== "simulator") {
    throw new Failure(
      "not_allowed",
      localize("errors.writesOnlySimulated"),
      "Start with --simulator, or with --metadata for a client's own forms.",
    );
  }
  const stray = scenario.roles.find(({ name }) => !roles.has(name));
  if (stray) {
    const localizedMessage = localize("errors.noRoleInScenario", { role: stray.name, line: stray.line });
    throw new Failure("invalid_input", localizedMessage, `The roles are ${[...roles.keys()].join(", ")}.`);
  }
  const name = findMissingCast(context, scenario);
  if (name) {
    throw new Failure(
      "unsupported",
      localize("demo.noCast", { name }),
      "Play it on a simulated business that has one, such as a shipped one.",
    );
  }
}

/** A clicker's press must always change something on the screen. */
const isSeen = ({ role, guards, pause, naive }: ScenarioStep): boolean => !role && !guards && !pause && !naive;

function problemAt(number: number, error: unknown): Problem {
  const cause = isFailure(error)
    ? error
    : new Failure(
        "invalid_input",
        localize("errors.scenarioFault", { fault: describeFault(error) }),
        "Correct the scenario.",
      );
  return toProblem(
    new Failure(cause.kind, localize("errors.inStep", { number, cause: localizeProblemMessage(cause) }), cause.hint),
  );
}

async function performAll(
  performance: PlayContext,
  steps: ScenarioStep[],
  { playback, onStep }: Pick<PlayOptions, "playback" | "onStep">,
): Promise<ScenarioOutcome> {
  const { signal, scope, language } = performance;
  let stepsDone = 0;
  let owedMs = 0;
  let cued = false;
  try {
    for (const step of steps) {
      if (!step.when || render(asCondition(step.when), scope, language, "tool")) {
        const waitsForPerson = step.approval && !step.answer && playback?.onWaiting;
        if (isSeen(step) && !waitsForPerson && !cued) await playback?.cue(stepsDone, owedMs, signal);
        // Clearing the caption is not worth a press of its own, so the next step comes with it.
        cued = isSeen(step) ? step.caption?.[language] === "" : cued;
        signal.throwIfAborted();
        owedMs = (isSeen(step) ? 0 : owedMs) + (await perform(performance, step));
        onStep?.(step, stepsDone, scope);
      }
      signal.throwIfAborted();
      stepsDone++;
    }
    await playback?.cue(stepsDone, owedMs, signal);
    return { status: "passed", stepsDone };
  } catch (error) {
    if (signal.aborted) return { status: "stopped", stepsDone };
    return { status: "failed", stepsDone, problem: problemAt(stepsDone + 1, error) };
  }
}

/** Plays a scenario as a run of its own. It stops if another run starts. */
export function playScenario(
  context: ScenarioContext,
  scenario: Scenario,
  { language, playback, onStep, ...options }: PlayOptions,
): Playing {
  checkPlayable(context, scenario);
  const { activity } = context;
  const run = activity.startRun({ kind: "scripted", title: scenario.title }).id;
  const replaced = new AbortController();
  const stopListening = activity.listen(() => activity.run().id === run || replaced.abort());
  const performance: PlayContext = {
    context,
    agents: createScenarioAgents(context),
    role: scenario.role,
    scope: openingScope(context),
    language,
    signal: AbortSignal.any([options.signal, replaced.signal]),
    onWaiting: playback?.onWaiting,
  };
  const outcome = performAll(performance, scenario.steps, { playback, onStep }).finally(() => {
    stopListening();
    activity.endRun(run);
    performance.converter?.close().catch(console.error);
    performance.agents.dismiss().catch(console.error);
  });
  return { run, outcome };
}
