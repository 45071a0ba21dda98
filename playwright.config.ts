import { defineConfig } from "@playwright/test";
import { chromiumForTests } from "./scripts/chromium.js";

const BROWSER = { executablePath: chromiumForTests(), args: ["--disable-gpu", "--disable-quic"] };
// A test's page lives for seconds, in which optimising its code costs more than it saves.
const SHORT_LIVED = "--js-flags=--no-turbofan --no-maglev";

export default defineConfig<object, { warmStart: boolean }>({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Each worker runs a browser, an app and a simulator.
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    {
      name: "quick",
      testIgnore: "*.slow.spec.ts",
      grepInvert: /@slow/,
      fullyParallel: true,
      use: {
        warmStart: true,
        reuseContext: true,
        reducedMotion: "reduce",
        launchOptions: { ...BROWSER, args: [...BROWSER.args, SHORT_LIVED] },
      },
    },
    { name: "slow", grep: /\.slow\.spec\.ts|@slow/, timeout: 600_000 },
  ],
  use: { viewport: { width: 1366, height: 768 }, screenshot: "only-on-failure", launchOptions: BROWSER },
});
