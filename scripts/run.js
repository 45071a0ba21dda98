import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";

export const ROOT = dirname(import.meta.dirname);

process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Runs Node in the project's folder, passing signals on. If it fails, this process ends with the same code.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function node(args, options) {
  const code = await exitCodeOfNode(args, options);
  if (code !== 0) process.exit(code);
}

/**
 * As `node`, but this process goes on after a failure.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function exitCodeOfNode(args, options) {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit", ...options });
  /**
   * On Windows the console tells the child of Ctrl+C itself, and any signal from here would end it at once.
   * @param {NodeJS.Signals} signal
   */
  const forward = (signal) => process.platform !== "win32" && child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  // Another that runs beside it may fail first.
  process.on("exit", () => child.kill());
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("exit", (code, signal) => {
      for (const signal of SIGNALS) process.off(signal, forward);
      resolve(signal ? 128 + constants.signals[signal] : Number(code));
    });
  });
}

/**
 * The script behind a package's command. Node runs it on any system, where the shims in node_modules/.bin need a shell.
 * @param {string} name
 * @param {string} command
 * @returns {string}
 */
export function bin(name, command) {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}
