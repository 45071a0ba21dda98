import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readCases } from "@/lib/agent/lab/cases";
import type { Equipment } from "@/lib/agent/lab/experiment";
import { labProfile, SITE_ORDERS, type Site } from "@/lib/agent/lab/site";
import { modelSetup } from "@/lib/agent/model/settings";
import { createAccess } from "@/lib/auth/access";
import { newSecret } from "@/lib/auth/secrets";
import { openServices } from "@/lib/services";
import { LOGIN } from "@/lib/simulator/gate";
import { resetCompany } from "@/lib/writes/reset";
import { createMcpRoute } from "@/mcp/http";
import { clientOf } from "./profile";
import { startSimulatorThread } from "./simulator-thread";
import type { Variables } from "./variables";

// This file runs from dist/.
const CASES = fileURLToPath(new URL("../demos/lab/cases.yaml", import.meta.url));

/** Nothing listens for a site: its agents reach the MCP route inside this process. */
async function openSite(): Promise<Site> {
  const simulator = await startSimulatorThread({ orders: SITE_ORDERS });
  const stateDir = await mkdtemp(join(tmpdir(), "priority-showroom-lab-"));
  const services = await openServices({
    stateDir,
    tenant: { root: simulator.root, ...LOGIN },
    company: simulator.title,
    simulated: true,
    profile: labProfile(clientOf({ simulator: true }, {}).profile),
    access: createAccess({ origin: "http://127.0.0.1", open: false, startPage: "/", secret: newSecret() }),
    variables: {},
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
}

export function labEquipment(variables: Variables): Equipment {
  return { cases: readCases(CASES), model: modelSetup(variables), openSite };
}
