import { defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    exclude: ["**/node_modules", ".next", "dist"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["**/*.test.ts"], exclude: [SLOW] } },
      { extends: true, test: { name: "slow", include: [SLOW], testTimeout: 600_000 } },
    ],
  },
});
