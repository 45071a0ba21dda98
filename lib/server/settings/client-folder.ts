import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LOGIN_FILE } from "@/lib/core/client-folder/folder";
import { type Env, parseEnvFile } from "@/lib/core/env/env";

const TENANT_LOGIN = /^PRIORITY_(URL|USER|PASSWORD|TOKEN|APP_ID|APP_KEY)$/;

function without(env: Env, names: RegExp): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}

export function withoutLogin(env: Env): Env {
  return without(env, TENANT_LOGIN);
}

/** A client with a folder has its own login or none. The one in `.env` is another tenant's, and is never sent to it. */
export function withOwnLogin(env: Env, folder: string): Env {
  const file = join(folder, LOGIN_FILE);
  return { ...withoutLogin(env), ...(existsSync(file) && parseEnvFile(readFileSync(file))) };
}

/** Agents' tokens in the settings are for the client that the app was started for. */
export function withoutAgentTokens(env: Env): Env {
  return without(env, /^SHOWROOM_TOKEN_/);
}
