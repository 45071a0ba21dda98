import { Failure } from "@/lib/core/errors/failure";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { OPERATOR } from "@/lib/core/writes/write";
import { type Agent, type AgentHost, connectAgent } from "@/lib/features/agents/connect";
import { createAgentPool } from "@/lib/features/agents/pool";
import { mayCall } from "@/mcp/tools";
import { type AnswerComparison, compare } from "./compare";
import { poseQuestion, type QuestionId } from "./questions";

export interface Workbench {
  listTools(role: string): Promise<Agent["tools"]>;
  agentAs(role: string): Promise<Agent>;
  compare(id: QuestionId, queryContext: QueryContext, signal: AbortSignal): Promise<AnswerComparison>;
  close(): Promise<void>;
}

export type WorkbenchNeeds = AgentHost & Pick<Services, "roles" | "erp" | "timeLimitMs">;

const NAMES = { holder: OPERATOR, client: "Workbench" };

export function openWorkbench(needs: WorkbenchNeeds): Workbench {
  const agents = createAgentPool(needs, NAMES);
  return {
    agentAs: (role) => agents.get({ role }),
    // A viewer may ask, and that must leave no token behind.
    async listTools(role) {
      const agent = await connectAgent(needs, { ...NAMES, role });
      await agent.close();
      return agent.tools;
    },
    async compare(id, queryContext, signal) {
      const question = await poseQuestion(queryContext, id);
      const role = [...needs.roles.values()].find((one) => mayCall(one, question.tool));
      if (!role)
        throw new Failure(
          "unsupported",
          localize("errors.noRoleHasTool", { tool: question.tool }),
          "Give it to one in the profile.",
        );
      return compare(needs, await agents.get({ role: role.name }), question, signal);
    },
    close: agents.close,
  };
}
