import { Failure } from "@/lib/core/errors/failure";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Language, Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { askNaively } from "@/lib/features/workbench/naive";
import { poseCount, poseQuestion } from "@/lib/features/workbench/questions";
import type { ProxiedConverter } from "@/lib/proxy/sample/converter-plan";
import { unmet } from "./expectations";
import type { ScenarioStep } from "./format";
import { filledIn, saidBy } from "./lines";
import { CALL_MS, readingMs } from "./reading-time";
import type { ScenarioAgents } from "./scenario-agents";
import { openQueryContext, SCRIPT, type ScenarioContext } from "./scenario-context";
import type { TemplateScope } from "./template";

export interface PlayContext {
  context: ScenarioContext;
  agents: ScenarioAgents;
  role: string;
  unguarded?: boolean;
  converter?: ProxiedConverter;
  scope: TemplateScope;
  language: Language;
  signal: AbortSignal;
  /** Hears that a step waits for a person. Without it nobody is there, and the script approves. */
  onWaiting?(): void;
}

const wentOtherwise = (localizedMessage: Localized): Failure =>
  new Failure("conflict", localizedMessage, "Restore the demo company with New meeting, or correct the scenario.");

const foresees = ({ expect = {} }: ScenarioStep): boolean =>
  Object.keys(expect).some((path) => /^(error\b|status$)/.test(path));

async function naiveAnswer(
  { context, scope, language, signal }: PlayContext,
  id: NonNullable<ScenarioStep["naive"]>,
  step: ScenarioStep,
): Promise<object> {
  const question = await withDeadline(context.timeLimitMs, signal, async (limited) => {
    const queryContext = await openQueryContext(context, limited);
    return id === "count"
      ? poseCount(queryContext.catalog, String(filledIn(step.with?.form, scope, language)))
      : poseQuestion(queryContext, id);
  });
  return askNaively(context, question, signal);
}

/** A report's rows are lists of values. A scenario reads them by their columns' names, as `records`. */
export function withRecords(result: Record<string, unknown>): object {
  const { columns, rows } = result;
  if (!Array.isArray(columns) || !Array.isArray(rows)) return result;
  return { ...result, records: rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))) };
}

async function toolAnswer(
  { agents, role, unguarded, scope, language, signal }: PlayContext,
  tool: string,
  step: ScenarioStep,
): Promise<object> {
  const { isError, result, problem } = await agents.call(
    { role, unguarded },
    tool,
    filledIn(step.with ?? {}, scope, language),
    signal,
  );
  if (isError && !foresees(step))
    throw wentOtherwise(localize("errors.stepFailed", { tool, cause: problem?.message ?? String(result?.status) }));
  return result ? withRecords(result) : { error: problem };
}

async function conversion({ converter, scope, language, signal }: PlayContext, step: ScenarioStep): Promise<object> {
  if (!converter) throw wentOtherwise(localize("errors.noConverter"));
  const result = await converter.convert(filledIn(step.convert ?? {}, scope, language), signal);
  if (result.error && !foresees(step))
    throw wentOtherwise(localize("errors.stepFailed", { tool: "convert", cause: result.error.message }));
  return result;
}

function keep({ scope, language }: PlayContext, { expect = {}, as }: ScenarioStep, result: object): void {
  const misses = unmet(filledIn(expect, scope, language), result);
  const { error } = result as { error?: { message: string } };
  if (misses.length > 0)
    throw wentOtherwise(
      localize("errors.stepUnexpected", { misses: misses.join("; "), cause: error ? ` ${error.message}` : "" }),
    );
  if (as) scope[as] = result;
}

/** A person may decide before the script gets here, and then that stands. */
async function decide(
  { context, signal, onWaiting }: PlayContext,
  id: string,
  answer: ScenarioStep["answer"],
): Promise<object> {
  const { writes } = context;
  if (writes.get(id).status === "pending_approval") {
    if (answer === "decline") writes.decline(id, SCRIPT);
    else if (answer === "approve" || !onWaiting) await writes.approve(id, signal, SCRIPT);
    else onWaiting();
  }
  const { status } = await writes.follow(id, signal);
  return { status, approved: status !== "declined" && status !== "expired" };
}

/** Does one step, and gives the time that an audience needs for it. */
export async function perform(performance: PlayContext, step: ScenarioStep): Promise<number> {
  const { context, scope, language } = performance;
  const said = saidBy(step, scope);
  if (said) {
    context.activity.say(said);
    return readingMs(said, language);
  }
  if (step.call) keep(performance, step, await toolAnswer(performance, step.call, step));
  if (step.naive) keep(performance, step, await naiveAnswer(performance, step.naive, step));
  if (step.converter) {
    performance.converter = await context.converters.start(step.converter);
    keep(performance, step, { confined: performance.converter.confined });
  }
  if (step.convert) keep(performance, step, await conversion(performance, step));
  if (step.approval) {
    const id = String(filledIn(step.approval, scope, language));
    keep(performance, step, await decide(performance, id, step.answer));
  }
  if (step.guards) performance.unguarded = step.guards === "off";
  if (step.role) performance.role = step.role;
  return step.call || step.convert || step.approval ? CALL_MS : (step.pause ?? 0) * 1000;
}
