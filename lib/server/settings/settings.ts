import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { digest } from "@/lib/core/auth/secrets";
import {
  clientsDir,
  findClientFolder,
  findClientId,
  PROFILE_FILE,
  STARTING_CLIENT,
} from "@/lib/core/client-folder/folder";
import { type Env, readEnv } from "@/lib/core/env/env";
import { TIME_LIMITS } from "@/lib/core/env/time-limits";
import { Failure } from "@/lib/core/errors/failure";
import type { Profile } from "@/lib/core/policy/profile";
import { DEFAULT_BUSINESS } from "@/lib/simulator/business/find";
import { withOwnLogin, withoutAgentTokens } from "./client-folder";
import { resolveDataDir } from "./data-dir";
import { handedOver } from "./handover";
import { type ClientChoice, chooseClient } from "./profile";
import { parseSharing, type Sharing, type SharingFlags } from "./sharing";
import { companyAddress, type Target, type TargetFlags } from "./target";

export interface Settings extends Sharing {
  /** As they were given, for a command that starts another. */
  flags: Flags;
  target: Target;
  profile: Profile;
  /** No profile was given, so the demo's own follows the business. */
  isDemoProfile: boolean;
  /** Its id, if it is a client of the Clients page. */
  client?: string;
  /** The folder that all clients' folders are in. */
  dataDir: string;
  /** Where what the presenter makes for this client is kept, such as scenarios. A backup holds all of it. */
  clientDir: string;
  /** The folder that holds all state of this tenant and profile, and of no other. */
  stateDir: string;
  port: number;
  callsPerMinute?: number;
  /** How long the activity log is kept. Without this, for good. */
  logDays?: number;
  /** How long one tool call or one click may take. */
  callMs: number;
  /** How long an app that was started on demand outlasts its last client: enough for a page to reload. */
  idleMs: number;
  env: Env;
  /** The settings by which the `mcp` command finds the app, if they are not these. */
  joinedThrough?: Settings;
}

export interface Flags extends TargetFlags, SharingFlags {
  profile?: string;
  client?: string;
  allowWrites?: boolean;
  mcpOnly?: boolean;
  dataDir?: string;
  port?: number;
}

const CLOUD_CALLS_PER_MINUTE = 100;

function tenantName(target: Target): string {
  if (target.kind !== "simulator")
    return `${target.company.replace(/\W/g, "")}-${digest(companyAddress(target.tenant.root)).slice(0, 12)}`;
  return target.metadataFile ? `simulator-${digest(target.metadataFile).slice(0, 12)}` : "simulator";
}

/** A profile's folder is that of its own business. Any other business has a folder to itself. */
function businessName({ target, profile }: ClientChoice): string {
  const business = target.kind === "simulator" ? target.business : undefined;
  if (!business || business.name === (profile.business ?? DEFAULT_BUSINESS)) return "";
  const isOwn =
    profile.business !== undefined &&
    existsSync(profile.business) &&
    realpathSync.native(profile.business) === business.file;
  return isOwn ? "" : `-${business.name ?? `business-${digest(business.file).slice(0, 12)}`}`;
}

function stateName(client: ClientChoice): string {
  const { target, profileFile } = client;
  return (
    tenantName(target) + businessName(client) + (profileFile ? `-profile-${digest(profileFile).slice(0, 12)}` : "")
  );
}

/** It names no path, so that it is the same on the machine that the client moves to. */
function stateNameInFolder(client: ClientChoice): string {
  const { target, profile } = client;
  const hasOwnSchema = target.kind === "simulator" && target.metadataFile === profile.metadata;
  return (hasOwnSchema ? "simulator" : tenantName(target)) + businessName(client);
}

function wholeNumber(env: Env, name: string, example: number): number | undefined {
  const given = env[name];
  if (given === undefined) return undefined;
  if (/^[1-9]\d{0,5}$/.test(given.trim())) return Number(given);
  throw new Failure(
    "invalid_input",
    `${name} is "${given}".`,
    `Give a whole number from 1 to 999999, such as ${example}.`,
  );
}

/** Flags, then the environment, then `.env`. */
export function resolveSettings(given: Flags, givenEnv: Env = readEnv()): Settings {
  const dataDir = resolveDataDir(given.dataDir);
  const id = given.client ?? (given.profile === undefined ? undefined : findClientId(dataDir, given.profile));
  const folder = id === undefined ? undefined : findClientFolder(dataDir, id);
  const flags = folder ? { ...given, client: undefined, profile: join(folder, PROFILE_FILE) } : given;
  const env = folder ? withOwnLogin(givenEnv, folder) : givenEnv;
  const client = chooseClient({ ...flags, hasFolder: folder !== undefined }, env);
  const { target, profile } = client;
  const stateDir = folder ? join(folder, stateNameInFolder(client)) : join(dataDir, stateName(client));
  return {
    flags,
    target,
    profile: flags.mcpOnly ? handedOver(profile) : profile,
    isDemoProfile: flags.profile === undefined && target.kind === "simulator",
    client: id,
    dataDir,
    clientDir: folder ?? stateDir,
    stateDir,
    ...parseSharing(flags, env),
    port: flags.port ?? 3000,
    callsPerMinute:
      wholeNumber(env, "PRIORITY_CALLS_PER_MINUTE", CLOUD_CALLS_PER_MINUTE) ??
      (target.kind === "simulator" ? undefined : CLOUD_CALLS_PER_MINUTE),
    callMs: (wholeNumber(env, "SHOWROOM_CALL_SECONDS", 40) ?? TIME_LIMITS.call / 1000) * 1000,
    idleMs: (wholeNumber(env, "SHOWROOM_IDLE_SECONDS", 10) ?? 10) * 1000,
    logDays: wholeNumber(env, "SHOWROOM_LOG_DAYS", 30),
    env,
  };
}

/** Whether the flags ask for one client, and not for whichever is open. */
export function namesClient({ profile, business, metadata, url, live }: Flags): boolean {
  return [profile, business, metadata, url, live].some((flag) => flag !== undefined);
}

/** For a client that an app, which was started with `first`, opens later. Its files are read again. */
export function settingsOfClient(first: Settings, id: string): Settings {
  const { flags, env } = first;
  if (id === (first.client ?? STARTING_CLIENT)) return flags.profile ? resolveSettings(flags, env) : first;
  const { host, publicUrl, port, allowWrites, allowHttp, dataDir } = flags;
  const settings = resolveSettings(
    { host, publicUrl, port, allowWrites, allowHttp, dataDir, client: id },
    withoutAgentTokens(env),
  );
  const follows = first.target.kind === "simulator" && settings.target.kind === "simulator";
  return follows ? { ...settings, joinedThrough: first } : settings;
}

/** One key for all tenants, beside their folders. */
export function ownKeyFile({ dataDir }: Settings): string {
  return join(dataDir, "signing-key.pem");
}

/** The model that was chosen on a screen, with its key. */
export function modelFile({ dataDir }: Pick<Settings, "dataDir">): string {
  return join(dataDir, "model.json");
}

export function listSecretPaths(settings: Settings): string[] {
  return [
    ownKeyFile(settings),
    settings.stateDir,
    ...[clientsDir(settings.dataDir), modelFile(settings)].filter(existsSync),
  ];
}
