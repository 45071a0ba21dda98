import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type Agent, agentOn } from "@/e2e/support/agent";
import { cleanEnv, MAIN, runCommand } from "@/e2e/support/command";
import type { BenchContext } from "./context";
import { type Measurement, sideBySide, timed } from "./measurement";

const TURNS = 1000;

const EVERYTHING = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"));

const SERVERS = [
  { name: "converter", args: [MAIN, "converter"], tool: "convert", input: { amount: 100, from: "USD", to: "ILS" } },
  { name: "server-everything", args: [EVERYTHING], tool: "get-structured-content", input: { location: "Chicago" } },
];

function connectOverStdio(args: string[]): Promise<Agent> {
  return agentOn(new StdioClientTransport({ command: process.execPath, args, env: cleanEnv(), stderr: "ignore" }));
}

async function succeed(args: string[]): Promise<void> {
  const { code, stderr } = await runCommand(args);
  if (code !== 0) throw new Error(stderr);
}

/** The proxy over stdio at its default levels, reporting to a running app, beside the same server with no proxy. */
export async function proxyFigures(bench: BenchContext): Promise<Measurement[]> {
  const { dataDir } = await bench.app();
  const figures: Measurement[] = [];
  for (const { name, args, tool, input } of SERVERS) {
    const file = join(dataDir, `${name}.yaml`);
    const server = ["--data-dir", dataDir, "--", process.execPath, ...args];
    await succeed(["manifest", "draft", "--out", file, ...server]);
    await succeed(["manifest", "sign", file, "--data-dir", dataDir]);
    const [proxied, direct] = await Promise.all([
      connectOverStdio([MAIN, "proxy", "--manifest", file, ...server]),
      connectOverStdio(args),
    ]);
    try {
      const { ours, theirs } = await sideBySide(
        TURNS,
        timed(() => proxied.call(tool, input)),
        timed(() => direct.call(tool, input)),
      );
      figures.push(
        { work: `A call to ${name} through the proxy`, unit: "ms", ours, beside: "The same call, directly", theirs },
        { work: "Of which the proxy adds", unit: "ms", ours: ours - theirs, atMost: 10 },
      );
    } finally {
      await Promise.all([proxied.client.close(), direct.client.close()]);
    }
  }
  return figures;
}
