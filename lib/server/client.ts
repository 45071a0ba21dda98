import { join } from "node:path";
import { type Access, type Credentials, createAccess } from "@/lib/core/auth/access";
import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import { isLoopback, type Tenant } from "@/lib/core/odata/tenant";
import { resetCompany } from "@/lib/core/reset";
import { openServices, openStateDatabase, type Services } from "@/lib/core/services";
import type { BusinessFacts } from "@/lib/core/status/business-facts";
import type { SimulatorLoss } from "@/lib/core/status/status";
import type { UseFeature } from "@/lib/features/define-feature";
import type { RoutePolicy, Routes } from "@/lib/features/route";
import { findBusiness } from "@/lib/simulator/business/find";
import { LOGIN } from "@/lib/simulator/server/gate";
import type { Restored } from "@/lib/simulator/state-file";
import { startSimulatorThread } from "@/lib/simulator/thread/simulator-thread";
import { createMcpRoute } from "@/mcp/http";
import { messages } from "@/messages";
import type { Instance } from "./instance";
import type { GatePage } from "./middleware/refuse";
import { loadFeatures, openFeatures } from "./open-features";
import { findPolicy } from "./policy";
import type { Runtime } from "./runtime";
import { openScratchClient } from "./scratch-client";
import { serveApi } from "./serve-api";
import { rereadTenant } from "./settings/login";
import { fitProfile } from "./settings/profile";
import type { Settings } from "./settings/settings";
import { listSecretPaths, modelFile } from "./settings/settings";
import { sharedOrigin } from "./settings/sharing";
import { stdioCommand } from "./settings/stdio-command";
import { describeVisit, type Visit } from "./visit";

/** One profile on one ERP, with all its state and features. */
export interface Client extends Runtime {
  access: Access;
  clientId: string;
  services: Services;
  use: UseFeature;
  routes: Routes;
  visit(credentials: Credentials): Visit;
  serveApi(request: Request): Promise<Response>;
  loadOAuth(): Promise<GatePage>;
  policy(method: string, path: string): RoutePolicy;
  /** Leaves no timer, worker or file open. */
  close(): Promise<void>;
}

function startPage({ flags, profile }: Settings): string {
  if (flags.mcpOnly) return "/journal";
  // The root page leads on to the first form of a profile's own menu.
  return profile.menu || profile.forms ? "/" : "/forms/ORDERS";
}

async function reach({ target, stateDir }: Settings): Promise<{
  tenant: Tenant;
  company: string;
  restored?: Restored;
  business?(): BusinessFacts;
  reset?(): Promise<void>;
  stop?(): Promise<void>;
}> {
  if (target.kind !== "simulator") return target;
  const { root, title, restored, business, reset, stop } = await startSimulatorThread({
    businessFile: (target.business ?? findBusiness()).file,
    leftovers: target.leftovers,
    metadataFile: target.metadataFile,
    stateFile: join(stateDir, "simulator.jsonl"),
  });
  return { tenant: { root, ...LOGIN }, company: title, restored, business, reset, stop };
}

function describeLoss({ cause, keptAs, listedIn }: SimulatorLoss): string {
  const text = messages.en.shell.simulatorLoss;
  return [text[cause], listedIn ? `${text.listedIn} ${listedIn}` : text.marked, keptAs && `${text.keptAs} ${keptAs}`]
    .filter(Boolean)
    .join(" ");
}

/** The caller must own the state folder. */
export async function openClient(
  settings: Settings,
  { origin, secret }: Instance,
  switcher: ClientSwitcher,
): Promise<Client> {
  const { stateDir, host, password, callsPerMinute, env, flags } = settings;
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
  const undo: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  // The simulator starts in its own thread while this one loads the features and opens the database.
  const reaching = reach(settings);
  const reached = reaching.catch(() => undefined);
  undo.push(async () => (await reached)?.stop?.());
  try {
    const loaded = await loadFeatures(flags.mcpOnly);
    const database = openStateDatabase(stateDir);
    undo.push(database.close);
    const { tenant, company, restored, business, reset } = await reaching;
    const profile = business ? fitProfile(settings.profile, business(), settings.isDemoProfile) : settings.profile;
    const services = await openServices({
      stateDir,
      database,
      tenant,
      rereadTenant: simulated ? undefined : () => rereadTenant(settings),
      // A real company keeps its own code, so that a test company is never taken for production.
      company: (simulated && profile.branding.name?.[profile.branding.language]) || company,
      profile,
      allowWrites: flags.allowWrites,
      sandbox: settings.target.kind === "sandbox",
      simulated,
      simulatorState: restored,
      business,
      callsPerMinute,
      logDays: settings.logDays,
      timeLimits: { call: settings.callMs },
      access,
      env,
    });
    undo.push(services.close);
    if (services.simulatorLoss) console.error(describeLoss(services.simulatorLoss));
    const serveMcp = createMcpRoute(services);
    const simulation = settings.target.kind === "simulator" ? settings.target : undefined;
    const features = openFeatures(loaded, {
      ...services,
      serveMcp,
      stateDir,
      dataDir: settings.dataDir,
      clientDir: settings.clientDir,
      switcher,
      profileFile: flags.profile,
      loadClientMaker: async () => (await import("./client-maker")).createClientMaker(settings),
      secretPaths: listSecretPaths(settings),
      modelFile: modelFile(settings),
      env,
      callsPerMinute,
      companyFlags: { profile: flags.profile, business: flags.business, metadata: flags.metadata },
      stdio: stdioCommand(settings.joinedThrough ?? settings),
      reset: () => resetCompany(services, reset),
      openScratchClient: (options) => openScratchClient(simulation?.business, options),
      openCompanyCopy: (leftovers) =>
        openScratchClient(simulation?.business, {
          metadataFile: simulation?.metadataFile,
          leftovers: leftovers ?? simulation?.leftovers,
          profile: () => profile,
        }),
    });
    undo.push(features.close);
    return {
      access,
      services,
      clientId: services.clientId,
      visit: (credentials) => describeVisit(services, features.pages, credentials),
      routes: features.routes,
      loadOAuth: async () => (await import("./oauth/serve-oauth")).openOAuth(services),
      use: features.use,
      policy: (method, path) => findPolicy(features, method, path),
      serveApi: (request) => serveApi(services, features.routes, request),
      serveMcp,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
