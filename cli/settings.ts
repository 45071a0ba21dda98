import { join, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { digest } from "@/lib/auth/secrets";
import { Failure } from "@/lib/failure";
import type { Profile } from "@/lib/policy/profile";
import { handedOver } from "./handover";
import { type Client, clientOf } from "./profile";
import { type Sharing, type SharingFlags, sharingOf } from "./sharing";
import { companyAddress, type Target, type TargetFlags } from "./target";
import { readVariables, type Variables } from "./variables";

export interface Settings extends Sharing {
  /** As they were given, for a command that starts another. */
  flags: Flags;
  target: Target;
  profile: Profile;
  /** The folder that holds all state of this tenant and profile, and of no other. */
  stateDir: string;
  port: number;
  callsPerMinute?: number;
  /** How long the activity log is kept. Without this, for good. */
  logDays?: number;
  variables: Variables;
}

export interface Flags extends TargetFlags, SharingFlags {
  profile?: string;
  allowWrites?: boolean;
  mcpOnly?: boolean;
  dataDir?: string;
  port?: number;
}

const CLOUD_CALLS_PER_MINUTE = 100;

export function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

/** The flags that say which ERP, and where its state is. */
export function withTenantFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--live", "use the vendor's usdemo sandbox, with its published login").conflicts(["url", "metadata"]),
    )
    .addOption(new Option("--url <root>", "use this tenant's service root (or set PRIORITY_URL)").conflicts("metadata"))
    .addOption(
      new Option("--simulator", "use the built-in simulator, even if PRIORITY_URL is set").conflicts(["live", "url"]),
    )
    .option("--allow-http", "allow plain http to a tenant that is not on this machine")
    .option("--metadata <file>", "have the simulator serve this schema, filled with generated rows")
    .option("--profile <file>", "a client's profile: tenant, branding, menu, roles and rules")
    .option("--data-dir <dir>", "where state lives (default: the user's data folder)");
}

/** The flags of every command that may start the app. */
export function withAppFlags(command: Command): Command {
  return withTenantFlags(command)
    .option("--port <number>", "the port to serve on (default: 3000)", portNumber)
    .option("--host <host>", "the address to serve on; any but loopback needs SHOWROOM_PASSWORD (default: 127.0.0.1)")
    .option("--public-url <url>", "the address that a tunnel or proxy gives it; needs SHOWROOM_PASSWORD")
    .option("--allow-writes", "without it, nothing is written to any ERP but the built-in simulator")
    .option("--mcp-only", "for real work: MCP, approvals and the journal alone; needs a profile with tenant and forms")
    .option("--no-open", "leave the browser closed");
}

function tenantName(target: Target): string {
  if (target.kind !== "simulator")
    return `${target.company.replace(/\W/g, "")}-${digest(companyAddress(target.tenant.root)).slice(0, 12)}`;
  return target.metadataFile ? `simulator-${digest(target.metadataFile).slice(0, 12)}` : "simulator";
}

function stateName({ target, profileFile }: Client): string {
  return tenantName(target) + (profileFile ? `-profile-${digest(profileFile).slice(0, 12)}` : "");
}

function wholeNumber(variables: Variables, name: string, example: number): number | undefined {
  const given = variables[name];
  if (given === undefined) return undefined;
  if (/^[1-9]\d{0,5}$/.test(given.trim())) return Number(given);
  throw new Failure(
    "invalid_input",
    `${name} is "${given}".`,
    `Give a whole number from 1 to 999999, such as ${example}.`,
  );
}

/** Flags, then the environment, then `.env`. */
export function settingsOf(flags: Flags, variables: Variables = readVariables()): Settings {
  const client = clientOf(flags, variables);
  const { target, profile } = client;
  const dataDir = resolve(flags.dataDir ?? envPaths("priority-showroom", { suffix: "" }).data);
  return {
    flags,
    target,
    profile: flags.mcpOnly ? handedOver(profile) : profile,
    stateDir: join(dataDir, stateName(client)),
    ...sharingOf(flags, variables),
    port: flags.port ?? 3000,
    callsPerMinute:
      wholeNumber(variables, "PRIORITY_CALLS_PER_MINUTE", CLOUD_CALLS_PER_MINUTE) ??
      (target.kind === "simulator" ? undefined : CLOUD_CALLS_PER_MINUTE),
    logDays: wholeNumber(variables, "SHOWROOM_LOG_DAYS", 30),
    variables,
  };
}
