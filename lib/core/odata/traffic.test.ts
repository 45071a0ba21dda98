import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startShowroom } from "@/testing/showroom";
import { tinyCompany } from "@/testing/tiny-company";
import { createTraffic } from "./traffic";

const hasCurl = spawnSync("sh", ["-c", "curl --version"]).status === 0;
const exchange = { method: "GET", path: "PARTS", ms: 1, bytes: 0 };
const tenant = { root: "https://erp.example/odata/Priority/tabula.ini/demo", user: "dana", password: "s3cret" };

test.skipIf(!hasCurl).each([
  { method: "GET", path: "PARTS('O''Neil%20%231%20(x)%2C%20y%3D1')?$select=PARTNAME&$filter=PARTDES%20ne%20'[a]'" },
  { method: "POST", path: "PARTS", body: { PARTNAME: "N1", PARTDES: 'it\'s $HOME `x` \\ "צינור" !\n' } },
])("a shell that runs the command of a $method sends the very same request", async (request) => {
  const { services, simulator } = await startShowroom({ company: tinyCompany() });
  await services.catalog.get();
  await services.erp.raw(request, { signal: new AbortController().signal, urgent: true });
  const command = services.traffic.commands(services.traffic.list()[0].id).curl;
  const env = { PATH: process.env.PATH, PRIORITY_USER: LOGIN.user, PRIORITY_PASSWORD: LOGIN.password };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], { env });
  expect(simulator.requests).toHaveLength(3);
  expect(simulator.requests[2]).toEqual(simulator.requests[1]);
  // A refused login has an empty answer.
  expect(stdout).not.toBe("");
});

test.each([tenant, { ...tenant, user: "s3cret", password: "PAT", app: { id: "dana", key: "s3cret" } }])(
  "a command holds no part of the login",
  (login) => {
    const traffic = createTraffic(login, () => {});
    traffic.record(exchange);
    expect(JSON.stringify(traffic.commands(1))).not.toMatch(/dana|s3cret/);
    expect(traffic.commands(1).curl).toMatch(
      login.app ? /\$PRIORITY_TOKEN:PAT.*\$PRIORITY_APP_KEY/s : /\$PRIORITY_PASSWORD/,
    );
  },
);

test("only the latest requests are kept, and no long body", () => {
  const traffic = createTraffic(tenant, () => {});
  for (let n = 0; n < 250; n++) traffic.record(exchange);
  traffic.record({ ...exchange, method: "POST", body: "x".repeat(100_000) });
  expect(traffic.list().map(({ id }) => id)).toEqual(Array.from({ length: 200 }, (_, n) => 251 - n));
  for (const id of [51, 251]) expect(() => traffic.commands(id)).toThrow("not kept");
});

test.skipIf(!hasCurl)("a command names the variable that is not set, and sends nothing", async () => {
  const { services, simulator } = await startShowroom({ company: tinyCompany() });
  await services.catalog.get();
  const command = services.traffic.commands(services.traffic.list()[0].id).curl;
  const { stderr } = spawnSync("sh", ["-c", command], {
    env: { PATH: process.env.PATH, PRIORITY_USER: LOGIN.user },
    timeout: 5000,
  });
  expect(String(stderr)).toContain("PRIORITY_PASSWORD: set this variable first");
  expect(simulator.requests).toHaveLength(1);
});
