import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Page } from "@playwright/test";
import { agentOn } from "./support/agent";
import { operate, send } from "./support/api";
import { MAIN } from "./support/command";
import { tabTo } from "./support/editing";
import { callsOn, expectStream } from "./support/screen";
import { currentRow, grid, ready } from "./support/screens";
import { expect, test } from "./support/test";

const COUNT = { form: "CUSTOMERS" };

async function openByCard(page: Page, origin: string, name: string) {
  await page.goto(`${origin}/clients?lang=en`);
  await page.getByRole("listitem").filter({ hasText: name }).getByRole("button", { name: "Open" }).click();
  await expect(page.getByRole("banner")).toContainText(name);
  await ready(page);
}

test("a switch lets nothing cross to an open tab, a viewer or an agent", async ({
  page,
  browser,
  startApp,
  startSimulator,
  connectAgent,
}) => {
  const [app, tenant] = await Promise.all([startApp({ env: { SHOWROOM_PASSWORD: "pass" } }), startSimulator()]);
  const make = (name: string, erp: object) => operate(app, "POST /api/clients", { name, language: "en", erp });
  await make("Alpha Foods", { trade: "food" });
  await make("Beta Supply", { trade: "wholesale-us" });
  await operate(app, "POST /api/clients/open", { id: "alpha-foods" });

  const tab = await page.context().newPage();
  await app.open(tab, "/forms/ORDERS");
  await ready(tab);
  await currentRow(grid(tab)).getByRole("gridcell").first().click();
  const customer = await currentRow(grid(tab)).locator("[data-field=CDES]").innerText();
  await tabTo(tab, "CUSTNAME");
  await tab.keyboard.type("half-typed");

  const viewer = await browser.newPage();
  await viewer.goto((await operate(app, "POST /api/view-link", { on: true })).viewLink);
  await expectStream(viewer, "live");

  const token = (await operate(app, "POST /api/tokens", { holder: "Alpha's clerk", role: "reader" })).secret;
  const agent = await connectAgent(app, { token });
  const args = [MAIN, "mcp", "--simulator", "--data-dir", app.dataDir];
  const local = await agentOn(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  const companyOf = async (asker: typeof agent) => (await asker.call("count_records", COUNT)).source.company;
  expect([await companyOf(agent), await companyOf(local)]).toEqual(["Alpha Foods", "Alpha Foods"]);
  await expect(callsOn(viewer)).toHaveCount(2);

  await openByCard(page, app.origin, "Beta Supply");
  await expect(tab.getByRole("banner")).toContainText("Beta Supply");
  await ready(tab);
  for (const text of [customer, "half-typed", "Alpha's clerk"]) await expect(tab.getByText(text)).toHaveCount(0);
  await expect(callsOn(tab)).toHaveCount(0);
  await expect(viewer.getByLabel("Password")).toBeVisible();
  expect((await viewer.request.get(`${app.origin}/api/status`)).status()).toBe(401);
  await expect(companyOf(agent)).rejects.toThrow();
  expect(await companyOf(local)).toBe("Beta Supply");
  await tab.close();
  await viewer.close();

  await page.goto(`${app.origin}/clients/new`);
  await page.getByLabel("Company name").fill("Gamma Real");
  await page.getByText("Their real Priority").click();
  await page.getByLabel("Service address").fill(`${tenant.link}/$metadata`);
  for (const [typed, answer] of [
    ["wrong", "refused this token"],
    ["123", "Connected"],
  ]) {
    await page.getByLabel("Personal access token").fill(typed);
    await page.getByRole("button", { name: "Test the connection" }).click();
    await expect(page.getByRole("main")).toContainText(answer);
  }
  await page.getByRole("button", { name: "Create and open" }).click();
  await expect(page.getByRole("banner")).toContainText("Gamma Real");
  await ready(page);
  await expect(companyOf(local)).rejects.toThrow();
  expect((await operate(app, "GET /api/calls")).calls).toEqual([]);
  expect(await operate(app, "GET /api/status")).toMatchObject({ writable: false, source: { simulated: false } });
  expect((await send(app, "GET /api/clients", undefined, { authorization: `Bearer ${token}` })).status).toBe(401);

  await openByCard(page, app.origin, "Alpha Foods");
  await expect(grid(page).getByText(customer).first()).toBeVisible();
  await expect(callsOn(page)).toHaveCount(2);
  expect([await companyOf(agent), await companyOf(local)]).toEqual(["Alpha Foods", "Alpha Foods"]);
  await local.client.close();

  await operate(app, "POST /api/clients/open", { id: "gamma-real" });
  await app.restart();
  await expect.poll(app.output).toContain(`The data comes from Priority at ${tenant.link}`);
});
