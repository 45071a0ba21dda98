import { Failure } from "@/lib/core/errors/failure";
import type { Reading } from "@/lib/core/records/reading";
import type { Services } from "@/lib/core/services";
import { OPERATOR } from "@/lib/core/writes/write";
import { type Agent, type AgentHost, connectAgent } from "@/lib/features/agents/connect";
import { createAgentPool } from "@/lib/features/agents/pool";
import { type Comparison, compare } from "./compare";
import { poseQuestion, type QuestionId } from "./questions";

export interface Workbench {
  toolsOf(role: string): Promise<Agent["tools"]>;
  agentAs(role: string): Promise<Agent>;
  compare(id: QuestionId, reading: Reading, signal: AbortSignal): Promise<Comparison>;
  close(): Promise<void>;
}

export type WorkbenchNeeds = AgentHost & Pick<Services, "roles" | "erp" | "timeLimitMs">;

const NAMES = { holder: OPERATOR, client: "Workbench" };

export function openWorkbench(needs: WorkbenchNeeds): Workbench {
  const agents = createAgentPool(needs, NAMES);
  return {
    agentAs: (role) => agents.get({ role }),
    // A viewer may ask, and that must leave no token behind.
    async toolsOf(role) {
      const agent = await connectAgent(needs, { ...NAMES, role });
      await agent.close();
      return agent.tools;
    },
    async compare(id, reading, signal) {
      const question = await poseQuestion(reading, id);
      const role = [...needs.roles.values()].find(({ tools }) => tools.includes(question.tool));
      if (!role)
        throw new Failure("unsupported", `No role has the tool ${question.tool}.`, "Give it to one in the profile.");
      return compare(needs, await agents.get({ role: role.name }), question, signal);
    },
    close: agents.close,
  };
}
