import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { chromiumForTests } from "./chromium.js";
import { buildIfStale, installIfStale } from "./prepare.js";
import { bin, node } from "./run.js";

// Words after `npm test --` choose test files by name, for both runners.
const { values, positionals: words } = parseArgs({ options: { slow: { type: "boolean" } }, allowPositionals: true });
const suite = values.slow ? "slow" : "quick";

await installIfStale();
if (values.slow) await installIfStale("e2e/checkers");
else
  await Promise.all([
    node([bin("@biomejs/biome", "biome"), "check", "--error-on-warnings"]),
    node(["scripts/folder-cycles.js"]),
  ]);
// One more worker than cores, since tests of faults spend their time waiting for a retry.
const vitest = [bin("vitest", "vitest"), "run", `--project=${suite}*`, `--maxWorkers=${availableParallelism() + 1}`];
await Promise.all([
  node([...vitest, ...words, ...(words.length > 0 ? ["--passWithNoTests"] : [])]),
  // The type checker also reads the types that the build writes.
  buildIfStale().then(() => (values.slow ? undefined : node([bin("typescript", "tsc")]))),
]);
const playwright = bin("@playwright/test", "playwright");
if (!chromiumForTests()) await node([playwright, "install", "--only-shell", "chromium"]);
await node([playwright, "test", `--project=${suite}`, ...words, ...(words.length > 0 ? ["--pass-with-no-tests"] : [])]);
