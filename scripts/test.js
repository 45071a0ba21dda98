import { parseArgs } from "node:util";
import { chromiumForTests } from "./chromium.js";
import { buildIfStale, installIfStale } from "./prepare.js";
import { bin, node } from "./run.js";

// Words after `npm test --` choose test files by name, for both runners.
const { values, positionals: words } = parseArgs({ options: { slow: { type: "boolean" } }, allowPositionals: true });
const selection = [`--project=${values.slow ? "slow" : "quick"}`, ...words];

await installIfStale();
if (!values.slow) {
  await node([bin("@biomejs/biome", "biome"), "check", "--error-on-warnings"]);
  await node([bin("typescript", "tsc")]);
}
await node([bin("vitest", "vitest"), "run", ...selection, ...(words.length > 0 ? ["--passWithNoTests"] : [])]);
await buildIfStale();
await installIfStale("e2e/checkers");
const playwright = bin("@playwright/test", "playwright");
if (!chromiumForTests()) await node([playwright, "install", "--only-shell", "chromium"]);
await node([playwright, "test", ...selection, ...(words.length > 0 ? ["--pass-with-no-tests"] : [])]);
