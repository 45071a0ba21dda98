import { writeFileSync } from "node:fs";
import { runCommand, SIMULATOR_LOGIN } from "./support/command";
import { expect, test } from "./support/test";

const GALIL = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };

function profileWith(settings: object) {
  const file = test.info().outputPath("client.yaml");
  writeFileSync(file, JSON.stringify({ version: 1, language: "en", ...settings }));
  return file;
}

test("--mcp-only refuses to start without a profile's tenant and forms", async () => {
  const start = (...flags: string[]) =>
    runCommand(["--mcp-only", "--port", "0", "--data-dir", test.info().outputPath("data"), ...flags]);
  expect(await start()).toMatchObject({ code: 1, stderr: expect.stringMatching(/sets tenant and forms\.\n$/) });
  expect(await start("--profile", profileWith({ forms: ["ORDERS"] }))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/sets tenant\.\n$/),
  });
});

test("a server that was handed over gives each person the listed forms, approvals and the journal, and no demo", async ({
  startApp,
  startErp,
  connectAgent,
  page,
}) => {
  const profile = profileWith({ tenant: (await startErp()).root, forms: ["CUSTOMERS"] });
  const app = await startApp({
    args: ["--mcp-only", "--profile", profile, "--allow-writes"],
    env: { ...SIMULATOR_LOGIN, SHOWROOM_LOG_DAYS: "30" },
  });
  const refused: string[] = [];
  page.on("response", (response) => void (response.status() >= 400 && refused.push(response.url())));
  await app.open(page, "/");
  await expect(page).toHaveURL(/\/journal$/);

  const tokenFor = async (holder: string, role: string) =>
    (await (await page.request.post(`${app.origin}/api/tokens`, { data: { holder, role } })).json()).secret;
  await expect(connectAgent(app)).rejects.toThrow();
  const assistant = await connectAgent(app, { token: await tokenFor("Yossi", "assistant") });
  expect((await assistant.client.listTools()).tools.map(({ name }) => name)).not.toContain("send_email");

  const dana = await connectAgent(app, { token: await tokenFor("Dana", "sales") });
  expect((await dana.fail("query_records", { form: "ORDERS" })).error.kind).toMatch(/unknown_form|not_allowed/);
  const values = { PHONE: "03-5550100", MCUSTNAME: "10030" };
  const { link } = await dana.call("update_record", { ...GALIL, values, dry_run: false });
  const chain = await dana.call("get_record", { form: "CUSTOMERS", key: { CUSTNAME: values.MCUSTNAME } });
  await page.goto(link);
  const entry = page.getByRole("main").locator("[data-write]");
  await expect(entry).toContainText("Dana");
  await expect(entry).toContainText(chain.record.CUSTDES);
  await entry.getByRole("button", { name: "Approve" }).click();
  await expect(entry).toHaveAttribute("data-status", "written");
  expect((await dana.call("get_record", { ...GALIL, fields: ["PHONE"] })).record.PHONE).toBe("03-5550100");

  await page.getByRole("link", { name: "Priority Showroom" }).click();
  for (const path of ["/connect", "/permissions", "/requests"]) {
    await page.locator(`nav a[href="${path}"]`).click();
    await expect(page).toHaveURL(app.origin + path);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  expect(refused).toEqual([]);

  for (const path of ["/forms/CUSTOMERS", "/demo", "/workbench", "/outbox", "/api/rows", "/api/scenarios"])
    expect((await page.request.get(app.origin + path)).status(), path).toBe(404);
  for (const path of ["/api/writes", "/api/player", "/api/reset", "/api/view-link"])
    expect((await page.request.post(app.origin + path)).status(), path).toBe(404);
});
