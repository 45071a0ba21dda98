import { join } from "node:path";
import { runCommand } from "./support/command";
import { expect, test } from "./support/test";

test("a taken port, a second start and an unusable data folder each get one clear line", async ({ sharedApp: app }) => {
  const cases: [string[], RegExp][] = [
    [["--port", new URL(app.origin).port, "--data-dir", join(app.dataDir, "other")], /Port \d+ is taken/],
    [["--port", "0", "--data-dir", app.dataDir], /already running/],
    [["--port", "0", "--data-dir", import.meta.filename], /Cannot write to the data folder/],
  ];
  for (const [flags, cause] of cases) {
    const { code, stderr } = await runCommand(["--no-open", ...flags]);
    expect(code).toBe(1);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(cause)]);
  }
});

test("a start after a kill finds its data whole", async ({ app, agent }) => {
  await agent.call("count_records", { form: "AGENTS" });
  await app.stop("SIGKILL");
  await app.restart();
  expect((await (await fetch(`${app.origin}/api/calls`)).json()).calls).toMatchObject([{ status: "done" }]);
  expect(await agent.call("count_records", { form: "AGENTS" })).toMatchObject({ exact: true });
});

test("a rejection that nothing handles is printed, and the app goes on", async ({ startApp }) => {
  const app = await startApp({ env: { NODE_OPTIONS: `--import=${new URL("support/slip.js", import.meta.url)}` } });
  await fetch(`${app.origin}/slip`);
  await expect.poll(app.output).toContain("A slip in the background");
  expect((await fetch(`${app.origin}/api/health`)).status).toBe(200);
});
