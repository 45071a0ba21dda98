import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, open, readFile } from "node:fs/promises";
import type { Server } from "node:http";
import { join } from "node:path";
import { commandArguments, MAIN } from "@/lib/core/env/installation";
import { Failure } from "@/lib/core/errors/failure";
import { findInstance, type Instance } from "@/lib/server/instance";
import type { Flags, Settings } from "@/lib/server/settings/settings";

/** Starts an app that outlives this process, and waits until it is ready or has ended. Gives what it complained of. */
async function launch(flags: Flags, logFile: string): Promise<string> {
  const log = await open(logFile, "a", 0o600);
  const { size } = await log.stat();
  const app = spawn(process.execPath, [MAIN, "start", "--no-open", "--stop-when-idle", ...commandArguments(flags)], {
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "pipe", log.fd],
  });
  await Promise.race([app.stdout && once(app.stdout, "data"), once(app, "exit")]);
  app.stdout?.destroy();
  app.unref();
  await log.close();
  return (await readFile(logFile)).subarray(size).toString().trim();
}

/** The app that serves these settings' tenant. Of several started at once, one claims the state and the others end. */
export async function findOrStartApp({ flags, stateDir }: Settings): Promise<Instance> {
  let instance = await findInstance(stateDir);
  if (instance) return instance;
  await mkdir(stateDir, { recursive: true, mode: 0o700 });
  let complaint = "";
  // The port may be taken, and a desktop client has nowhere to ask for another.
  for (const port of [flags.port, 0]) {
    complaint = await launch({ ...flags, port }, join(stateDir, "app.log"));
    instance = await findInstance(stateDir);
    if (instance) return instance;
  }
  throw new Failure("unavailable", "Priority Showroom could not start.", complaint);
}

/** Resolves once nothing has been asked for a while. Each browser and each `mcp` command keeps an event stream open. */
export function whenIdle(server: Server, idleMs: number): Promise<void> {
  return new Promise((resolve) => {
    let unanswered = 0;
    const timer = setTimeout(() => unanswered === 0 && resolve(), idleMs);
    server.on("request", (_, response) => {
      unanswered++;
      response.on("close", () => {
        unanswered--;
        timer.refresh();
      });
    });
  });
}
