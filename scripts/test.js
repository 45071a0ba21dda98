import { installedChromium } from "./chromium.js";
import { buildIfStale, installIfStale } from "./prepare.js";
import { bin, node } from "./run.js";

// Words after `npm test --` choose test files by name, for both runners.
const filters = process.argv.slice(2);

await installIfStale();
await node([bin("@biomejs/biome", "biome"), "check", "--error-on-warnings"]);
await node([bin("typescript", "tsc")]);
await node([bin("vitest", "vitest"), "run", ...(filters.length > 0 ? ["--passWithNoTests", ...filters] : [])]);
await buildIfStale();
await installIfStale("e2e/checkers");
const playwright = bin("@playwright/test", "playwright");
if (!installedChromium()) await node([playwright, "install", "--only-shell", "chromium"]);
await node([playwright, "test", ...(filters.length > 0 ? ["--pass-with-no-tests", ...filters] : [])]);
