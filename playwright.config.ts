import { defineConfig } from "@playwright/test";
import { chromiumForTests } from "./scripts/chromium.js";

const SLOW = "*.slow.spec.ts";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Each worker runs a browser, an app and a simulator.
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "quick", testMatch: "*.spec.ts", testIgnore: SLOW },
    { name: "slow", testMatch: SLOW, timeout: 600_000 },
  ],
  use: {
    viewport: { width: 1366, height: 768 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromiumForTests(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
