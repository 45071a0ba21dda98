import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";

export type Variables = Record<string, string | undefined>;

/** The environment, over `.env` in the current folder. One that is set to nothing counts as not set. */
export function readVariables(): Variables {
  const saved = existsSync(".env") ? parseEnv(new TextDecoder().decode(readFileSync(".env"))) : {};
  return Object.fromEntries([...Object.entries(saved), ...Object.entries(process.env)].filter(([, value]) => value));
}
