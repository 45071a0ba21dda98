import { ANONYMOUS_ROLE } from "@/lib/core/policy/roles";
import type { Services } from "@/lib/core/services";
import { type AgentHost, connectAgent } from "@/lib/features/agents/connect";
import { CHAT } from "@/lib/features/chat/chat-state";
import { SCRIPT } from "@/lib/features/scenarios/scenario-context";
import type { CheckResult } from "./finding";

/** Connects as an MCP client and lists the tools, then looks for outside clients. It calls no tool, so logs nothing. */
export async function checkAgent(context: AgentHost & Pick<Services, "clients">): Promise<CheckResult> {
  const agent = await connectAgent(context, { role: ANONYMOUS_ROLE, holder: SCRIPT, client: "Check" });
  await agent.close();
  const outside = context.clients.list().filter(({ holder }) => ![SCRIPT, CHAT, "operator"].includes(holder));
  const names = [...new Set(outside.map(({ client }) => client))];
  if (names.length === 0) return { state: "ready", note: "agentNone" };
  return { state: "ready", note: "agentHeard", detail: names.join(", ") };
}
