// Runs the built program once for each message, so that only the first run pays for loading and compiling it.
import { pathToFileURL } from "node:url";

const [node, , main] = process.argv;
const { exit } = process;
let runs = 0;
let settings = {};

async function start({ args, env }) {
  for (const name of Object.keys(settings)) delete process.env[name];
  settings = env;
  Object.assign(process.env, env);
  process.argv = [node, main, ...args];
  // The query makes Node evaluate this one file again. What it imports stays loaded.
  await import(`${pathToFileURL(main)}?run=${++runs}`);
}

/** Stops the app as a signal does, all but the exit. */
function stop() {
  process.exit = () => {
    process.exit = exit;
    process.removeAllListeners("SIGINT").removeAllListeners("SIGTERM").send("stopped");
  };
  process.emit("SIGTERM");
}

process.on("message", (order) => (order === "stop" ? stop() : start(order)));
process.on("disconnect", () => exit());
