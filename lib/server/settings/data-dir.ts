import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

/**
 * On Windows, what a program that Claude Desktop started writes under AppData goes to a copy that no other program
 * sees. So there the folder is in the user's home, unless only the one under AppData exists.
 */
export function resolveDataDir(given?: string): string {
  if (given !== undefined) return resolve(given);
  const usual = envPaths("priority-showroom", { suffix: "" }).data;
  if (process.platform !== "win32") return usual;
  const atHome = join(homedir(), ".priority-showroom");
  return existsSync(usual) && !existsSync(atHome) ? usual : atHome;
}
