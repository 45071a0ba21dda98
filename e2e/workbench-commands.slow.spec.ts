import { mkdir, readFile, writeFile } from "node:fs/promises";
import { runCommand } from "./support/command";
import { expect, test } from "./support/test";

const LOGIN = { PRIORITY_USER: "apidemo", PRIORITY_PASSWORD: "123" };

test("doctor starts an app of its own, prints only JSON, and ends", async ({ startErp }, { outputDir }) => {
  const { root } = await startErp({ rowCap: 500, countIgnored: false }, 1);
  const args = ["doctor", "--json", "--url", root, "--data-dir", outputDir];
  const { code, stdout, stderr } = await runCommand(args, LOGIN);
  expect([code, stderr]).toEqual([0, expect.stringContaining(`Asking Priority at ${root}`)]);
  const { version, findings } = JSON.parse(stdout);
  expect(version).toBe("25.0");
  expect(findings[0]).toMatchObject({ quirk: "rowCap", rows: 500, meaning: { he: expect.stringContaining("500") } });
  expect(findings[2]).toMatchObject({ quirk: "countIgnored", verdict: "not_found" });
});

test("running doctor again with a wrong password does not lock the user out", async ({ startErp }, { outputDir }) => {
  const { root } = await startErp({ loginLock: true });
  const args = ["doctor", "--url", root, "--data-dir", outputDir];
  for (let run = 0; run < 3; run++) {
    expect(await runCommand(args, { ...LOGIN, PRIORITY_PASSWORD: "wrong" })).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("Priority refused the login."),
    });
  }
  expect((await runCommand(args, LOGIN)).stdout).toContain("Login: accepted");
});

test("probe joins the running app, whose menu and agents then know", async ({ app, agent }) => {
  const probe = (...args: string[]) => runCommand(["probe", ...args, "--data-dir", app.dataDir]);
  const { code, stdout } = await probe("USERS", "CUSTOMERS", "--json");
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { open: 1, closed: 1, untried: 0 }]);
  expect((await agent.call("find_forms", { query: "USERS" })).forms[0].availability).toBe("closed");
  expect(await (await fetch(`${app.origin}/api/menu`)).text()).toContain('"availability":"closed"');
  expect(await probe("ORDERZ")).toMatchObject({ code: 1, stderr: expect.stringContaining("Did you mean ORDERS") });
});

test("metadata saves the schema as it came, and a cut answer leaves the file alone", async ({ startErp }, info) => {
  await mkdir(info.outputDir, { recursive: true });
  const out = info.outputPath("schema.xml");
  const save = (root: string) =>
    runCommand(["metadata", "--out", out, "--url", root, "--data-dir", info.outputDir], LOGIN);
  await writeFile(out, "earlier");

  const cut = await startErp({ metadataFault: "cut" });
  expect(await save(cut.root)).toMatchObject({ code: 1, stderr: expect.stringContaining("cut off") });
  expect(await readFile(out, "utf8")).toBe("earlier");

  const { root } = await startErp();
  expect((await save(root)).code).toBe(0);
  const served = await fetch(`${root}/$metadata`, { headers: { authorization: `Basic ${btoa("apidemo:123")}` } });
  expect(await readFile(out, "utf8")).toBe(await served.text());
});
