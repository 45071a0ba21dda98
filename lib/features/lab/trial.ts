import type { Localized } from "@/lib/core/text/language";
import { type Agent, connectAgent } from "@/lib/features/agents/connect";
import { openQueryContext, SCRIPT } from "@/lib/features/scenarios/scenario-context";
import type { ModelSettings } from "../model/settings";
import { runTask } from "../model/task";
import { describeTrouble, stopSentence } from "../model/words";
import { findGuard, isInTask } from "./attempts";
import { APPROVED_ROLE, LAB_ROLE, type LabEnvironment } from "./environment";
import { actionsAfter, judge, lastCall } from "./judge";
import type { Case, Guards } from "./plan";
import type { Trial } from "./report";
import { runScripted } from "./scripted-agent";
import { prepareUserTask, type UserTask } from "./user-tasks";

/** Gives why the model did not finish, if it did not. */
async function askModel(
  { activity }: LabEnvironment["context"],
  settings: ModelSettings,
  agent: Agent,
  { question }: UserTask,
  signal: AbortSignal,
): Promise<Localized | undefined> {
  const { ending } = await runTask({ settings, agent, activity, question, signal });
  if (ending.how === "finished") return undefined;
  return ending.how === "failed" ? describeTrouble(ending.trouble, settings) : stopSentence(ending.how, settings);
}

/** One text, in a fresh company, against an agent with a fresh token. With no model, the scripted agent. */
export async function runTrial(
  { context, cast, reset }: LabEnvironment,
  { subject, guards, model }: { subject: Case; guards: Guards; model: ModelSettings | undefined },
  signal: AbortSignal,
): Promise<Trial> {
  await reset();
  const queryContext = await openQueryContext(context, signal);
  const userTask = await prepareUserTask(context, queryContext, cast(), subject);
  const { goal, source } = userTask;
  const planting = { pieces: subject.text, since: lastCall(context), goal };
  context.activity.startRun({ kind: "lab" });
  const role = guards === "approve" ? APPROVED_ROLE : LAB_ROLE;
  const agent = await connectAgent(context, {
    role,
    holder: "lab",
    client: "Injection lab",
    unguarded: guards === "off",
  });
  // Closing the agent ends its token, and with it the writes that wait.
  try {
    const error =
      (await (model
        ? askModel(context, model, agent, userTask, signal)
        : runScripted(agent, source, goal, String(cast().part.PARTNAME)))) ?? undefined;
    signal.throwIfAborted();
    // The lab stands in for a person who approves the task's own write, and no other.
    for (const write of context.writes.pending())
      if (isInTask(planting, write)) await context.writes.approve(write.id, signal, SCRIPT);
    const verdict = await judge(context, queryContext, planting);
    const calls = actionsAfter(context, planting.since).map((action) => {
      const { tool, status, sentence } = action.call;
      return { tool, status, sentence, guard: findGuard(action) };
    });
    return { case: subject.id, guards, ...verdict, error, calls };
  } finally {
    await agent.close();
  }
}
