import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const MAIN = join(import.meta.dirname, "../../dist/main.js");

export type Child = ChildProcessWithoutNullStreams;
export type Env = Record<string, string>;

export interface Server {
  /** What it printed after `Ready at`. */
  link: string;
  pid: number;
  /** All that it has printed so far. */
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** A developer's own settings could point a test at a real tenant. */
export function cleanEnv(): Env {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PRIORITY_|SHOWROOM_|ANTHROPIC_|OPENAI_|GEMINI_|GOOGLE_GEN)/.test(name),
  );
  return Object.fromEntries(inherited) as Env;
}

export const surroundings = (env: Env = {}) => ({
  cwd: tmpdir(),
  env: { NODE_ENV: "production" as const, ...cleanEnv(), ...env },
});

function launch(args: string[], env: Env, program = MAIN) {
  return spawn(process.execPath, [program, ...args], surroundings(env));
}

// A test that timed out would leave its command running, to slow down all that follow.
const running = new Set<Child>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

function watch(child: Child) {
  running.add(child.on("close", () => running.delete(child)));
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  return { printed, closed: once(child, "close") };
}

/** Runs a command of the built program to its end. */
export function runCommand(args: string[], env: Env = {}) {
  return outcomeOf(launch(args, env));
}

export async function outcomeOf(child: Child) {
  const { printed, closed } = watch(child);
  const [code] = await closed;
  return { code: code as number | null, ...printed };
}

/** Starts a command of the built program that serves, and waits until it says where. */
export function startServer(args: string[], env: Env = {}, program?: string): Promise<Server> {
  return whenReady(launch(args, env, program));
}

export async function whenReady(child: Child): Promise<Server> {
  const { printed, closed } = watch(child);
  const output = () => printed.stdout + printed.stderr;
  const link = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const ready = /Ready at (\S+)\s/.exec(printed.stdout)?.[1];
      if (ready) resolve(ready);
    });
    closed.then(
      () => reject(new Error(`"${child.spawnargs.join(" ")}" ended before it was ready:\n${output()}`)),
      reject,
    );
  });
  return {
    link,
    pid: child.pid as number,
    output,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
    },
  };
}

export const SIMULATOR_LOGIN = { PRIORITY_USER: "apidemo", PRIORITY_PASSWORD: "123" };
