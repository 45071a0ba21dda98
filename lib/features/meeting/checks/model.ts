import { ANONYMOUS_ROLE } from "@/lib/core/policy/roles";
import { localize } from "@/lib/core/text/localize";
import { connectAgent } from "@/lib/features/agents/connect";
import type { ModelSetup } from "@/lib/features/model/settings";
import { takeTurn } from "@/lib/features/model/turn";
import { stopSentence } from "@/lib/features/model/words";
import { SCRIPT, type ScenarioContext } from "@/lib/features/scenarios/scenario-context";
import type { CheckResult } from "./finding";

/**
 * Asks the model for one word, with the tools on offer. A server's list of models would cost nothing, but says nothing
 * of an empty account, or of a model that takes no tools.
 */
export async function checkModel(stage: ScenarioContext, setup: ModelSetup, signal: AbortSignal): Promise<CheckResult> {
  if (setup.state === "off") return { state: "off", note: "modelNone" };
  if (setup.state === "wrong") return { state: "failed", note: localize(`chat.fault.${setup.fault}`) };
  const { settings } = setup;
  const agent = await connectAgent(stage, { role: ANONYMOUS_ROLE, holder: SCRIPT, client: "Check" });
  await agent.close();
  const turn = await takeTurn({ settings, agent, signal, messages: [{ role: "user", content: "Answer only: OK" }] });
  if (!("trouble" in turn)) return { state: "ready", note: "modelReady", detail: settings.name };
  if (signal.aborted) return { state: "failed", note: "modelSilent" };
  return { state: "failed", note: stopSentence(turn.trouble.kind, settings), detail: turn.trouble.said };
}
