import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { node, ROOT } from "./run.js";

const SOURCES = [
  "app",
  "cli",
  "components",
  "lib",
  "mcp",
  "messages",
  "scripts",
  "next.config.ts",
  "package-lock.json",
  "tsconfig.json",
];

// Standard output belongs to the command that follows: it may be JSON, or the MCP protocol.
/** @type {import("node:child_process").SpawnOptions} */
const QUIET = { stdio: ["ignore", 2, 2] };

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does `work` unless `stamp` shows that it was completed for these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => Promise<void>} work
 */
async function unlessDone(stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder).sort()) {
    if (!file.endsWith(".test.ts")) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest("hex");
  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  rmSync(path, { force: true });
  await work();
  writeFileSync(path, digest);
}

export function installIfStale() {
  return unlessDone("node_modules/.showroom-stamp", ["package-lock.json"], () => {
    const npm = process.env.npm_execpath;
    if (!npm) {
      console.error("The packages are not installed yet. Run this through npm, as in `npm start`.");
      process.exit(1);
    }
    console.error("Installing packages…");
    return node([npm, "install", "--include=dev", "--no-save", "--no-audit", "--no-fund"], QUIET);
  });
}

export function buildIfStale() {
  const stamp = ".next/showroom-stamp";
  if (!existsSync(join(ROOT, "dist/main.js"))) rmSync(join(ROOT, stamp), { force: true });
  return unlessDone(stamp, SOURCES, () => {
    console.error("Building…");
    return node(["scripts/build.js"], QUIET);
  });
}
