import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { digest } from "@/lib/core/auth/secrets";
import { type Env, readEnv } from "@/lib/core/env/env";
import { TIME_LIMITS } from "@/lib/core/env/time-limits";
import { Failure } from "@/lib/core/errors/failure";
import type { Profile } from "@/lib/core/policy/profile";
import { DEFAULT_BUSINESS } from "@/lib/simulator/business/find";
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
}

export interface Flags extends TargetFlags, SharingFlags {
  profile?: string;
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
export function resolveSettings(flags: Flags, env: Env = readEnv()): Settings {
  const client = chooseClient(flags, env);
  const { target, profile } = client;
  const dataDir = resolve(flags.dataDir ?? envPaths("priority-showroom", { suffix: "" }).data);
  return {
    flags,
    target,
    profile: flags.mcpOnly ? handedOver(profile) : profile,
    isDemoProfile: flags.profile === undefined && target.kind === "simulator",
    stateDir: join(dataDir, stateName(client)),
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

/** One key for all tenants, beside their folders. */
export function ownKeyFile({ stateDir }: Settings): string {
  return join(dirname(stateDir), "signing-key.pem");
}

export function listSecretPaths(settings: Settings): string[] {
  return [ownKeyFile(settings), settings.stateDir];
}
