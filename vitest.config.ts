import { defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";
const ISOLATED = "**/*.isolated.test.ts";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    exclude: ["**/node_modules", ".next", ".bench", "dist"],
    setupFiles: ["testing/restore-globals.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["**/*.test.ts"], exclude: [SLOW, ISOLATED], isolate: false } },
      { extends: true, test: { name: "quick-isolated", include: [ISOLATED] } },
      { extends: true, test: { name: "slow", include: [SLOW], testTimeout: 600_000 } },
    ],
  },
});
