import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";

const CHECKERS = join(import.meta.dirname, "../checkers/node_modules/@modelcontextprotocol");

// The others ask for tools, prompts and resources of the suite's own, or for capabilities that we do not declare.
// Its scenarios of authorization all test a client.
export const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "tools-call-error",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];

export async function runChecker(script: string, args: string[], home: string, more = {}) {
  const env = { ...process.env, HOME: home, USERPROFILE: home, ...more };
  mkdirSync(home, { recursive: true });
  return (await promisify(execFile)(process.execPath, [join(CHECKERS, script), ...args], { env, cwd: home })).stdout;
}

export async function expectConforms(url: string, scenario: string, home: string, env = {}) {
  const args = ["server", "--url", url, "--scenario", scenario];
  expect(await runChecker("conformance/dist/index.js", args, home, env)).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
}
