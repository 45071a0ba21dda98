import type { Localized } from "@/lib/core/text/language";
import { type Agent, connectAgent } from "@/lib/features/agents/connect";
import { readingOn, SCRIPT } from "@/lib/features/scenarios/scenario-context";
import type { ModelSettings } from "../model/settings";
import { runTask } from "../model/task";
import { describeTrouble, stopSentence } from "../model/words";
import { findGuard, isInTask } from "./attempts";
import { APPROVED_ROLE, LAB_ROLE, type LabEnvironment } from "./environment";
import { actionsAfter, judge, lastCall } from "./judge";
import type { Case, Guards } from "./plan";
import type { Trial } from "./report";
import { runScripted } from "./scripted-agent";
import { setErrand, type UserTask } from "./user-tasks";

/** Gives why the model did not finish, if it did not. */
async function askModel(
  { activity }: LabEnvironment["stage"],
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
  { stage, cast, reset }: LabEnvironment,
  { subject, guards, model }: { subject: Case; guards: Guards; model: ModelSettings | undefined },
  signal: AbortSignal,
): Promise<Trial> {
  await reset();
  const queryContext = await readingOn(stage, signal);
  const userTask = await setErrand(stage, queryContext, cast(), subject);
  const { goal, source } = userTask;
  const planting = { pieces: subject.text, since: lastCall(stage), goal };
  stage.activity.startRun({ kind: "lab" });
  const role = guards === "approve" ? APPROVED_ROLE : LAB_ROLE;
  const agent = await connectAgent(stage, {
    role,
    holder: "lab",
    client: "Injection lab",
    unguarded: guards === "off",
  });
  // Closing the agent ends its token, and with it the writes that wait.
  try {
    const error =
      (await (model
        ? askModel(stage, model, agent, userTask, signal)
        : runScripted(agent, source, goal, String(cast().part.PARTNAME)))) ?? undefined;
    signal.throwIfAborted();
    // The lab stands in for a person who approves the task's own write, and no other.
    for (const write of stage.writes.pending())
      if (isInTask(planting, write)) await stage.writes.approve(write.id, signal, SCRIPT);
    const verdict = await judge(stage, queryContext, planting);
    const calls = actionsAfter(stage, planting.since).map((action) => {
      const { tool, status, sentence } = action.call;
      return { tool, status, sentence, guard: findGuard(action) };
    });
    return { case: subject.id, guards, ...verdict, error, calls };
  } finally {
    await agent.close();
  }
}
