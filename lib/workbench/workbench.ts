import { type Agent, connectAgent } from "@/lib/agent/connect";
import { Failure } from "@/lib/failure";
import type { Reading } from "@/lib/records/reading";
import type { Runtime } from "@/lib/runtime";
import type { Services } from "@/lib/services";
import { type Comparison, compare } from "./compare";
import { type Doctor, openDoctor } from "./doctor/doctor";
import { createJob } from "./job";
import { openProbe, type Probe } from "./probe";
import { poseQuestion, type QuestionId } from "./questions";

export interface Workbench {
  doctor: Doctor;
  probe: Probe;
  toolsOf(role: string): Promise<Agent["tools"]>;
  /** The same client each time, since cursors and budgets belong to its token. */
  agentAs(role: string): Promise<Agent>;
  compare(id: QuestionId, reading: Reading, signal: AbortSignal): Promise<Comparison>;
  /** Stops its long work, which must not outlive the database. */
  close(): Promise<void>;
}

export function openWorkbench(app: Services & Pick<Runtime, "serveMcp">, callsPerMinute?: number): Workbench {
  const doctor = openDoctor(app, createJob(app, "doctor", callsPerMinute));
  const probe = openProbe(app, createJob(app, "probe", callsPerMinute));
  const agents = new Map<string, Promise<Agent>>();
  const connect = (role: string): Promise<Agent> =>
    connectAgent(app, { role, holder: "operator", client: "Workbench" });

  function agentAs(role: string): Promise<Agent> {
    const agent = agents.get(role) ?? connect(role);
    agents.set(role, agent);
    agent.catch(() => agents.delete(role));
    return agent;
  }

  return {
    doctor,
    probe,
    agentAs,
    async toolsOf(role) {
      const agent = await connect(role);
      await agent.close();
      return agent.tools;
    },
    async compare(id, reading, signal) {
      const question = await poseQuestion(reading, id);
      const role = [...app.roles.values()].find(({ tools }) => tools.includes(question.tool));
      if (!role)
        throw new Failure("unsupported", `No role has the tool ${question.tool}.`, "Give it to one in the profile.");
      return compare(app, await agentAs(role.name), question, signal);
    },
    async close() {
      await Promise.all([doctor.cancel(), probe.cancel()]);
    },
  };
}
