import { dirname, join } from "node:path";
import { openLab } from "@/lib/agent/lab/lab";
import { openDemo } from "@/lib/agent/scenario/demo";
import { createAccess } from "@/lib/auth/access";
import { isLoopback, type Tenant } from "@/lib/odata/tenant";
import type { Runtime } from "@/lib/runtime";
import { openServices } from "@/lib/services";
import { LOGIN } from "@/lib/simulator/gate";
import { openWorkbench } from "@/lib/workbench/workbench";
import { resetCompany } from "@/lib/writes/reset";
import { createMcpRoute } from "@/mcp/http";
import { openConverters } from "@/mcp/proxy/sample/on-stage";
import type { Instance } from "./instance";
import { labEquipment } from "./lab-equipment";
import { openStudio } from "./record/studio";
import { shippedSample } from "./sample";
import { SHIPPED_SCENARIOS } from "./scenario-file";
import type { Settings } from "./settings";
import { sharedOrigin } from "./sharing";
import { startSimulatorThread } from "./simulator-thread";
import { stdioCommand } from "./stdio/command-line";

function startPage({ flags, profile }: Settings): string {
  if (flags.mcpOnly) return "/journal";
  // The root page leads on to the first form of a profile's own menu.
  return profile.menu || profile.forms ? "/" : "/forms/ORDERS";
}

async function reach({
  target,
  stateDir,
}: Settings): Promise<{ tenant: Tenant; company: string; reset?(): Promise<void>; stop?(): Promise<void> }> {
  if (target.kind !== "simulator") return target;
  const { root, title, reset, stop } = await startSimulatorThread({
    metadataFile: target.metadataFile,
    stateFile: join(stateDir, "simulator.jsonl"),
  });
  return { tenant: { root, ...LOGIN }, company: title, reset, stop };
}

/** Builds everything once from the settings. The caller must own the state folder. */
export async function buildRuntime(
  settings: Settings,
  { origin, secret }: Instance,
): Promise<{ runtime: Runtime; stop(): Promise<void> }> {
  const { stateDir, host, password, callsPerMinute, variables, profile, flags } = settings;
  const simulated = settings.target.kind === "simulator";
  const access = createAccess({
    origin,
    sharedOrigin: sharedOrigin(settings, origin),
    secret,
    password,
    startPage: startPage(settings),
    mcpOnly: flags.mcpOnly,
    open: simulated && isLoopback(host) && !password,
  });
  const { tenant, company, reset, stop } = await reach(settings);
  try {
    const services = await openServices({
      stateDir,
      tenant,
      // A real company keeps its own code, so that a test company is never taken for production.
      company: (simulated && profile.branding.name?.[profile.branding.language]) || company,
      profile,
      allowWrites: flags.allowWrites,
      sandbox: settings.target.kind === "sandbox",
      simulated,
      callsPerMinute,
      logDays: settings.logDays,
      access,
      variables,
    });
    const serveMcp = createMcpRoute(services);
    const workbench = openWorkbench({ ...services, serveMcp }, callsPerMinute);
    const converters = openConverters(services.activity, shippedSample(settings));
    const stage = { ...services, serveMcp, converters, reset: () => resetCompany(services, reset) };
    const demo = openDemo(stage, {
      shippedFolder: SHIPPED_SCENARIOS,
      ownFolder: join(dirname(stateDir), "scenarios"),
      variables,
    });
    const studio = openStudio(services, demo, settings);
    const lab = openLab(services, labEquipment(variables));
    return {
      runtime: {
        ...stage,
        demo,
        lab,
        studio,
        workbench,
        stdio: stdioCommand(settings),
      },
      async stop() {
        await demo.player.stop();
        await demo.chat.stop();
        await converters.close();
        await studio.discard();
        await lab.stop();
        await workbench.close();
        await stop?.();
        services.close();
      },
    };
  } catch (error) {
    await stop?.();
    throw error;
  }
}
