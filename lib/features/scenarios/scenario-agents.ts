import type { Identity, ToolAnswer } from "@/lib/features/agents/connect";
import { createAgentPool } from "@/lib/features/agents/pool";
import { isReadingTool } from "@/mcp/tools";
import { SCRIPT, type ScenarioContext } from "./scenario-context";

/** A scenario's MCP clients, one for each role and state of the guards, each with a token of its own. */
export interface ScenarioAgents {
  call(
    who: Pick<Identity, "role" | "unguarded">,
    tool: string,
    input: Record<string, unknown>,
    signal: AbortSignal,
  ): Promise<ToolAnswer>;
  /** Resolves once its writes are decided, since a write whose token has ended can no longer be approved. */
  dismiss(): Promise<void>;
}

export function createScenarioAgents(context: ScenarioContext): ScenarioAgents {
  const agents = createAgentPool(context, { holder: SCRIPT, client: "Scenario player" });
  const proposed: string[] = [];
  return {
    async call(who, tool, input, signal) {
      const agent = await agents.get(who);
      // Cancelling would hide a write's id, and with it that the write still waits.
      const answer = await agent.call(tool, input, isReadingTool(tool) ? signal : undefined);
      if (answer.result?.status === "pending_approval") proposed.push(String(answer.result.write_id));
      return answer;
    },
    async dismiss() {
      for (const id of proposed) await context.writes.follow(id, new AbortController().signal);
      await agents.close();
    },
  };
}
