// Runs the built program once for each message, so that only the first run pays for loading and compiling it.
import { syncBuiltinESMExports } from "node:module";
import { pathToFileURL } from "node:url";
import threads from "node:worker_threads";

const [node, , main] = process.argv;
const { exit } = process;
const { Worker } = threads;
const idleThreads = new Set();
let runs = 0;
let settings = {};

/** Stands in for `new Worker`. A thread that has made a company makes the next in a third of the time. */
function takeThread(program) {
  const [idle] = idleThreads;
  idleThreads.delete(idle);
  const thread = idle ?? new Worker(new URL("warm-thread.js", import.meta.url), { workerData: program.href });
  thread.terminate = async () => {
    idleThreads.add(thread);
    thread.removeAllListeners("error").emit("exit", 0);
  };
  return thread;
}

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

threads.Worker = takeThread;
syncBuiltinESMExports();
process.on("message", (order) => (order === "stop" ? stop() : start(order)));
process.on("disconnect", () => exit());
