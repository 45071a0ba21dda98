import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { node, ROOT } from "./run.js";

const SOURCES = [
  "app",
  "cli",
  "components",
  "lib",
  "mcp",
  "messages",
  "public",
  "scripts",
  "next.config.js",
  "package-lock.json",
  "tsconfig.json",
];

// What each half of the build was made from.
const STAMPS = ["dist", ".next"].map((folder) => join(ROOT, folder, "sources.sha256"));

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
 * @param {string} file
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function lockedPackages(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** @param {string} [folder] One that has a package.json of its own. */
export async function installIfStale(folder = ".") {
  const installed = lockedPackages(join(folder, "node_modules/.package-lock.json"));
  const stale = Object.entries(lockedPackages(join(folder, "package-lock.json"))).some(
    ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
  );
  if (!stale) return;
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error("The packages are missing or out of date. Run `npm install` first.");
    process.exit(1);
  }
  console.error("Installing packages…");
  await node(
    [npm, "install", "--include=dev", "--no-save", "--no-audit", "--no-fund", "--prefix", join(ROOT, folder)],
    QUIET,
  );
}

export async function buildIfStale() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesUnder).sort()) {
    if (!file.endsWith(".test.ts")) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest("hex");
  if (STAMPS.every((stamp) => existsSync(stamp) && readFileSync(stamp, "utf8") === digest)) return;
  forgetBuild();
  console.error("Building…");
  await node(["scripts/build.js"], QUIET);
  for (const stamp of STAMPS) writeFileSync(stamp, digest);
}

export function forgetBuild() {
  for (const stamp of STAMPS.filter(existsSync)) unlinkSync(stamp);
}
