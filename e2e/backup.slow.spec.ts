import { writeFileSync } from "node:fs";
import { asOperator, operate, send } from "./support/api";
import { runCommand, SIMULATOR_LOGIN } from "./support/command";
import { expect, test } from "./support/test";

const GALIL = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };

test("a server that was handed over is backed up and restored while it runs, and has no Clients page", async ({
  startApp,
  startSimulator,
  connectAgent,
}) => {
  const [profile, file] = ["client.yaml", "backup.zip"].map((name) => test.info().outputPath(name));
  writeFileSync(profile, JSON.stringify({ version: 1, tenant: (await startSimulator()).link, forms: ["CUSTOMERS"] }));
  const app = await startApp({ args: ["--mcp-only", "--profile", profile, "--allow-writes"], env: SIMULATOR_LOGIN });
  const run = (...args: string[]) =>
    runCommand([...args, "--profile", profile, "--data-dir", app.dataDir], SIMULATOR_LOGIN);
  for (const route of ["GET /clients", "GET /client-settings", "GET /api/clients", "POST /api/clients/open"])
    expect((await send(app, route, undefined, asOperator(app))).status, route).toBe(404);

  const token = (await operate(app, "POST /api/tokens", { holder: "Dana", role: "sales" })).secret;
  const dana = await connectAgent(app, { token });
  const propose = (PHONE: string) => dana.call("update_record", { ...GALIL, values: { PHONE }, dry_run: false });
  const journal = async () =>
    (await operate(app, "GET /api/journal")).writes.map(({ values, status }) => [values.PHONE, status]);
  await operate(app, "POST /api/writes/approve", { id: (await propose("03-1111111")).write_id });
  const { write_id } = await propose("03-2222222");
  expect(await run("backup", "--out", file)).toMatchObject({ code: 0 });

  await propose("03-3333333");
  const later = (await operate(app, "POST /api/tokens", { holder: "Later", role: "sales" })).secret;
  expect(await run("restore", file)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Restored /) });
  // What waited then may have been sent since.
  expect(await journal()).toEqual([
    ["03-2222222", "expired"],
    ["03-1111111", "written"],
  ]);
  const told = JSON.stringify(await dana.client.callTool({ name: "get_write", arguments: { write_id } }));
  expect(told).toContain("may have been saved since");
  expect(told).not.toContain("nothing was written");
  expect((await operate(app, "GET /api/calls")).calls.map(({ status }) => status)).not.toContain("pending");
  expect((await dana.call("get_record", { ...GALIL, fields: ["PHONE"] })).record.PHONE).toBe("03-1111111");
  await expect(connectAgent(app, { token: later })).rejects.toThrow();

  expect(await runCommand(["restore", file, "--data-dir", app.dataDir])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/is a backup of http.*the flags name the simulator/),
  });
});
