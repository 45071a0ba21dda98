import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { unzipSync } from "fflate";
import { findInstance } from "@/lib/server/instance";
import type { App } from "./support/app";
import { MAIN, runCommand, SIMULATOR_LOGIN } from "./support/command";
import { callsOn, expectStream } from "./support/screen";
import { test as base, expect } from "./support/test";

const REVISIONS = { "2025-11-25": "legacy", "2026-07-28": { pin: "2026-07-28" } } as const;
const GALIL = { name: "get_record", arguments: { form: "CUSTOMERS", key: { CUSTNAME: "10023" } } };

interface Fixtures {
  /** A folder that has nothing to do with the app. */
  elsewhere: string;
  /** Runs Node as a desktop client would: from another folder, and with an empty PATH. */
  launch(args: string[], revision?: keyof typeof REVISIONS): Promise<Client>;
}

const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async elsewhere({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "showroom elsewhere "));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
  async launch({ elsewhere }, use) {
    const clients: Client[] = [];
    await use(async (args, revision = "2025-11-25") => {
      const client = new Client({ name: "Desk", version: "1" }, { versionNegotiation: { mode: REVISIONS[revision] } });
      clients.push(client);
      await client.connect(
        new StdioClientTransport({
          command: process.execPath,
          args,
          cwd: elsewhere,
          env: { PATH: "", SHOWROOM_IDLE_SECONDS: "3" },
          stderr: "ignore",
        }),
      );
      return client;
    });
    await Promise.all(clients.map((client) => client.close()));
  },
});

/** The app that runs on a data folder which holds one tenant. */
const runningIn = (dataDir: string) => findInstance(join(dataDir, readdirSync(dataDir)[0]));

const expectStopped = (dataDir: string) => expect.poll(() => runningIn(dataDir), { timeout: 60_000 }).toBeUndefined();

async function operatorGet(dataDir: string, path: string) {
  const { origin, secret } = await runningIn(dataDir);
  return (await fetch(origin + path, { headers: { authorization: `Bearer ${secret}` } })).json();
}

const mcpOf = (app: App, ...flags: string[]) => [MAIN, "mcp", "--data-dir", app.dataDir, ...flags];

for (const revision of Object.keys(REVISIONS)) {
  test(`a scan over stdio reports progress, shows in the panel and can be cancelled (${revision})`, async ({
    startApp,
    startErp,
    launch,
    page,
  }) => {
    const { root } = await startErp({ rowCap: 5, latencyMs: 100 }, 1);
    const env = { ...SIMULATOR_LOGIN, PRIORITY_CALLS_PER_MINUTE: "1000" };
    const app = await startApp({ args: ["--url", root], env });
    await app.open(page, "/connect?lang=en");
    const client = await launch(mcpOf(app, "--url", root), revision);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);

    const cancel = new AbortController();
    const progress: number[] = [];
    const scan = client.callTool(
      { name: "count_records", arguments: { form: "ORDERS" } },
      { signal: cancel.signal, onprogress: (step) => progress.push(step.progress) },
    );
    await expect(callsOn(page)).toHaveText([/rows read so far/]);
    await expect.poll(() => progress.length).toBeGreaterThan(0);
    cancel.abort();
    await expect(scan).rejects.toThrow();
    await expect(callsOn(page)).toHaveText([/cancelled/]);
    expect((await client.callTool(GALIL)).structuredContent).toMatchObject({ record: GALIL.arguments.key });
  });
}

test("the extension, launched twice at once, starts one app, which stops after its last client and browser", async ({
  app,
  page,
  elsewhere,
  launch,
}) => {
  await app.open(page, "/connect?lang=en");
  await page.getByRole("tabpanel").getByText("sales", { exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the extension" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("priority-showroom-sales.mcpb");
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
    writeFileSync(join(elsewhere, name), bytes);
  }
  const { server } = JSON.parse(readFileSync(join(elsewhere, "manifest.json"), "utf8"));
  const args = server.mcp_config.args.map((arg) => arg.replace(/\$\{__dirname\}/, elsewhere));
  await app.stop();

  const clients = await Promise.all([launch(args), launch(args)]);
  for (const client of clients) expect((await client.callTool(GALIL)).isError).toBeFalsy();
  const { calls } = await operatorGet(app.dataDir, "/api/calls");
  expect(calls).toMatchObject([{ role: "sales", client: "Desk" }, { role: "sales" }]);

  const started = await runningIn(app.dataDir);
  await page.goto(`${started.origin}/connect?lang=en`);
  await expectStream(page, "live");
  await Promise.all(clients.map((client) => client.close()));
  await expect(callsOn(page)).toHaveCount(2);
  expect(await runningIn(app.dataDir)).toEqual(started);
  await page.close();
  await expectStopped(app.dataDir);
});

test("a client carries on after the app has been restarted or stopped", async ({ app, launch }) => {
  const client = await launch(mcpOf(app, "--port", "0"));
  await app.restart();
  expect((await client.callTool(GALIL)).isError).toBeFalsy();
  await app.stop();
  expect((await client.callTool(GALIL)).isError).toBeFalsy();
  await client.close();
  await expectStopped(app.dataDir);
});

test("it never joins the app of another tenant, and says why its own cannot start", async ({ app, startErp }) => {
  const { root } = await startErp();
  const { code, stdout, stderr } = await runCommand(["mcp", "--data-dir", app.dataDir, "--port", "0", "--url", root]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toContain("No login is set for this tenant");
});

test("an unknown role is refused with the roles that there are", async ({ sharedApp }) => {
  const { code, stderr } = await runCommand(["mcp", "--data-dir", sharedApp.dataDir, "--role", "boss"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/boss names no role.*reader/);
});
