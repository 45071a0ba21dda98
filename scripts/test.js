import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { chromiumForTests } from "./chromium.js";
import { buildIfStale, installIfStale } from "./prepare.js";
import { bin, exitCodeOfNode, node } from "./run.js";

// Words after `npm test --` choose test files by name, for both runners.
const { values, positionals: words } = parseArgs({ options: { slow: { type: "boolean" } }, allowPositionals: true });
const suite = values.slow ? "slow" : "quick";

/** @param {number} workers */
function unitTests(workers) {
  const filter = words.length > 0 ? [...words, "--passWithNoTests"] : [];
  return exitCodeOfNode([bin("vitest", "vitest"), "run", `--project=${suite}*`, `--maxWorkers=${workers}`, ...filter]);
}

async function browserTests() {
  const playwright = bin("@playwright/test", "playwright");
  const filter = words.length > 0 ? [...words, "--pass-with-no-tests"] : [];
  if (!chromiumForTests()) await node([playwright, "install", "--only-shell", "chromium"]);
  // It would redraw its lines over those of the unit tests.
  const env = { ...process.env, PLAYWRIGHT_FORCE_TTY: "0" };
  return exitCodeOfNode([playwright, "test", `--project=${suite}`, ...filter], { env });
}

async function slowSuite() {
  await installIfStale("e2e/checkers");
  // One more worker than cores, since tests of faults spend their time waiting for a retry.
  const [failure] = await Promise.all([unitTests(availableParallelism() + 1), buildIfStale()]);
  return failure || browserTests();
}

async function quickSuite() {
  await Promise.all([
    node([bin("@biomejs/biome", "biome"), "check", "--error-on-warnings"]),
    node(["scripts/folder-cycles.js"]),
  ]);
  const built = buildIfStale();
  // Each runner works while the other's tests wait. The type checker also reads the types that the build writes.
  const codes = await Promise.all([
    unitTests(availableParallelism()),
    built.then(browserTests),
    built.then(() => node([bin("typescript", "tsc")])),
  ]);
  if (codes[0]) console.error("Unit tests failed. Their report is above.");
  return codes[0] || codes[1];
}

await installIfStale();
process.exitCode = await (values.slow ? slowSuite() : quickSuite());
