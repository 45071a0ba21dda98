import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";
const ISOLATED = "**/*.isolated.test.ts";
// These are in both suites, and have more cases in the slow one.
const SAMPLED = ["cli", "components", "lib", "mcp"]
  .flatMap((folder) =>
    readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: "utf8" }).map(
      (file) => `${folder}/${file.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => readFileSync(join(import.meta.dirname, file), "utf8").includes('testing/sample"'));

// V8's optimiser and collector would take a quarter of the time, on threads that compete with the other workers.
const V8_FLAGS = [
  "--no-parallel-scavenge",
  "--min-semi-space-size=32",
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=600000"] : []),
];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    exclude: ["**/node_modules", ".next", ".bench", "dist"],
    setupFiles: ["testing/restore-globals.ts"],
    // The summary would be redrawn over the lines of the browser tests.
    reporters: [["default", { summary: false }]],
    execArgv: V8_FLAGS,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["**/*.test.ts"], exclude: [SLOW, ISOLATED], isolate: false } },
      { extends: true, test: { name: "quick-isolated", include: [ISOLATED] } },
      {
        extends: true,
        test: { name: "slow", include: [SLOW, ...SAMPLED], env: { TEST_SUITE: "slow" }, testTimeout: 600_000 },
      },
    ],
  },
});
