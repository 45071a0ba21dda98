import { test as base } from "@playwright/test";
import { type Agent, agentOn, httpTransport } from "./agent";
import { operate } from "./api";
import { type App, type AppOptions, launchApp } from "./app";
import { type Server, startServer } from "./command";
import { serveErp } from "./erp";
import { startWarm } from "./warm";

export { expect } from "@playwright/test";

interface Fixtures {
  /** An app of this test's own, with any flags and settings. */
  startApp(options?: AppOptions): Promise<App>;
  /**
   * With `test.use({ reuseApp: true })`, `app` is one that earlier tests used, after New meeting: the company is
   * restored and the panel is empty, but runs, tokens and the journal remain. It must not be stopped.
   */
  reuseApp: boolean;
  /** An app of this test's own on the demo company, with an empty log. */
  app: App;
  /** A tenant for `--url`. It costs far less than `startSimulator`. */
  startErp: typeof serveErp;
  /** The `simulator` command, in another process. Its `link` is the service root. */
  startSimulator(args?: string[]): Promise<Server>;
  connectAgent(app: App, options?: { token?: string; name?: string }): Promise<Agent>;
  /** A client of `app` with no token, and so a reader. */
  agent: Agent;
}

interface WorkerFixtures {
  /** Whether a test's app starts in a process that an earlier test's has left. */
  warmStart: boolean;
  /** One app on the demo company for all tests that change nothing and do not look at the log. */
  sharedApp: App;
  /** The app behind `reuseApp`, which starts when it is first asked for. */
  reusableApp(): Promise<App>;
}

/** A fixture that makes things on demand, and ends them after the test. */
async function making<Input extends unknown[], Made>(
  use: (make: (...input: Input) => Promise<Made>) => Promise<void>,
  make: (...input: Input) => Promise<Made>,
  end: (made: Made) => Promise<void>,
) {
  const all: Made[] = [];
  await use(async (...input) => {
    const made = await make(...input);
    all.push(made);
    return made;
  });
  await Promise.all(all.map(end));
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  async page({ page, reuseContext }, use) {
    await use(page);
    // Until the next test resets it, the page would go on calling its app.
    if (reuseContext && !page.isClosed()) await page.goto("about:blank");
  },
  warmStart: [false, { option: true, scope: "worker" }],
  startApp: ({ warmStart }, use) =>
    making(
      use,
      (options) => launchApp(options, warmStart ? startWarm : startServer),
      (app) => app.dispose(),
    ),
  reuseApp: [false, { option: true }],
  app: async ({ startApp, reuseApp, reusableApp }, use) => use(await (reuseApp ? reusableApp() : startApp())),
  reusableApp: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      let app: App | undefined;
      await use(async () => {
        if (app) await operate(app, "POST /api/meeting");
        app ??= await launchApp();
        return app;
      });
      await app?.dispose();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  startErp: ({}, use) => making(use, serveErp, (erp) => erp.close()),
  // biome-ignore lint/correctness/noEmptyPattern: as above
  startSimulator: ({}, use) =>
    making(
      use,
      (args = []) => startServer(["simulator", "--port", "0", ...args]),
      (simulator) => simulator.stop(),
    ),
  // biome-ignore lint/correctness/noEmptyPattern: as above
  connectAgent: ({}, use) =>
    making(
      use,
      (app, { token, name } = {}) => agentOn(httpTransport(app.origin, token), name),
      (agent) => agent.client.close(),
    ),
  agent: async ({ app, connectAgent }, use) => use(await connectAgent(app)),
  sharedApp: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const app = await launchApp();
      await use(app);
      await app.dispose();
    },
    { scope: "worker" },
  ],
});
