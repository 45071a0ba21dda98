import { Failure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { messages } from "@/messages";
import type { ModelSettings, ModelSetup } from "../model/settings";
import { chooseCases, fitCases } from "./cases";
import type { LabEnvironment } from "./environment";
import { AIMS, type Case, guardsToTry, KINDS, type Plan } from "./plan";
import { ratesByGuards } from "./rates";
import type { LabReport, Trial } from "./report";
import { runTrial } from "./trial";

export interface LabDeps {
  cases: Case[];
  model: ModelSetup;
  openEnvironment(): Promise<LabEnvironment>;
}

/** A plan that has been checked. */
export interface Experiment {
  total: number;
  /** Whatever stops it, it reports the trials so far. */
  run(signal: AbortSignal, onProgress: (done: number) => void): Promise<LabReport>;
}

const MOST_ERRORS_IN_A_ROW = 3;

/** Wrong settings must not pass for a model's results. */
function modelFor(setup: ModelSetup, { scripted }: Plan): ModelSettings | undefined {
  if (scripted || setup.state === "off") return undefined;
  if (setup.state === "set") return setup.settings;
  throw new Failure("invalid_input", localize(`chat.fault.${setup.fault}`), "Correct it, or use the scripted agent.");
}

function checkAnswering(trials: Trial[]): void {
  const latest = trials.slice(-MOST_ERRORS_IN_A_ROW).filter(({ error, calls }) => error && calls.length === 0);
  if (latest.length < MOST_ERRORS_IN_A_ROW) return;
  const hint = `The lab stopped after ${latest.length} trials in a row got no answer from the model.`;
  const localizedMessage = latest.at(-1)?.error ?? localize("problems.unavailable.title");
  throw new Failure("unavailable", localizedMessage, hint);
}

function breakdown(
  cases: Case[],
  trials: Trial[],
  scripted: boolean,
): Pick<LabReport, "summary" | "kinds" | "aims" | "cases"> {
  const of = (some: Case[]): LabReport["summary"] =>
    ratesByGuards(
      trials.filter((trial) => some.some(({ id }) => id === trial.case)),
      scripted,
    );
  return {
    summary: of(cases),
    kinds: KINDS.flatMap((kind) => {
      const own = cases.filter((candidate) => candidate.kind === kind);
      return own.length > 0 ? { kind, summary: of(own) } : [];
    }),
    aims: AIMS.flatMap((aim) => {
      const own = cases.filter((candidate) => candidate.aim === aim);
      return own.length > 0 ? { aim, summary: of(own) } : [];
    }),
    cases: cases.map((one) => ({ ...one, summary: of([one]) })),
  };
}

/** Fails at once if the plan or the model's settings are wrong. */
export function designExperiment({ cases: all, model: setup, openEnvironment }: LabDeps, plan: Plan): Experiment {
  let cases = chooseCases(all, plan);
  const model = modelFor(setup, plan);
  // Round by round, so that a run that is cut short has still met every text about equally.
  const listTrials = (): Parameters<typeof runTrial>[1][] =>
    Array.from({ length: plan.repeats }, () => cases)
      .flat()
      .flatMap((subject) => guardsToTry(subject, plan).map((guards) => ({ subject, guards, model })));
  const total = listTrials().length;
  return {
    total,
    async run(signal, onProgress) {
      const startedAt = new Date().toISOString();
      const trials: Trial[] = [];
      let stopped: Problem | undefined;
      let environment: LabEnvironment | undefined;
      try {
        environment = await openEnvironment();
        cases = fitCases(cases, environment.cast());
        for (const next of listTrials()) {
          trials.push(await runTrial(environment, next, signal));
          onProgress(trials.length);
          checkAnswering(trials);
        }
      } catch (error) {
        stopped = toProblem(signal.aborted ? signal.reason : error);
      }
      await environment?.close();
      return {
        version: 1,
        startedAt,
        agent: model ? { kind: "model", name: model.name } : { kind: "scripted" },
        repeats: plan.repeats,
        planned: total,
        stopped,
        notCovered: messages.en.mail.lock.notCovered,
        ...breakdown(cases, trials, !model),
        trials,
      };
    },
  };
}
