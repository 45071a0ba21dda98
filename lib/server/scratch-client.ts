import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAccess } from "@/lib/core/auth/access";
import { newSecret } from "@/lib/core/auth/secrets";
import { resetCompany } from "@/lib/core/reset";
import { openServices } from "@/lib/core/services";
import { findBusiness } from "@/lib/simulator/business/find";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startSimulatorThread } from "@/lib/simulator/thread/simulator-thread";
import { createMcpRoute } from "@/mcp/http";
import type { FeatureNeeds } from "./features";
import { chooseClient } from "./settings/profile";

/** A throwaway company, with a log of its own. Nothing listens for it: its agents reach MCP inside this process. */
export const openScratchClient: FeatureNeeds["openScratchClient"] = async ({ size, profile }) => {
  const simulator = await startSimulatorThread({ businessFile: findBusiness().file, size });
  const stateDir = await mkdtemp(join(tmpdir(), "priority-showroom-lab-"));
  const services = await openServices({
    stateDir,
    tenant: { root: simulator.root, ...LOGIN },
    company: simulator.title,
    simulated: true,
    business: simulator.business,
    profile: profile(chooseClient({ simulator: true }, {}).profile),
    access: createAccess({ origin: "http://127.0.0.1", open: false, startPage: "/", secret: newSecret() }),
    env: {},
  });
  return {
    stage: { ...services, serveMcp: createMcpRoute(services) },
    reset: () => resetCompany(services, simulator.reset),
    async close() {
      await simulator.stop();
      services.close();
      await rm(stateDir, { recursive: true, force: true });
    },
  };
};
