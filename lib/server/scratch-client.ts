import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAccess } from "@/lib/core/auth/access";
import { newSecret } from "@/lib/core/auth/secrets";
import type { Profile } from "@/lib/core/policy/profile";
import { resetCompany } from "@/lib/core/reset";
import { openServices, type Services } from "@/lib/core/services";
import type { AgentHost } from "@/lib/features/agents/connect";
import type { LabEnvironment } from "@/lib/features/lab/environment";
import { type BusinessFile, findBusiness } from "@/lib/simulator/business/find";
import { LOGIN } from "@/lib/simulator/server/gate";
import { type SimulatorSettings, startSimulatorThread } from "@/lib/simulator/thread/simulator-thread";
import { createMcpRoute } from "@/mcp/http";
import { chooseClient, fitProfile } from "./settings/profile";

interface ScratchOptions extends Pick<SimulatorSettings, "size" | "metadataFile" | "leftovers"> {
  profile(demo: Profile): Profile;
}

interface ScratchClient extends LabEnvironment {
  context: Services & AgentHost;
}

/** A throwaway company, with a log of its own and, unless asked, no planted text. Nothing listens for it: its agents reach MCP inside this process. */
export async function openScratchClient(
  { file }: BusinessFile = findBusiness(),
  { profile, ...settings }: ScratchOptions,
): Promise<ScratchClient> {
  const simulator = await startSimulatorThread({ businessFile: file, leftovers: false, ...settings });
  const stateDir = await mkdtemp(join(tmpdir(), "priority-showroom-lab-"));
  const services = await openServices({
    stateDir,
    tenant: { root: simulator.root, ...LOGIN },
    company: simulator.title,
    simulated: true,
    business: simulator.business,
    profile: profile(fitProfile(chooseClient({ simulator: true }, {}).profile, simulator.business(), true)),
    access: createAccess({ origin: "http://127.0.0.1", open: false, startPage: "/", secret: newSecret() }),
    env: {},
  });
  return {
    context: { ...services, serveMcp: createMcpRoute(services) },
    cast: () => simulator.business().cast,
    reset: () => resetCompany(services, simulator.reset),
    async close() {
      await simulator.stop();
      services.close();
      await rm(stateDir, { recursive: true, force: true });
    },
  };
}
