import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { unzipSync } from "fflate";
import { PAGES, ROUTES } from "./support/addresses";
import { agentOn } from "./support/agent";
import { runCommand } from "./support/command";
import { quickIf } from "./support/sample";
import { expectOpened } from "./support/screen";
import { expect, test } from "./support/test";

const SECRETS = {
  PRIORITY_PASSWORD: 'erp"password-7f3a',
  PRIORITY_APP_KEY: "app-key-91c2",
  SHOWROOM_PASSWORD: "operator-password-55d0",
  SHOWROOM_TOKEN_AUTOMATION: "automation-token-0be4",
  SHOWROOM_MODEL_KEY: "model-key-c6e8",
};
// The operator's key is in the printed link, and in the private file through which commands join the app.
const KEY_KEEPERS = ["the output", "operator-secret"];
const LOGIN = btoa(`dana:${SECRETS.PRIORITY_PASSWORD}`);

/** Stands for the tenant and the model's provider. It refuses the model, vendors and every write, quoting the request. */
async function talkativeGateway(simulatorRoot: string) {
  const { origin, pathname } = new URL(simulatorRoot);
  const server = createServer((request, response) => {
    const { method, url = "", headers } = request;
    if (url.startsWith("/v1") || url.includes("/SUPPLIERS") || method === "PATCH") {
      const [scheme, login = ""] = headers.authorization?.split(" ") ?? [];
      const message = `Refused: ${Object.values(headers).join(" ")} ${scheme === "Basic" ? atob(login) : ""}`;
      response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } }));
      return;
    }
    const options = { method, headers: { ...headers, authorization: `Basic ${btoa("apidemo:123")}` } };
    const onward = forward(origin + url, options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const own = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { PRIORITY_URL: own + pathname, SHOWROOM_MODEL_URL: `${own}/v1` };
}

for (const pages of [["/connect"], PAGES]) {
  test(
    `no credential is in a result, ${pages === PAGES ? "any" : "a"} page, an export, the output or the data folder`,
    quickIf(pages !== PAGES),
    async ({ startApp, startErp, page }) => {
      test.setTimeout(300_000);
      const hosts = await talkativeGateway((await startErp()).root);
      const env = { ...SECRETS, ...hosts, PRIORITY_USER: "dana", PRIORITY_APP_ID: "APP", SHOWROOM_MODEL: "test" };
      const app = await startApp({ args: ["--allow-writes"], env });
      const seen = new Map<string, string>();
      await page.request.post(`${app.origin}/login`, {
        form: { password: SECRETS.SHOWROOM_PASSWORD },
        maxRedirects: 0,
      });
      const post = async (path: string, data: object) => (await page.request.post(app.origin + path, { data })).json();
      const get = (path: string, input = {}) =>
        page.request.get(app.origin + path, { params: { input: JSON.stringify(input) } });
      const made = await post("/api/tokens", { holder: "Dana", role: "automation" });

      for (const token of [made.secret, SECRETS.SHOWROOM_TOKEN_AUTOMATION]) {
        const agent = await agentOn(new StreamableHTTPClientTransport(new URL(`/api/mcp/${token}`, app.origin)));
        const customer = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };
        const results = [
          await agent.call("get_record", customer),
          await agent.fail("query_records", { form: "SUPPLIERS" }),
          await agent.fail("update_record", { ...customer, values: { PHONE: "03-5550100" }, dry_run: false }),
        ];
        seen.set(`results ${seen.size}`, JSON.stringify(results));
        await agent.client.close();
      }
      await post("/api/chat", { action: "ask", question: "How many vendors?", role: "reader" });
      await expect
        .poll(async () => (await (await get("/api/calls")).json()).entries.at(-1)?.detail)
        .toContain("Refused");

      const { calls } = await (await get("/api/calls")).json();
      const requests = await (await get("/api/workbench/traffic")).text();
      const withInput = [
        ...calls.map(({ id }) => ["/api/call", { id }]),
        ...[...new Set([calls[0].run, calls[0].run + 1])].map((run) => ["/api/replay/file", { id: String(run) }]),
        ...[...requests.matchAll(/"id":(\d+)/g)].map(([, id]) => ["/api/workbench/curl", { id: Number(id) }]),
        ["/api/rows", { form: "SUPPLIERS", limit: 1 }],
      ];
      for (const [path, input] of [...ROUTES.map((path) => [path]), ...withInput])
        seen.set(`${path} ${JSON.stringify(input)}`, await (await get(path, input)).text());
      const bundle = unzipSync(await (await get("/api/bundle", { role: "reader" })).body());
      seen.set("the extension", Buffer.concat(Object.values(bundle)).toString());
      for (const path of [...pages, "/forms/SUPPLIERS"]) {
        await page.goto(`${app.origin}${path}?lang=en`);
        await expectOpened(page);
        seen.set(path, await page.content());
      }
      const probed = await runCommand(["probe", "SUPPLIERS", "--json", "--data-dir", app.dataDir], env);
      seen.set("probe", probed.stdout + probed.stderr);
      await app.stop();
      seen.set("the output", app.output());
      for (const file of readdirSync(app.dataDir, { recursive: true, withFileTypes: true }).filter((one) =>
        one.isFile(),
      ))
        seen.set(file.name, readFileSync(join(file.parentPath, file.name), "latin1"));

      // The gateway's words did get that far, so their secrets would have too.
      for (const place of ["results 0", "/api/journal/export undefined", "probe", "showroom.db"])
        expect(seen.get(place), place).toContain("Refused");
      const operatorKey = new URL(app.link()).searchParams.get("key");
      const marks = [...Object.values(SECRETS).map((secret) => secret.split('"').at(-1)), LOGIN, made.secret];
      const leaks = [...seen].flatMap(([place, text]) =>
        [...marks, ...(KEY_KEEPERS.includes(place) ? [] : [operatorKey])]
          .filter((secret) => text.includes(secret))
          .map((secret) => `${secret} in ${place}`),
      );
      expect(leaks).toEqual([]);
    },
  );
}
