import AxeBuilder from "@axe-core/playwright";
import { childFormPath } from "@/lib/core/catalog/address";
import type { Agent } from "./support/agent";
import { quickIf } from "./support/sample";
import { callsOn, expectJoined, expectStream, gridAt, rowAt } from "./support/screen";
import { currentRow, grid } from "./support/screens";
import { expect, test } from "./support/test";

test.use({ reuseApp: true });

const ORDERS = { parents: [], form: "ORDERS" };
const GALIL = [{ field: "CUSTNAME", op: "eq", value: "10023" }];
const order = (ORDNAME: string) => ({ ...ORDERS, key: { ORDNAME } });

async function readOrders(agent: Agent, direction: "asc" | "desc", limit: number, where = []) {
  const query = { form: "ORDERS", where, fields: ["CDES"], order_by: [{ field: "ORDNAME", direction }], limit };
  const { rows } = await agent.call("query_records", query);
  return rows.map((row) => order(row.ORDNAME));
}

for (const [language, title] of [
  ["he", /הזמנות/],
  ["en", /orders/i],
] as const) {
  test(
    `a call appears in the panel, joined to its rows on a form and on a subform (${language})`,
    quickIf(language === "he"),
    async ({ app, agent, page }) => {
      await app.open(page, `/forms/ORDERS?lang=${language}`);
      await expectStream(page, "live");

      const [newest, ...others] = await readOrders(agent, "desc", 3, GALIL);
      await expect(callsOn(page)).toHaveText([title]);
      for (const address of [newest, ...others]) {
        await expect(rowAt(page, address)).toHaveAttribute("data-touched", "read");
      }
      await expect(gridAt(page, ORDERS).locator("[data-touched]")).toHaveCount(3);
      await expect(rowAt(page, newest).locator("[data-field=CDES]")).toHaveAttribute("data-cell-touched", "read");
      await expect(rowAt(page, newest).locator("[data-field=CURDATE]")).not.toHaveAttribute("data-cell-touched");
      await expectJoined(callsOn(page).first(), rowAt(page, newest));

      const lines = childFormPath(others[0], "ORDERITEMS");
      const { rows } = await agent.call("query_records", lines);
      const line = rowAt(page, { ...lines, key: { KLINE: rows[0].KLINE } });
      await expect(line).toHaveAttribute("data-touched", "read");
      await expectJoined(callsOn(page).nth(1), line);
      await expect(page.getByRole("tab", { selected: true }).getByRole("img")).toHaveText([String(rows.length)]);

      const { violations } = await new AxeBuilder({ page }).include("[data-stream]").analyze();
      expect(violations).toEqual([]);
    },
  );
}

test("a call opens to its arguments, its result and its OData requests", async ({ app, agent, page }) => {
  const [{ key }] = await readOrders(agent, "desc", 1, GALIL);
  await app.open(page, "/forms/ORDERS?lang=en");
  const call = callsOn(page).first();
  await expect(call).toContainText(/\d ERP call/);
  await call.getByRole("button", { name: "Details" }).click();
  await expect(call.getByRole("tabpanel")).toContainText('"value": "10023"');
  await call.getByRole("tab", { name: "Result" }).click();
  await expect(call.getByRole("tabpanel")).toContainText(key.ORDNAME);
  await call.getByRole("tab", { name: "OData requests" }).click();
  const request = call.getByRole("listitem").first();
  await expect(request).toContainText(/\$filter=CUSTNAME eq '10023'.*Status 200/s);
  await request.getByText("As sent").click();
  await expect(request.getByText("GET ORDERS?$filter=CUSTNAME%20eq%20'10023'&")).toBeVisible();
});

test("a call that failed says why, and marks nothing", async ({ app, agent, page }) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await agent.fail("query_records", { form: "FNCTRANS" });
  await expect(callsOn(page)).toHaveText([/closed to the API.*Failed/]);
  await expect(page.locator("[data-touched]")).toHaveCount(0);
});

test("with following off, only a click on a call goes to its rows, which were not loaded", async ({
  app,
  agent,
  page,
}) => {
  await app.open(page, "/forms/CUSTOMERS?lang=en");
  await page.getByText("Follow the agent").click();
  const [oldest] = await readOrders(agent, "asc", 2);
  await expect(callsOn(page)).toHaveText([/Done|Partial/]);
  await expect(page).toHaveURL(/CUSTOMERS/);

  await callsOn(page).getByRole("button").first().click();
  await expect(rowAt(page, oldest)).toBeInViewport();
  await expect(rowAt(page, oldest)).toHaveAttribute("data-touched", "read");
  await expectJoined(callsOn(page), rowAt(page, oldest));
});

test("the connector follows its row as the grid scrolls", async ({ app, agent, page }) => {
  await app.open(page, "/forms/ORDERS?lang=he");
  await expectStream(page, "live");
  const fifth = (await readOrders(agent, "desc", 5))[4];
  await agent.call("get_record", fifth);
  await expect(page.locator("[data-in-focus]")).toHaveCount(1);
  await expectJoined(callsOn(page).last(), rowAt(page, fifth));
  await gridAt(page, ORDERS).evaluate((grid) => grid.scrollBy(0, 60));
  await expectJoined(callsOn(page).last(), rowAt(page, fifth));
  await gridAt(page, ORDERS).evaluate((grid) => grid.scrollBy(0, 600));
  await expect(page.locator("[data-connector]")).toHaveCount(0);
});

test("a click on a mark lists that row's calls", async ({ app, agent, page }) => {
  const [first, second] = await readOrders(agent, "desc", 2);
  await agent.call("get_record", first);
  await agent.call("get_record", second);
  await app.open(page, "/forms/ORDERS?lang=en");
  await expect(callsOn(page)).toHaveCount(3);
  await rowAt(page, first)
    .getByRole("button", { name: /its 2 calls/ })
    .click();
  await expect(callsOn(page)).toHaveCount(2);
  await expect(callsOn(page).last()).toContainText(first.key.ORDNAME);
  await page.getByRole("button", { name: "Show all", exact: true }).click();
  await expect(callsOn(page)).toHaveCount(3);
});

test("following opens another form without taking the keyboard", async ({ app, agent, page }) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await expectStream(page, "live");
  const search = page.getByRole("banner").getByRole("combobox");
  await search.focus();
  await page.keyboard.type("ven");
  const customer = { parents: [], form: "CUSTOMERS", key: { CUSTNAME: "10023" } };
  await agent.call("get_record", customer);
  await expect(rowAt(page, customer)).toBeInViewport();
  await page.keyboard.type("dors");
  await expect(search).toBeFocused();
  await expect(search).toHaveValue("vendors");
});

test("following leaves the cursor of a person who works in a form, until they turn elsewhere", async ({
  app,
  agent,
  page,
}) => {
  const [, mine] = await readOrders(agent, "desc", 2);
  await app.open(page, `/forms/ORDERS?lang=en&row.ORDNAME=${mine.key.ORDNAME}`);
  await expectStream(page, "live");
  await page.clock.install();
  await rowAt(page, mine).locator("[data-field=CDES]").click();
  const customer = { parents: [], form: "CUSTOMERS", key: { CUSTNAME: "10023" } };
  await agent.call("get_record", customer);
  await expect(callsOn(page).nth(1)).toContainText("1 ERP call");
  await page.clock.runFor(1000);
  await expect(currentRow(grid(page))).toContainText(mine.key.ORDNAME);

  await page.getByRole("banner").getByRole("combobox").click();
  await agent.call("get_record", customer);
  await expect(rowAt(page, customer)).toBeVisible();
});

test("a new run keeps the calls and clears the marks", async ({ startApp, connectAgent, page }) => {
  const app = await startApp();
  const agent = await connectAgent(app);
  const [newest] = await readOrders(agent, "desc", 1);
  await app.open(page, "/forms/ORDERS?lang=en");
  await expect(rowAt(page, newest)).toHaveAttribute("data-touched");
  await page.getByRole("button", { name: "New run" }).click();
  await expect(rowAt(page, newest)).not.toHaveAttribute("data-touched");
  await agent.call("get_record", newest);
  await expect(callsOn(page)).toHaveCount(2);
  await expect(page.getByRole("log").getByRole("heading")).toHaveText(["Run 2"]);
});
