import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/test";

const env = {
  SHOWROOM_TOKEN_SALES: "sales-token-of-the-test",
  SHOWROOM_TOKEN_AUTOMATION: "automation-token-of-the-test",
};
const CUSTOMER = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };
const read = { ...CUSTOMER, fields: ["CUSTDES", "PHONE"] };
const setPhone = (PHONE: string) => ({ ...CUSTOMER, values: { PHONE }, dry_run: false });

const replayOf = (page: Page) => page.locator("[data-replay]");
const rowOf = (page: Page) => page.locator('[data-address="CUSTOMERS:10023"]');
const phoneOf = (page: Page) => rowOf(page).locator("[data-field=PHONE]");
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("a replay made after the data changed shows the old values, and the ERP gets no request", async ({
  page,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env });
  const sales = await connectAgent(app, { token: env.SHOWROOM_TOKEN_SALES });
  const automation = await connectAgent(app, { token: env.SHOWROOM_TOKEN_AUTOMATION });
  await app.open(page, "/runs?lang=en");
  const { record } = await sales.call("get_record", read);
  const { count } = await sales.call("count_records", { form: "CUSTOMERS" });
  const { write_id } = await sales.call("update_record", setPhone("03-1111111"));
  await page.request.post(`${app.origin}/api/writes/approve`, { data: { id: write_id } });
  await page.request.post(`${app.origin}/api/runs`);
  await automation.call("update_record", setPhone("03-2222222"));
  await automation.call("create_record", { form: "CUSTOMERS", values: { CUSTDES: "A later one" }, dry_run: false });
  expect((await sales.call("get_record", read)).record.PHONE).toBe("03-2222222");

  const listed = page.locator('[data-run="1"]');
  await expect(listed.locator("[data-tally=read] dd")).toHaveText("1 row · 1 count or total");
  await expect(listed.locator("[data-tally=changed] dd")).toHaveText("1 write saved");
  const traffic = async () => (await page.request.get(`${app.origin}/api/workbench/traffic`)).text();
  const before = await traffic();
  expect(before).toContain("CUSTOMERS");
  await listed.getByRole("button", { name: "Replay" }).click();
  await page.waitForURL("**/replay/1");
  const asked = new Set<string>();
  page.on("request", (request) => asked.add(`${request.method()} ${new URL(request.url()).pathname}`));
  await page.reload();

  await expect(page.getByRole("banner")).toContainText("Replay");
  await expect(page.getByRole("banner")).toContainText("Recorded on simulated data");
  await expect(phoneOf(page)).toHaveText(record.PHONE);
  await expect(rowOf(page)).toHaveAttribute("data-touched", "read");
  await expect(page.locator("[data-connector=rows]")).toBeAttached();
  await press(page, "Details");
  await page.getByRole("tab", { name: "Result" }).click();
  await expect(page.getByRole("tabpanel")).toContainText(record.PHONE);

  await press(page, "Next step");
  await expect(page.locator("dd[data-field=count]")).toHaveText(count.toLocaleString("en"));
  await page.keyboard.press("PageDown");
  await expect(rowOf(page)).toHaveAttribute("data-touched", "pending");
  await expect(page.locator("[data-write]")).toContainText("Awaiting approval");
  await expect(page.getByRole("button", { name: "Approve", exact: true })).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(rowOf(page)).toHaveAttribute("data-touched", "written");
  await expect(phoneOf(page).locator("del")).toHaveText(record.PHONE);
  await expect(phoneOf(page).locator("ins")).toHaveText("03-1111111");

  const track = await page.getByRole("group", { name: "Timeline" }).boundingBox();
  await page.mouse.click(track.x + 3, track.y + track.height / 2);
  await expect(replayOf(page)).toHaveAttribute("data-step", "0");
  await expect(phoneOf(page)).toHaveText(record.PHONE);
  await press(page, "Speed ×1");
  await page.getByRole("menuitemradio", { name: "Speed ×4" }).click();
  await press(page, "Play");
  await expect(replayOf(page)).toHaveAttribute("data-state", "ended", { timeout: 30_000 });

  expect(await traffic()).toBe(before);
  expect([...asked].filter((request) => request.includes("/api/")).sort()).toEqual([
    "GET /api/replay",
    "GET /api/status",
  ]);
});

test("the presenter adds the conversation and trims a step, and can undo it all", async ({ page, app, agent }) => {
  await agent.call("find_forms", { query: "customers" });
  await agent.call("get_record", read);
  await app.open(page, "/replay/1?lang=en");
  await press(page, "Edit");
  await press(page, "Add the question");
  await page.getByRole("textbox").fill("מה הטלפון של <b>10023</b>?");
  await press(page, "Save");
  await page.locator("[data-edit-step=call-2]").getByRole("button", { name: "Add a reply" }).click();
  await page.getByRole("textbox").fill("Here is **10023**.");
  await press(page, "Save");
  await page.locator("[data-edit-step=call-2]").getByRole("button", { name: "Trim" }).click();
  await press(page, "Undo");
  await page.locator("[data-edit-step=call-1]").getByRole("button", { name: "Trim" }).click();
  await page.getByText("Only time to read").click();
  await expect(page.getByRole("dialog").locator("[aria-busy]")).toHaveAttribute("aria-busy", "false");

  await page.reload();
  await expect(replayOf(page)).toHaveAttribute("data-steps", "3");
  await page.keyboard.press("End");
  const log = page.getByRole("log");
  await expect(log.getByRole("region", { name: "Question" })).toHaveText("מה הטלפון של <b>10023</b>?Added afterwards");
  await expect(log.getByRole("region", { name: "Agent’s reply" })).toContainText("Added afterwards");
  await expect(log.locator("[data-call]")).toHaveCount(1);
  await expect(page.getByText("1 step trimmed")).toBeVisible();
  await log.getByRole("link", { name: "10023" }).click();
  await expect(page).toHaveURL(/\/replay\/1/);
  await expect(rowOf(page)).toBeVisible();

  await press(page, "Edit");
  await expect(page.getByRole("radio", { name: "Only time to read" })).toBeChecked();
  await press(page, "Back to the original");
  await press(page, "Done");
  await page.keyboard.press("End");
  await expect(log.locator("[data-call]")).toHaveCount(2);
  await expect(log.getByText("Added afterwards")).toHaveCount(0);
});

test("an exported run replays in an app that has no schema, and marks nothing in one that has", {
  tag: "@slow",
}, async ({ page, startApp, startErp, connectAgent }) => {
  const [here, there] = [await startApp({ env }), await startApp()];
  const agent = await connectAgent(here, { token: env.SHOWROOM_TOKEN_AUTOMATION });
  const { record } = await agent.call("get_record", read);
  await agent.call("update_record", setPhone("03-1111111"));
  await here.open(page, "/runs?lang=en");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const buffer = await readFile(await download.path());
  expect(JSON.parse(buffer.toString()).version).toBe(1);
  expect(buffer.toString()).not.toContain(env.SHOWROOM_TOKEN_AUTOMATION);
  const choose = async (name: string, bytes: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import a run")]);
    await chooser.setFiles({ name, mimeType: "application/json", buffer: bytes });
  };

  await there.open(page, "/runs?lang=en");
  await choose("half.json", buffer.subarray(0, 900));
  await expect(page.getByText("half.json was not imported. The file is cut short")).toBeVisible();
  await choose("run.json", buffer);
  await expect(page.locator("[data-run=imported-1] [data-tally=changed] dd")).toHaveText("1 write saved");
  await page.goto(`${there.origin}/forms/CUSTOMERS?lang=en`);
  await expect(page.locator("[data-address]").first()).toBeVisible();
  await expect(page.locator("[data-call], [data-touched]")).toHaveCount(0);

  const erp = await startErp();
  await erp.close();
  const offline = await startApp({
    args: ["--url", erp.root],
    env: { PRIORITY_USER: "apidemo", PRIORITY_PASSWORD: "123" },
    waitForSchema: false,
  });
  await offline.open(page, "/runs?lang=en");
  await choose("run.json", buffer);
  await press(page, "Replay");
  await expect(page.getByRole("banner")).toContainText("Recorded on simulated data");
  await expect(page.getByRole("columnheader", { name: "Customer Name" })).toBeVisible();
  await expect(phoneOf(page)).toHaveText(record.PHONE);
  await page.keyboard.press("PageDown");
  await expect(phoneOf(page).locator("ins")).toHaveText("03-1111111");
});
