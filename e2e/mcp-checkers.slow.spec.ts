import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "./support/test";

const CHECKERS = join(import.meta.dirname, "checkers/node_modules/@modelcontextprotocol");

// The others ask for tools, prompts and resources of the suite's own, or for capabilities that we do not declare.
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "tools-call-error",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];

async function run(script: string, args: string[], home: string) {
  const env = { ...process.env, HOME: home, USERPROFILE: home };
  return (await promisify(execFile)(process.execPath, [join(CHECKERS, script), ...args], { env, cwd: home })).stdout;
}

for (const scenario of SCENARIOS) {
  test(`the conformance suite passes ${scenario}`, async ({ sharedApp: { origin } }, info) => {
    const args = ["server", "--url", `${origin}/api/mcp`, "--scenario", scenario];
    expect(await run("conformance/dist/index.js", args, info.outputPath())).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  });
}

for (const era of ["legacy", "modern"]) {
  test(`the Inspector finds the tools portable and calls one (${era})`, async ({ sharedApp: { origin } }, info) => {
    const inspect = async (...args: string[]) => {
      const target = ["--cli", `${origin}/api/mcp`, "--protocol-era", era, "--connect-timeout", "60000"];
      return JSON.parse(
        await run("inspector/clients/launcher/build/index.js", [...target, ...args], info.outputPath()),
      );
    };
    const { tools } = await inspect("--method", "tools/list", "--strict");
    expect(tools.map(({ name }) => name)).toContain("count_records");
    const count = await inspect(
      "--method",
      "tools/call",
      "--tool-name",
      "count_records",
      "--tool-arg",
      "form=SUPPLIERS",
    );
    expect(count.structuredContent.exact).toBe(true);
    expect(count.structuredContent.count).toBeGreaterThan(2000);
  });
}
