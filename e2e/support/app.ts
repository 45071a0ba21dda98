import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { type Env, startServer } from "./command";

export interface AppOptions {
  args?: string[];
  env?: Env;
  /** Another build than this one. */
  program?: string;
  /** A data folder, of which it starts on a copy. */
  data?: string;
  /** False for an app whose schema is not going to load. */
  waitForSchema?: boolean;
}

export interface App {
  origin: string;
  dataDir: string;
  /** The operator's link. */
  link(): string;
  pid(): number;
  output(): string;
  /** Signs the page in as the operator, and opens a path such as `/forms/ORDERS?lang=en`. */
  open(page: Page, path: string): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Stops it if it runs, and starts it on the same port and data folder, with any options that change. */
  restart(changes?: AppOptions): Promise<void>;
  dispose(): Promise<void>;
}

/** Starts the built app on a free port, with a scratch data folder. */
export async function launchApp(options: AppOptions = {}, serve = startServer): Promise<App> {
  const dataDir = await mkdtemp(join(tmpdir(), "showroom-e2e-"));
  if (options.data) await cp(options.data, dataDir, { recursive: true });

  async function start(port: string, { args = [], env, program, waitForSchema = true }: AppOptions) {
    const server = await serve(["--port", port, "--no-open", "--data-dir", dataDir, ...args], env, program);
    if (!waitForSchema) return server;
    try {
      const health = async () => (await fetch(new URL("/api/health", server.link))).status;
      await expect.poll(health, { timeout: 90_000, intervals: [100] }).toBe(200);
    } catch (cause) {
      await server.stop();
      throw new Error(`The schema did not load:\n${server.output()}`, { cause });
    }
    return server;
  }

  let server = await start("0", options);
  const { origin, port } = new URL(server.link);
  return {
    origin,
    dataDir,
    link: () => server.link,
    pid: () => server.pid,
    output: () => server.output(),
    async open(page, path) {
      await page.request.get(server.link, { maxRedirects: 0 });
      await page.goto(origin + path);
      // The screens are drawn after the load event, and a key that is pressed before that goes nowhere.
      await expect(page.locator("body")).toHaveText(/\S/, { useInnerText: true });
    },
    stop: (signal) => server.stop(signal),
    async restart(changes) {
      await server.stop();
      server = await start(port, { ...options, ...changes });
    },
    async dispose() {
      await server.stop();
      await rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
