import { type Credentials, createAccess } from "@/lib/core/auth/access";
import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import { isLoopback } from "@/lib/core/odata/tenant";
import { resetCompany } from "@/lib/core/reset";
import { openServices, openStateDatabase, type Services } from "@/lib/core/services";
import type { SimulatorLoss } from "@/lib/core/status/status";
import type { UseFeature } from "@/lib/features/define-feature";
import type { RoutePolicy, Routes } from "@/lib/features/route";
import { createMcpRoute } from "@/mcp/http";
import { messages } from "@/messages";
import type { Instance } from "./instance";
import type { GatePage } from "./middleware/refuse";
import { loadFeatures, openFeatures } from "./open-features";
import { findPolicy } from "./policy";
import type { ReachedErp } from "./reach-erp";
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

export interface ClientParts extends Runtime {
  services: Services;
  use: UseFeature;
  routes: Routes;
  visit(credentials: Credentials): Visit;
  serveApi(request: Request): Promise<Response>;
  loadOAuth(): Promise<GatePage>;
  policy(method: string, path: string): RoutePolicy;
}

function startPage({ flags, profile }: Settings): string {
  if (flags.mcpOnly) return "/journal";
  // The root page leads on to the first form of a profile's own menu.
  return profile.menu || profile.forms ? "/" : "/forms/ORDERS";
}

function describeLoss({ cause, keptAs, listedIn }: SimulatorLoss): string {
  const text = messages.en.shell.simulatorLoss;
  return [text[cause], listedIn ? `${text.listedIn} ${listedIn}` : text.marked, keptAs && `${text.keptAs} ${keptAs}`]
    .filter(Boolean)
    .join(" ");
}

/** Opens a client's database, services and features, and adds to `undo` how to close each. */
export async function openClientParts(
  settings: Settings,
  { origin, secret }: Instance,
  switcher: ClientSwitcher,
  reaching: Promise<ReachedErp>,
  undo: (() => unknown)[],
): Promise<ClientParts> {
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
    services,
    visit: (credentials) => describeVisit(services, features.pages, credentials),
    routes: features.routes,
    loadOAuth: async () => (await import("./oauth/serve-oauth")).openOAuth(services),
    use: features.use,
    policy: (method, path) => findPolicy(features, method, path),
    serveApi: (request) => serveApi(services, features.routes, request),
    serveMcp,
  };
}
