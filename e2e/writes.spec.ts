import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { runCommand } from "./support/command";
import { callsOn } from "./support/screen";
import { cell, currentRow, grid, ready } from "./support/screens";
import { expect, test } from "./support/test";

const env = { SHOWROOM_TOKEN_SALES: "sales-token", SHOWROOM_TOKEN_AUTOMATION: "automation-token" };
const ORDER = {
  form: "ORDERS",
  values: { CUSTNAME: "10023" },
  subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: 40, PRICE: 15 }] },
  dry_run: false,
};
const CUSTOMER = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };

test("an order is proposed, approved on its row and appears in the grid, and a price of 12 is refused", async ({
  page,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env });
  const agent = await connectAgent(app, { token: env.SHOWROOM_TOKEN_SALES });
  await app.open(page, "/forms/ORDERS?lang=en");
  await ready(page);

  const { write_id } = await agent.call("create_record", ORDER);
  const ghost = grid(page).locator("[data-ghost]");
  await expect(cell(ghost, "CUSTNAME")).toHaveText("10023");
  await expect(ghost.getByRole("table")).toContainText("P-100");
  await expect(ghost).toContainText("גליל כלי עבודה");
  await expect(ghost.locator("[data-estimate]")).toContainText(/Estimated total with tax .708\.00 ILS/);
  await expect(page.getByRole("log").getByRole("button", { name: "Decline" })).toBeInViewport();
  const { violations } = await new AxeBuilder({ page }).include("[data-ghost]").include("[data-proposal]").analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  await ghost.getByRole("button", { name: "Approve" }).click();

  const { status, key } = await agent.call("get_write", { write_id });
  expect(status).toBe("written");
  await expect(ghost).toHaveCount(0);
  await expect(cell(currentRow(grid(page)), "ORDNAME")).toHaveText(key.ORDNAME);
  await expect(currentRow(grid(page))).toHaveAttribute("data-touched", "written");
  const line = currentRow(grid(page, 1));
  await expect(cell(line, "PRICE")).toHaveText("15.00");

  const price = (PRICE: number) => ({
    parents: [{ form: "ORDERS", key }],
    form: "ORDERITEMS",
    key: { KLINE: 1 },
    values: { PRICE },
    dry_run: false,
  });
  expect((await agent.fail("update_record", price(12))).error.kind).toBe("rule_refused");
  await expect(line).toHaveAttribute("data-touched", "refused");
  await expect(callsOn(page).last()).toContainText(/price floor is .14 ILS/);
  await expect(cell(line, "PRICE")).toHaveText("15.00");

  await agent.call("update_record", price(14));
  await expect(line).toHaveAttribute("data-touched", "pending");
  await expect(cell(line, "PRICE").getByRole("deletion")).toHaveText("15.00");
  await expect(cell(line, "PRICE").getByRole("insertion")).toHaveText("14.00");
  await line.getByRole("button", { name: "Approve", exact: true }).click();
  await expect(cell(line, "PRICE")).toHaveText("14.00");
  await expect(line).toHaveAttribute("data-touched", "written");

  await agent.call("create_record", ORDER);
  await expect(page.getByRole("log").locator("[data-proposal]").last()).toContainText(
    new RegExp(`Possible duplicate.*${key.ORDNAME}`),
  );
});

test("only the operator can answer a proposal, and declining it in the panel writes nothing", async ({
  page,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env });
  const agent = await connectAgent(app, { token: env.SHOWROOM_TOKEN_SALES });
  const { write_id } = await agent.call("create_record", ORDER);
  for (const headers of [{}, { authorization: `Bearer ${env.SHOWROOM_TOKEN_SALES}` }]) {
    const answer = await page.request.post(`${app.origin}/api/writes/approve`, { headers, data: { id: write_id } });
    expect(answer.ok()).toBe(false);
  }

  await app.restart();
  await app.open(page, "/forms/ORDERS?lang=en");
  await page.getByRole("log").getByRole("button", { name: "Decline" }).click();
  await expect(page.locator("[data-proposal]")).toHaveCount(0);
  expect(await agent.fail("get_write", { write_id })).toMatchObject({ status: "declined" });
  const where = [{ field: "DETAILS", op: "starts_with", value: "#" }];
  expect((await agent.call("count_records", { form: "ORDERS", where })).count).toBe(0);
});

test("the journal shows what a run left saved, puts old values back, exports, and outlives a reset", async ({
  page,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env });
  const agent = await connectAgent(app, { token: env.SHOWROOM_TOKEN_AUTOMATION });
  const phone = async () => (await agent.call("get_record", CUSTOMER)).record.PHONE;
  const { key } = await agent.call("create_record", ORDER);
  const { before } = await agent.call("update_record", {
    ...CUSTOMER,
    values: { PHONE: "03-5550100" },
    dry_run: false,
  });
  await agent.fail("update_record", { form: "CURRENCIES", key: { CODE: "USD" }, values: { EXCH: 1 }, dry_run: false });

  await app.open(page, "/forms/CUSTOMERS?lang=en&row.CUSTNAME=10023");
  await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText("10023");
  await page.getByRole("button", { name: "Row history" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Put back old values" }).click();
  await expect(page.getByRole("dialog").locator("[data-status=written]")).toHaveCount(2);
  expect(await phone()).toBe(before.PHONE);
  await page.keyboard.press("Escape");

  const entries = page.locator("[data-write]");
  await page.getByRole("link", { name: "Writes in this run: 2 of 3 saved" }).click();
  await expect(entries).toHaveCount(3);
  await page.getByRole("tab", { name: "Created by agents" }).click();
  await expect(entries).toHaveText([new RegExp(key.ORDNAME)]);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(key.ORDNAME);

  await runCommand(["reset", "--data-dir", app.dataDir]);
  expect((await agent.fail("get_record", { form: "ORDERS", key })).error.kind).toBe("not_found");
  await expect(entries).toHaveCount(0);
  await page.getByRole("tab", { name: "All" }).click();
  await expect(entries).toHaveCount(3);
});

test("the demo company's rows survive a kill, until a reset, which works when no app is running", {
  tag: "@slow",
}, async ({ startApp, connectAgent }) => {
  const app = await startApp({ env });
  const agent = await connectAgent(app, { token: env.SHOWROOM_TOKEN_AUTOMATION });
  const { key, write_id } = await agent.call("create_record", ORDER);
  await app.stop("SIGKILL");
  await app.restart();
  const { record } = await agent.call("get_record", { form: "ORDERS", key, subforms: ["ORDERITEMS"] });
  expect(record.ORDERITEMS_SUBFORM).toMatchObject(ORDER.subforms.ORDERITEMS);

  await app.stop();
  await runCommand(["reset", "--data-dir", app.dataDir]);
  await app.restart();
  expect((await agent.fail("get_record", { form: "ORDERS", key })).error.kind).toBe("not_found");
  expect((await agent.call("get_write", { write_id })).warnings.join()).toContain("reset");
});
