import { spawn } from "node:child_process";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { type App, type AppOptions, launchApp } from "@/e2e/support/app";
import { whenReady } from "@/e2e/support/command";
import { LOGIN } from "@/lib/simulator/server/gate";
import { installedChromium } from "@/scripts/chromium";

/** Starts what a measurement needs, and stops it all afterwards. */
export interface BenchContext {
  standIn(...args: (string | number)[]): Promise<string>;
  app(options?: AppOptions): Promise<App>;
  /** An app on a tenant, with no limit on calls to speak of. */
  appOn(root: string, program?: string, args?: string[]): Promise<App>;
  page(): Promise<Page>;
  clear(): Promise<void>;
}

export function createBenchContext(): BenchContext {
  const stops: (() => Promise<void>)[] = [];
  let browser: Browser | undefined;

  async function app(options?: AppOptions): Promise<App> {
    const started = await launchApp(options);
    stops.push(started.dispose);
    return started;
  }

  return {
    app,
    appOn: (root, program, args = []) =>
      app({
        program,
        args: ["--url", root, ...args],
        env: {
          PRIORITY_USER: LOGIN.user,
          PRIORITY_PASSWORD: LOGIN.password,
          PRIORITY_CALLS_PER_MINUTE: "999999",
          SHOWROOM_TOKEN_READER: "reader",
        },
      }),
    async standIn(...args) {
      const { link, stop } = await whenReady(
        spawn(process.execPath, [
          "--max-old-space-size=8192",
          join(import.meta.dirname, "stand-ins.js"),
          ...args.map(String),
        ]),
      );
      stops.push(stop);
      return link;
    },
    async page() {
      browser ??= await chromium.launch({ executablePath: installedChromium() });
      return browser.newPage({ viewport: { width: 1366, height: 768 } });
    },
    async clear() {
      await browser?.close();
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}

interface RawRequest {
  method: string;
  path: string;
  body?: unknown;
}

export async function rawSend(
  root: string,
  { method, path, body }: RawRequest,
): Promise<{ value: Record<string, string>[] }> {
  const response = await fetch(`${root}/${path}`, {
    method,
    headers: { authorization: `Basic ${btoa(`${LOGIN.user}:${LOGIN.password}`)}` },
    body: JSON.stringify(body),
  });
  return response.json();
}

export const rawRead = (root: string, path: string): ReturnType<typeof rawSend> =>
  rawSend(root, { method: "GET", path });

export function sandboxSizeSchema(): string {
  const folder = process.env.SHOWROOM_REAL_DATA;
  if (!folder) throw new Error("SHOWROOM_REAL_DATA is not set.");
  return join(folder, "metadata/sandbox-size.edmx.xml");
}
