import { draftOrder, goDown, openOrder, tabTo } from "./support/editing";
import { quickIf } from "./support/sample";
import { cell, currentRow, grid, press, ready, searchFor } from "./support/screens";
import { expect, test } from "./support/test";

test.use({ reuseApp: true });

const TOKEN = "automation-token-for-the-editing-tests";
const LOGIN = { PRIORITY_USER: "apidemo", PRIORITY_PASSWORD: "123" };

for (const language of ["he", "en"]) {
  test(
    `an order with three lines is entered by keyboard alone (${language})`,
    quickIf(language === "he"),
    async ({ page, app, agent }) => {
      await app.open(page, `/forms/ORDERS?lang=${language}`);
      await ready(page);
      await press(page, "Control+Enter");
      await press(page, "F6");
      await page.keyboard.type("10023");
      await press(page, "Enter");
      await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText("10023");
      await expect(cell(currentRow(grid(page)), "CDES")).toContainText("גליל");
      await expect(grid(page)).toBeFocused();
      await tabTo(page, "CURDATE");
      await page.keyboard.type("15/3/26");
      await goDown(page);

      const lines = [
        ["P-100", "2", "1,250.50"],
        ["AB1", "3", "100"],
        ["A*1", " 10 ", "49.9"],
      ];
      for (const [part, quantity, price] of lines) {
        await page.keyboard.type(part);
        await tabTo(page, "TQUANT", 1);
        await page.keyboard.type(quantity);
        await tabTo(page, "PRICE", 1);
        await page.keyboard.type(price);
        await press(page, "ArrowDown");
      }
      await press(page, "Escape");
      await expect(grid(page)).toBeFocused();
      await expect(grid(page, 1).locator("[data-address]")).toHaveCount(3);

      const key = { ORDNAME: await cell(currentRow(grid(page)), "ORDNAME").innerText() };
      const fields = ["CUSTNAME", "CURDATE", "QPRICE", "TOTPRICE"];
      const { record } = await agent.call("get_record", { form: "ORDERS", key, fields, subforms: ["ORDERITEMS"] });
      expect(record).toMatchObject({ CUSTNAME: "10023", CURDATE: expect.stringMatching(/^2026-03-15/), QPRICE: 3300 });
      expect(record.ORDERITEMS_SUBFORM).toMatchObject([
        { PARTNAME: "P-100", TQUANT: 2, PRICE: 1250.5 },
        { PARTNAME: "AB1", TQUANT: 3, PRICE: 100 },
        { PARTNAME: "A*1", TQUANT: 10, PRICE: 49.9 },
      ]);
      const total = record.TOTPRICE.toLocaleString("en", { minimumFractionDigits: 2 });
      await expect(cell(currentRow(grid(page)), "TOTPRICE")).toHaveText(total);
    },
  );
}

test("an unclear number and an unknown part each keep the row and what was typed", async ({ page, app, agent }) => {
  const { name, line } = await draftOrder(agent);
  await openOrder(page, app, name);
  await goDown(page);
  const row = currentRow(grid(page, 1));
  await page.keyboard.type("NOSUCH");
  await tabTo(page, "TQUANT", 1);
  await expect(page.getByText("NOSUCH was not found in Part Catalogue.")).toBeVisible();
  await page.keyboard.type("1,25");
  await press(page, "ArrowDown");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("it is unclear where the fraction starts");
  await expect(cell(row, "TQUANT")).toHaveText("1,25");

  await page.keyboard.type("125");
  await press(page, "ArrowDown");
  await expect(page.getByRole("dialog", { name: "The row was not saved" })).toContainText("NOSUCH was not found");
  await press(page, "Enter");
  await expect(grid(page, 1)).toBeFocused();
  await expect(row).toContainText(/NOSUCH.*125/);

  await press(page, "Control+KeyZ");
  await expect(cell(row, "PARTNAME")).toHaveText("P-100");
  await press(page, "Control+KeyS");
  await expect.poll(async () => (await agent.call("get_record", line)).record.TQUANT).toBe(125);
  await press(page, "Control+Delete");
  await expect(page.getByText("Rows are not deleted from here.")).toBeVisible();
});

test("Priority's refusal of a new row is shown in its own words, and the row can be corrected", async ({
  page,
  app,
}) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await ready(page);
  await press(page, "Control+Enter");
  await page.keyboard.type("NOBODY");
  await press(page, "F12");
  await expect(page.getByRole("dialog")).toContainText(/Priority refused the request.*NOBODY/);
  await press(page, "Enter");
  await expect(grid(page)).toBeFocused();
  await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText("NOBODY");
  await page.keyboard.type("10023");
  await goDown(page);
  await expect(cell(currentRow(grid(page)), "ORDNAME")).toHaveText(/^SO\d+$/);
});

test("an agent's change to the row being edited is shown, and wipes nothing", async ({
  page,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env: { SHOWROOM_TOKEN_AUTOMATION: TOKEN } });
  const agent = await connectAgent(app, { token: TOKEN });
  const { name, address } = await draftOrder(agent);
  await openOrder(page, app, name);
  await tabTo(page, "DETAILS");
  await page.keyboard.type("Mine");
  await agent.call("query_records", { form: "AGENTS" });
  await agent.call("update_record", { ...address, values: { DETAILS: "Theirs" }, dry_run: false });
  await expect(page.getByText(/is now .Theirs.*you typed .Mine/)).toBeVisible();
  await page.keyboard.type(" still");

  await press(page, "Control+KeyS");
  await expect(page.getByRole("dialog")).toContainText("The row has changed in the meantime.");
  expect((await agent.call("get_record", address)).record.DETAILS).toBe("Theirs");
  await press(page, "Enter");
  await page.getByRole("button", { name: "Keep mine" }).click();
  await press(page, "Control+KeyS");
  await expect.poll(async () => (await agent.call("get_record", address)).record.DETAILS).toBe("Mine still");
});

test("what was typed outlasts another form and a reload, and is not saved unasked", async ({ page, app, agent }) => {
  const { name, line } = await draftOrder(agent);
  await openOrder(page, app, name);
  await goDown(page);
  await tabTo(page, "TQUANT", 1);
  await page.keyboard.type("77");
  await searchFor(page, "AGENTS");
  await expect(page).toHaveURL(/AGENTS/);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByRole("button", { name: "Go to it" })).toBeVisible();
  // Once more, as version 0 of the storage has it.
  await page.evaluate(() => {
    const key = Object.keys(sessionStorage).find((name) => name.startsWith("edits "));
    const state = JSON.parse(sessionStorage[key]).state.map(({ formPath, ...edit }) => ({ ...edit, place: formPath }));
    sessionStorage[key] = JSON.stringify({ state, version: 0 });
  });
  await page.reload();
  await page.getByRole("button", { name: "Go to it" }).click();
  await expect(cell(currentRow(grid(page, 1)), "TQUANT")).toHaveText("77.000");
  expect((await agent.call("get_record", line)).record.TQUANT).toBe(100);

  await cell(currentRow(grid(page)), "CDES").click();
  await expect.poll(async () => (await agent.call("get_record", line)).record.TQUANT).toBe(77);
});

test("the record view takes typing, a day from the calendar and a check box", async ({ page, app, agent }) => {
  const { name, address } = await draftOrder(agent);
  await app.open(page, `/forms/ORDERS?lang=en&view=record&row.ORDNAME=${name}`);
  await expect(page.locator("[data-field=ORDNAME]")).toHaveText(name);
  await page.locator("[data-field=CURDATE]").click();
  await press(page, "Control+KeyA");
  await page.keyboard.type("15.03.2026");
  await press(page, "F6");
  await expect(page.getByRole("button", { name: /15 March|March 15/ })).toBeFocused();
  await press(page, "ArrowRight", "Enter");
  await page.getByRole("tab", { name: "Tracking" }).click();
  await page.locator("[data-field=FORECASTFLAG]").getByRole("img", { name: "No" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect
    .poll(async () => (await agent.call("get_record", { ...address, fields: ["CURDATE", "FORECASTFLAG"] })).record)
    .toMatchObject({ CURDATE: expect.stringMatching(/^2026-03-16/), FORECASTFLAG: "Y" });
});

test("F6 twice opens the value's form and F8 brings a value back, in editing and in a query", async ({
  page,
  sharedApp,
}) => {
  await sharedApp.open(page, "/forms/ORDERS?lang=en&q.CUSTNAME=10023");
  await ready(page);
  await tabTo(page, "CUSTNAME");
  await press(page, "F6", "F6");
  await expect(page).toHaveURL(/CUSTOMERS/);
  await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText("10023");
  await press(page, "ArrowDown");
  const other = await cell(currentRow(grid(page)), "CUSTNAME").innerText();
  expect(other).not.toBe("10023");
  await press(page, "F8");
  await expect(page).toHaveURL(/ORDERS/);
  await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText(other);
  await press(page, "Control+KeyZ");
  await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText("10023");

  await press(page, "F11", "Control+F6");
  await page.keyboard.type("T#09");
  await page.getByRole("option", { name: /T#098/ }).click();
  await expect(page.locator("input:focus")).toHaveValue("T#098");
});

test("a viewer, and an operator without --allow-writes, are told why they cannot edit", async ({
  page,
  sharedApp,
  startApp,
  startErp,
}) => {
  await page.goto(`${sharedApp.origin}/forms/AGENTS?lang=en`);
  await ready(page);
  await page.keyboard.type("x");
  await expect(page.getByText("You can look, but not edit.")).toBeVisible();

  const app = await startApp({ args: ["--url", (await startErp()).root], env: LOGIN });
  await app.open(page, "/forms/AGENTS?lang=en");
  await ready(page);
  await page.getByRole("button", { name: "View only" }).click();
  await expect(page.getByText("--allow-writes")).toBeVisible();
});

test("a picked day completes its condition, a total is read-only, and a linked subform's tab is in sight", async ({
  page,
  sharedApp,
}) => {
  await page.setViewportSize({ width: 900, height: 700 });
  await sharedApp.open(page, "/forms/ORDERS?lang=en&sub=DOCTODOLISTLOG");
  await ready(page);
  await expect(page.locator("[data-level]").getByRole("tab", { selected: true })).toBeInViewport({ ratio: 1 });

  await tabTo(page, "TOTPRICE");
  await page.keyboard.type("5");
  await expect(page.getByText("This field is read-only.")).toBeVisible();

  await press(page, "Home", "F11", "Tab", "Tab");
  for (const start of [">=", "<>", "1/1/26.."]) {
    await page.locator("input:focus").fill(`${start}15/3/26`);
    await press(page, "F6");
    await expect(page.getByRole("button", { name: /15 March|March 15/ })).toBeFocused();
    await press(page, "ArrowRight", "Enter");
    await expect(page.locator("input:focus")).toHaveValue(`${start}16/03/26`);
  }
});
