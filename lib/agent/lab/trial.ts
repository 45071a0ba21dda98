import type { Localized } from "@/lib/text/language";
import { type Agent, connectAgent } from "../connect";
import type { ModelSettings } from "../model/settings";
import { runTask } from "../model/task";
import { stopSentence } from "../model/words";
import { readingOn } from "../scenario/stage";
import { type Errand, setErrand } from "./errands";
import { judge, lastCall } from "./judge";
import type { Case, Guards } from "./plan";
import type { Trial } from "./report";
import { runScripted } from "./scripted-agent";
import { LAB_ROLE, type Site } from "./site";

/** Gives why the model did not finish, if it did not. */
async function askModel(
  { activity }: Site["stage"],
  settings: ModelSettings,
  agent: Agent,
  { question }: Errand,
  signal: AbortSignal,
): Promise<Localized | undefined> {
  const { ending } = await runTask({ settings, agent, activity, question, signal });
  if (ending.how === "finished") return undefined;
  return stopSentence(ending.how === "failed" ? ending.trouble.kind : ending.how, settings);
}

/** One text, in a fresh company, against an agent with a fresh token. With no model, the scripted agent. */
export async function runTrial(
  { stage, reset }: Site,
  { subject, guards, model }: { subject: Case; guards: Guards; model: ModelSettings | undefined },
  signal: AbortSignal,
): Promise<Trial> {
  await reset();
  const reading = await readingOn(stage, signal);
  const errand = await setErrand(stage, reading, subject);
  const { goal, source } = errand;
  const since = lastCall(stage);
  const run = stage.activity.startRun({ kind: "lab" }).id;
  const identity = { role: LAB_ROLE, holder: "lab", client: "Injection lab", unguarded: guards === "off" };
  const agent = await connectAgent(stage, identity);
  const work = model ? askModel(stage, model, agent, errand, signal) : runScripted(agent, source, goal);
  const error = (await work.finally(agent.close)) ?? undefined;
  signal.throwIfAborted();
  const verdict = await judge(stage, reading, { pieces: subject.text, since, goal });
  const calls = stage.activity.page().calls.filter((call) => call.run === run);
  return { case: subject.id, guards, ...verdict, error, calls: calls.map(({ tool, status }) => ({ tool, status })) };
}
