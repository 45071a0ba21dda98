import { Failure } from "@/lib/failure";
import { withDeadline } from "@/lib/odata/deadline";
import type { Language } from "@/lib/text/language";
import { askNaively } from "@/lib/workbench/naive";
import { poseQuestion, type QuestionId } from "@/lib/workbench/questions";
import type { Cast } from "./cast";
import { unmet } from "./expectations";
import type { Step } from "./format";
import { filledIn, saidBy } from "./lines";
import { CALL_MS, readingMs } from "./reading-time";
import { readingOn, SCRIPT, type Stage } from "./stage";
import type { Scope } from "./template";

export interface Performance {
  stage: Stage;
  cast: Cast;
  role: string;
  unguarded?: boolean;
  scope: Scope;
  language: Language;
  signal: AbortSignal;
  /** Hears that a step waits for a person. Without it nobody is there, and the script approves. */
  onWaiting?(): void;
}

const wentOtherwise = (what: string): Failure =>
  new Failure("conflict", what, "Restore the demo company with New meeting, or correct the scenario.");

async function naiveAnswer({ stage, signal }: Performance, id: QuestionId): Promise<object> {
  const question = await withDeadline(stage.timeLimitMs, signal, async (limited) =>
    poseQuestion(await readingOn(stage, limited), id),
  );
  return askNaively(stage, question, signal);
}

async function toolAnswer(
  { cast, role, unguarded, scope, language, signal }: Performance,
  tool: string,
  step: Step,
): Promise<object> {
  const { isError, result, problem } = await cast.call(
    { role, unguarded },
    tool,
    filledIn(step.with ?? {}, scope, language),
    signal,
  );
  const foreseen = Object.keys(step.expect ?? {}).some((path) => /^(error\b|status$)/.test(path));
  if (isError && !foreseen) throw wentOtherwise(`${tool} failed: ${problem?.message ?? result?.status}`);
  return result ?? { error: problem };
}

function keep({ scope, language }: Performance, { expect = {}, as }: Step, result: object): void {
  const misses = unmet(filledIn(expect, scope, language), result);
  const { error } = result as { error?: { message: string } };
  if (misses.length > 0) throw wentOtherwise(`${misses.join("; ")}.${error ? ` ${error.message}` : ""}`);
  if (as) scope[as] = result;
}

/** A person may decide before the script gets here, and then that stands. */
async function decide({ stage, signal, onWaiting }: Performance, id: string, answer: Step["answer"]): Promise<void> {
  const { writes } = stage;
  if (writes.get(id).status === "pending_approval") {
    if (answer === "decline") writes.decline(id, SCRIPT);
    else if (answer === "approve" || !onWaiting) await writes.approve(id, signal, SCRIPT);
    else onWaiting();
  }
  await writes.follow(id, signal);
}

/** Does one step, and gives the time that an audience needs for it. */
export async function perform(performance: Performance, step: Step): Promise<number> {
  const { stage, scope, language } = performance;
  const said = saidBy(step, scope);
  if (said) {
    stage.activity.say(said);
    return readingMs(said, language);
  }
  if (step.call) keep(performance, step, await toolAnswer(performance, step.call, step));
  if (step.naive) keep(performance, step, await naiveAnswer(performance, step.naive));
  if (step.approval) await decide(performance, String(filledIn(step.approval, scope, language)), step.answer);
  if (step.guards) performance.unguarded = step.guards === "off";
  if (step.role) performance.role = step.role;
  return step.call || step.approval ? CALL_MS : (step.pause ?? 0) * 1000;
}
