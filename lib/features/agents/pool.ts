import { type Agent, type AgentHost, connectAgent, type Identity } from "./connect";

/** One MCP client for each role and state of the guards. Cursors, budgets and the mail lock belong to its token. */
export interface AgentPool {
  get(who: Pick<Identity, "role" | "unguarded">): Promise<Agent>;
  /** Ends their tokens. */
  close(): Promise<void>;
}

export function createAgentPool(host: AgentHost, names: Pick<Identity, "holder" | "client">): AgentPool {
  const agents = new Map<string, Promise<Agent>>();
  return {
    get({ role, unguarded = false }) {
      const id = `${role} ${unguarded}`;
      const agent = agents.get(id) ?? connectAgent(host, { ...names, role, unguarded });
      agents.set(id, agent);
      agent.catch(() => agents.delete(id));
      return agent;
    },
    async close() {
      const leaving = [...agents.values()];
      agents.clear();
      await Promise.allSettled(leaving.map(async (agent) => (await agent).close()));
    },
  };
}
