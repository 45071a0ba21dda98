import { test as base } from "@playwright/test";
import { type Agent, agentOn, httpTransport } from "./agent";
import { type App, type AppOptions, launchApp } from "./app";
import { type Server, startServer } from "./command";

export { expect } from "@playwright/test";

interface Fixtures {
  /** An app of this test's own, with any flags and settings. */
  startApp(options?: AppOptions): Promise<App>;
  /** An app of this test's own on the demo company, with an empty log. */
  app: App;
  /** The `simulator` command, in another process. Its `link` is the service root. */
  startSimulator(args?: string[]): Promise<Server>;
  connectAgent(app: App, options?: { token?: string; name?: string }): Promise<Agent>;
  /** A client of `app` with no token, and so a reader. */
  agent: Agent;
}

interface WorkerFixtures {
  /** One app on the demo company for all tests that change nothing and do not look at the log. */
  sharedApp: App;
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
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  startApp: ({}, use) => making(use, launchApp, (app) => app.dispose()),
  app: async ({ startApp }, use) => use(await startApp()),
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
