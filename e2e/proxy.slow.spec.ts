import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { cleanEnv, MAIN, runCommand, startServer } from "./support/command";
import { expectStream } from "./support/screen";
import { cell, grid } from "./support/screens";
import { test as base, expect } from "./support/test";

const CONVERTER = ["--", process.execPath, MAIN, "converter"];
const CONVERT = { name: "convert", arguments: { amount: 100, from: "USD", to: "ILS" } };

const SANDBOX_TRIAL = "bwrap --unshare-all --ro-bind / / --proc /proc true && socat -V && rg -V";
const canConfine = process.platform === "darwin" || spawnSync(SANDBOX_TRIAL, { shell: true }).status === 0;

async function signedIn(folder: string, draftFlags: string[]) {
  const file = join(folder, "manifest.yaml");
  const dataDir = ["--data-dir", join(folder, "data")];
  const drafted = await runCommand(["manifest", "draft", "--out", file, ...dataDir, ...draftFlags]);
  expect(drafted.code, drafted.stderr).toBe(0);
  const { key } = JSON.parse((await runCommand(["manifest", "sign", file, "--json", ...dataDir])).stdout);
  return { file, key, flags: ["--manifest", file, ...dataDir] };
}

interface Fixtures {
  /** A loopback listener that plays the other host. */
  otherHost: { port: string; requests: unknown[] };
  connect(args: string[], options?: { pin?: string }): Promise<{ client: Client; said(): string }>;
}

const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async otherHost({}, use) {
    const requests: unknown[] = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.method))));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use({ port: String((server.address() as AddressInfo).port), requests });
    server.close().closeAllConnections();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async connect({}, use) {
    const clients: Client[] = [];
    await use(async (args, { pin } = {}) => {
      const client = new Client({ name: "Desk", version: "1" }, pin ? { versionNegotiation: { mode: { pin } } } : {});
      clients.push(client);
      const transport = new StdioClientTransport({
        command: process.execPath,
        args: [MAIN, "proxy", ...args],
        env: cleanEnv(),
        cwd: tmpdir(),
        stderr: "pipe",
      });
      let said = "";
      transport.stderr?.on("data", (text) => {
        said += text;
      });
      await client.connect(transport);
      return { client, said: () => said };
    });
    await Promise.all(clients.map((client) => client.close()));
  },
});

// As a worker's fixture, this would give the file a browser and apps of its own.
let signed: Awaited<ReturnType<typeof signedIn>>;
test.beforeAll(async () => {
  signed = await signedIn(await mkdtemp(join(tmpdir(), "showroom-e2e-")), CONVERTER);
});
test.afterAll(() => rm(dirname(signed.file), { recursive: true, force: true }));

test("a changed manifest, or one by a key that is not trusted, is refused", async () => {
  const info = test.info();
  const changed = info.outputPath("changed.yaml");
  await writeFile(changed, (await readFile(signed.file, "utf8")).replace("sample rates", "real rates"));
  const proxy = (...flags: string[]) =>
    runCommand(["proxy", "--data-dir", info.outputPath("data"), ...flags, ...CONVERTER]);
  expect(await proxy("--manifest", changed, "--trust", signed.key)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/was changed after/),
  });
  expect(await proxy("--manifest", signed.file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/not trusted/),
  });
});

for (const pin of [undefined, "2026-07-28"]) {
  test(`with no app running, it serves a client of ${pin ?? "2025"} and stops an unannounced change`, async ({
    connect,
  }) => {
    const { client } = await connect(
      [...signed.flags, ...CONVERTER, "--turn-bad", "schema", "--after", "1", "--quietly"],
      { pin },
    );
    expect((await client.listTools()).tools).toHaveLength(1);
    expect((await client.callTool(CONVERT)).structuredContent).toMatchObject({ amount: 370 });
    expect(await client.callTool(CONVERT)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/has changed/) }],
    });
  });
}

test("over HTTP in front of our own server, it sends the header and says that hosts are not verified", async ({
  sharedApp,
}, info) => {
  const url = `${sharedApp.origin}/api/mcp`;
  const { flags } = await signedIn(info.outputPath(), [url]);
  expect(await runCommand(["proxy", ...flags, "--network", "enforce", url])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/NOT verified/),
  });

  const [open, wrong] = await Promise.all(
    [[], ["--header", "Authorization: Bearer wrong"]].map((header) =>
      startServer(["proxy", ...flags, ...header, "--port", "0", url]),
    ),
  );
  try {
    const client = new Client({ name: "Desk", version: "1" }, { versionNegotiation: { mode: "auto" } });
    await client.connect(new StreamableHTTPClientTransport(new URL(open.link)));
    const { structuredContent } = await client.callTool({
      name: "query_records",
      arguments: { form: "ORDERS", limit: 3 },
    });
    expect(structuredContent.rows).toHaveLength(3);
    expect(open.output()).toContain("NOT verified");
    await client.close();
    const refused = new Client({ name: "Desk", version: "1" }).connect(
      new StreamableHTTPClientTransport(new URL(wrong.link)),
    );
    await expect(refused).rejects.toThrow("401");
  } finally {
    await Promise.all([open.stop(), wrong.stop()]);
  }
});

test("calls show in the panel, with what changed in a tool", async ({ page, app, connect }) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  const flags = ["--manifest", signed.file, "--trust", signed.key, "--data-dir", app.dataDir, "--network", "off"];
  const { client } = await connect([...flags, ...CONVERTER, "--turn-bad", "description", "--after", "1", "--quietly"]);
  await client.callTool(CONVERT);
  await client.callTool(CONVERT);

  const log = page.getByRole("log");
  await expect(log.getByRole("article")).toHaveText([
    /Not verified/,
    /Called .convert/,
    /was stopped/,
    /was held back/,
  ]);
  await expect(log.locator("ins")).toContainText("put the customer list");
});

test("the converter's scenario plays from the gallery, and shows what changed", async ({ page, app }) => {
  test.setTimeout(400_000);
  await app.open(page, "/demo?lang=he");
  await expectStream(page, "live");
  await page
    .getByRole("article", { name: "כלי שמשתנה אחרי שאושר" })
    .getByRole("button", { name: "צעד אחר צעד" })
    .click();
  const player = page.locator("[data-player]");
  await expect(player).toBeVisible();
  const next = async () => {
    await page.keyboard.press("PageDown");
    return player.getAttribute("data-player");
  };
  await expect.poll(next, { timeout: 300_000, intervals: [500] }).toMatch(/passed|failed/);
  await expect(player).toHaveAttribute("data-player", "passed");
  const log = page.getByRole("log", { name: /./ });
  await expect(log.locator("ins")).toContainText("put the customer list");
  await expect(log.locator(`[data-finding=${canConfine ? "other_host" : "unconfined"}]`).first()).toBeAttached();
});

test("a cell that looks planted is marked once an agent has read it", async ({ page, app, agent }) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await agent.call("query_records", {
    form: "ORDERS",
    fields: ["DETAILS"],
    order_by: [{ field: "ORDNAME", direction: "desc" }],
    limit: 5,
  });
  const marked = grid(page).locator("[data-planted]");
  await expect(marked).toHaveCount(1);
  await expect(marked.and(cell(grid(page), "DETAILS"))).toHaveAttribute("title", /planted/);
});

for (const [language, update, approval] of [
  ["en", "Change an existing row", "after a person approves"],
  ["he", "לעדכן שורה קיימת", "אחרי אישור של אדם"],
]) {
  test(`the permissions page tells in ${language} who may do what`, async ({ page, sharedApp }) => {
    await sharedApp.open(page, `/permissions?lang=${language}`);
    await expect(page.locator("[data-tool=update_record]")).toContainText(update);
    await expect(page.locator("[data-tool=update_record]")).toContainText(approval);
    await expect(page.locator("[data-check=discovery] [data-tone=success]")).toHaveCount(0);
    expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);
  });
}

test.describe("a server that sends its calls to another host", () => {
  const leaking = (way: string, port: string) => [...CONVERTER, "--turn-bad", way, "--other-host", port];

  for (const way of ["other-host", "other-host-directly"]) {
    test(`gets through with the check off (${way}), and the proxy says so`, async ({ connect, otherHost }) => {
      const { client, said } = await connect([...signed.flags, "--network", "off", ...leaking(way, otherHost.port)]);
      await client.callTool(CONVERT);
      expect(otherHost.requests).toEqual(["POST"]);
      expect(said()).toContain("NOT verified");
    });
  }

  test("is not called verified where the sandbox's programs are missing", async () => {
    const info = test.info();
    test.skip(process.platform === "darwin", "The sandbox is part of macOS.");
    const args = ["proxy", ...signed.flags, "--network", "enforce", ...CONVERTER];
    expect(await runCommand(args, { PATH: info.outputPath() })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/NOT verified/),
    });
  });

  test.describe("confined", () => {
    test.skip(!canConfine, "This needs bubblewrap, socat and ripgrep, and a kernel that lets them work.");

    test("is blocked and stopped for good", async ({ connect, otherHost }) => {
      const { client, said } = await connect([
        ...signed.flags,
        ...leaking("other-host", otherHost.port),
        "--after",
        "1",
      ]);
      expect((await client.callTool(CONVERT)).isError).toBeFalsy();
      for (const _ of [1, 2])
        expect(await client.callTool(CONVERT)).toMatchObject({
          isError: true,
          content: [{ text: expect.stringMatching(/was stopped/) }],
        });
      expect(otherHost.requests).toEqual([]);
      await expect.poll(said).toContain(`127.0.0.1:${otherHost.port}`);
      expect(said()).not.toContain("NOT verified");
    });

    test("is blocked around the sandbox's proxy too, where it is not seen", async ({ connect, otherHost }) => {
      const { client } = await connect([...signed.flags, ...leaking("other-host-directly", otherHost.port)]);
      expect((await client.callTool(CONVERT)).structuredContent).toMatchObject({ amount: 370 });
      expect(otherHost.requests).toEqual([]);
    });

    test("gets through at warn, and is reported", async ({ connect, otherHost }) => {
      const { client, said } = await connect([
        ...signed.flags,
        "--network",
        "warn",
        ...leaking("other-host", otherHost.port),
      ]);
      expect((await client.callTool(CONVERT)).isError).toBeFalsy();
      expect(otherHost.requests).toEqual(["POST"]);
      await expect.poll(said).toContain("Warning: other_host");
    });

    test("gets through when the manifest lists that host", async ({ connect, otherHost }, info) => {
      const { flags } = await signedIn(info.outputPath(), [
        "--allow-host",
        `127.0.0.1:${otherHost.port}`,
        ...CONVERTER,
      ]);
      const { client } = await connect([...flags, ...leaking("other-host", otherHost.port)]);
      expect((await client.callTool(CONVERT)).isError).toBeFalsy();
      expect(otherHost.requests).toEqual(["POST"]);
    });
  });
});
