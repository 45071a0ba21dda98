import type { Command } from "commander";
import type { Env } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";

// A setting of npm's own, which an .npmrc may hold.
const NPM_KEY = "--key";

/**
 * PowerShell can drop the `--` of `npm start -- --live`. npm then takes the flags for its own settings, and the app would
 * start on the simulator. They cannot be put back, since a flag's value is left behind as a word of its own.
 */
export function refuseFlagsKeptByNpm(commands: readonly Command[], env: Env): void {
  const { npm_lifecycle_event: script, npm_package_name: name } = env;
  if (name !== "priority-showroom" || (script !== "start" && script !== "dev")) return;
  const flags = new Set(commands.flatMap(({ options }) => options.flatMap(({ long }) => long ?? [])));
  const kept = [...flags].filter(
    (flag) => flag !== NPM_KEY && env[`npm_config_${flag.replace(/^--(no-)?/, "").replaceAll("-", "_")}`] !== undefined,
  );
  if (kept.length === 0) return;
  throw new Failure(
    "invalid_input",
    `npm kept ${kept.join(", ")} for itself, as it does in PowerShell, so nothing was started.`,
    script === "start" ? 'Type "node ." in place of "npm start --".' : "Put the two dashes in quotes.",
  );
}
