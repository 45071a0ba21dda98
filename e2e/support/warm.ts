import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { type Child, MAIN, startServer, surroundings, whenReady } from "./command";

const WARM_PROCESS = join(import.meta.dirname, "warm-process.js");
/** The app reads these at each start. Node reads its own, such as NODE_OPTIONS, only once. */
const APP_SETTING = /^(PRIORITY|SHOWROOM|ANTHROPIC|OPENAI|GEMINI)_/;

const idle: Child[] = [];

function openProcess() {
  return fork(WARM_PROCESS, [MAIN], { ...surroundings(), execArgv: [], silent: true }).setMaxListeners(0) as Child;
}

/** As `startServer`, in a process that an earlier app has left. Only a kill ends the process. */
export const startWarm: typeof startServer = async (args, env = {}, program = MAIN) => {
  if (program !== MAIN || !Object.keys(env).every((name) => APP_SETTING.test(name)))
    return startServer(args, env, program);
  const child = idle.pop() ?? openProcess();
  child.send({ args, env });
  const server = await whenReady(child);
  let stopping: Promise<void> | undefined;

  async function stop(signal: NodeJS.Signals) {
    if (signal !== "SIGTERM" || !child.connected) return server.stop(signal);
    child.send("stop");
    await once(child, "message");
    for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners("data");
    idle.push(child);
  }

  return { ...server, stop: (signal = "SIGTERM") => (stopping ??= stop(signal)) };
};
