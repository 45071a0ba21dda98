import type { ModelMessage } from "ai";
import { ANONYMOUS_ROLE } from "@/lib/core/policy/roles";
import { localize } from "@/lib/core/text/localize";
import { connectAgent } from "@/lib/features/agents/connect";
import type { ModelSetup } from "@/lib/features/model/settings";
import { resultPart } from "@/lib/features/model/task";
import { takeTurn } from "@/lib/features/model/turn";
import { describeTrouble } from "@/lib/features/model/words";
import { SCRIPT, type ScenarioContext } from "@/lib/features/scenarios/scenario-context";
import type { CheckResult } from "./finding";

const QUESTION = "This is a check. Call any one of your reading tools once, and after its result answer only: OK";
const RESULT = { isError: false, text: JSON.stringify({ check: "passed" }) };

/**
 * Has the model call a tool and go on from a result, since some servers refuse only that second step. The result is a
 * fixed one, so that a check sends no row anywhere and leaves nothing in the panel.
 */
export async function checkModel(
  context: ScenarioContext,
  setup: ModelSetup,
  signal: AbortSignal,
): Promise<CheckResult> {
  if (setup.state === "off") return { state: "off", note: "modelNone" };
  if (setup.state === "wrong") return { state: "failed", note: localize(`chat.fault.${setup.fault}`) };
  const { settings } = setup;
  const agent = await connectAgent(context, { role: ANONYMOUS_ROLE, holder: SCRIPT, client: "Check" });
  await agent.close();
  const messages: ModelMessage[] = [{ role: "user", content: QUESTION }];
  let turn = await takeTurn({ settings, agent, signal, messages });
  if (!("trouble" in turn)) {
    if (turn.calls.length === 0) return { state: "failed", note: localize("chat.noToolCall"), detail: settings.name };
    messages.push(...turn.said, { role: "tool", content: turn.calls.map((call) => resultPart(call, RESULT)) });
    turn = await takeTurn({ settings, agent, signal, messages });
  }
  if (!("trouble" in turn)) return { state: "ready", note: "modelReady", detail: settings.name };
  if (signal.aborted) return { state: "failed", note: "modelSilent" };
  return { state: "failed", note: describeTrouble(turn.trouble, settings), detail: turn.trouble.said };
}
