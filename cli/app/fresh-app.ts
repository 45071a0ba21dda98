import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { businessOption } from "@/cli/arguments/flags";
import { readEnv } from "@/lib/core/env/env";
import { readProfile } from "@/lib/core/policy/profile";
import { type App, startApp } from "@/lib/server/app";
import type { Client } from "@/lib/server/client";
import { withProfile } from "@/lib/server/settings/profile";
import { resolveSettings } from "@/lib/server/settings/settings";
import { TOOL_NAMES } from "@/mcp/tools";

export interface FreshFlags {
  business?: string;
  metadata?: string;
  profile?: string;
  /** No flag: a scenario's `false` leaves out the test rows and the planted text. */
  leftovers?: boolean;
}

export function withFreshFlags(command: Command): Command {
  return command
    .addOption(businessOption())
    .option("--metadata <file>", "have the simulator serve this schema, filled with generated rows")
    .option("--profile <file>", "use this profile's roles and rules; a tenant that it names is never called");
}

/** A tenant's login and pace, and the password and tokens of the everyday app, have no place in a throwaway one. */
const isForEverydayApp = (name: string): boolean => /^(PRIORITY_|SHOWROOM_(PASSWORD$|TOKEN_))/.test(name);

/** An app of its own on a fresh simulator, whatever tenant the settings name. Stopping it removes all its state. */
export async function startFreshApp({ business, metadata, profile: file, leftovers }: FreshFlags): Promise<App> {
  const dataDir = await mkdtemp(join(tmpdir(), "priority-showroom-"));
  const remove = (): Promise<void> => rm(dataDir, { recursive: true, force: true });
  try {
    const env = Object.fromEntries(Object.entries(readEnv()).filter(([name]) => !isForEverydayApp(name)));
    const profile = file === undefined ? undefined : { ...readProfile(file, TOOL_NAMES), tenant: undefined };
    const settings = resolveSettings({ business, metadata, simulator: true, dataDir, port: 0 }, env);
    const own = profile ?? settings.profile;
    const target = withProfile(settings.target, { ...own, leftovers: leftovers ?? own.leftovers });
    const app = await startApp({ ...settings, target, profile: own, isDemoProfile: !profile });
    return { ...app, stop: () => app.stop().finally(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}

export async function onFreshApp<T>(company: FreshFlags, work: (client: Client) => Promise<T>): Promise<T> {
  const { client, stop } = await startFreshApp(company);
  return work(client).finally(stop);
}
