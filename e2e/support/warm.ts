import { once } from "node:events";
import { join } from "node:path";
import { type Child, launch, MAIN, startServer, whenReady } from "./command";

const WARM_PROCESS = join(import.meta.dirname, "warm-process.js");
/** The app reads these at each start. Node reads its own, such as NODE_OPTIONS, only once. */
const APP_SETTING = /^(PRIORITY|SHOWROOM|ANTHROPIC|OPENAI|GEMINI)_/;

const idle: Child[] = [];

/** As `startServer`, in a process that an earlier app has released. `stop` still ends the process. */
export const startWarm: typeof startServer = async (args, env = {}, program = MAIN) => {
  if (program !== MAIN || !Object.keys(env).every((name) => APP_SETTING.test(name)))
    return startServer(args, env, program);
  const child = idle.pop() ?? launch([MAIN], {}, WARM_PROCESS, "ipc").setMaxListeners(0);
  child.send({ args, env });
  return {
    ...(await whenReady(child)),
    async release() {
      if (!child.connected) return;
      child.send("stop");
      await once(child, "message");
      for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners("data");
      idle.push(child);
    },
  };
};
