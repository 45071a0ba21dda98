import { quickIf } from "./support/sample";
import { cell, currentRow, cursorField, grid, press, ready } from "./support/screens";
import { expect, test } from "./support/test";

for (const [language, forward] of [
  ["he", "ArrowLeft"],
  ["en", "ArrowRight"],
]) {
  test(
    `walks rows, fields, subforms and both views by keyboard alone (${language})`,
    quickIf(language === "he"),
    async ({ page, sharedApp }) => {
      await sharedApp.open(page, `/forms/ORDERS?lang=${language}`);
      await ready(page);
      await press(page, "ArrowDown", "ArrowDown", forward);
      await expect.poll(() => cursorField(grid(page))).toBe("CDES");
      await expect(currentRow(grid(page))).toHaveAttribute("aria-rowindex", "4");
      await press(page, "End");
      await expect(cell(currentRow(grid(page)), await cursorField(grid(page)))).toBeInViewport({ ratio: 0.9 });
      await press(page, "Home");
      const order = await cell(currentRow(grid(page)), "ORDNAME").innerText();

      await press(page, "F12");
      await expect(grid(page, 1)).toBeFocused();
      await expect(currentRow(grid(page, 1))).toHaveAttribute("data-address", `ORDERS:${order}/ORDERITEMS:1`);
      await press(page, "F12");
      await expect(page.locator("[data-level] [data-level] [data-level] :focus")).toHaveCount(1);
      await press(page, "Escape");
      await expect(grid(page, 1)).toBeFocused();
      await press(page, "Escape");
      await expect(grid(page)).toBeFocused();

      await press(page, "F5");
      await page.keyboard.type("SHIPTO2");
      await expect(page.getByRole("menuitem")).toHaveAttribute("data-focused");
      await press(page, "Enter");
      await expect(page.locator(`[data-address="ORDERS:${order}/SHIPTO2:"] [role=textbox]`).first()).toBeFocused();

      await press(page, "Escape", "F4");
      const number = page.locator("[role=textbox][data-field=ORDNAME]");
      await expect(number).toHaveText(order);
      await press(page, "PageDown");
      await expect(number).not.toHaveText(order);
      await press(page, "F4");
      await expect(grid(page)).toBeFocused();
      await expect(currentRow(grid(page))).toHaveAttribute("aria-rowindex", "5");
    },
  );
}

test("a query by example gives the rows that the agent counts, and Back undoes it", async ({
  page,
  sharedApp,
  connectAgent,
}) => {
  const where = [
    { field: "CUSTNAME", op: "starts_with", value: "1002" },
    { field: "BOOLCLOSED", op: "ne", value: "Y" },
  ];
  const agent = await connectAgent(sharedApp);
  const { count } = await agent.call("count_records", { form: "ORDERS", where });
  const { count: all } = await agent.call("count_records", { form: "ORDERS" });
  await sharedApp.open(page, "/forms/ORDERS?lang=en");
  await ready(page);
  await press(page, "F11");
  await page.keyboard.type("1002*");
  await page.getByRole("textbox", { name: "Closed" }).fill("!Y");
  await press(page, "Enter");
  await expect(page.getByText(`Row 1 of ${count}`, { exact: true }).first()).toBeVisible();
  await expect(grid(page)).toBeFocused();

  await page.goBack();
  await expect(page.getByText(`Row 1 of ${all.toLocaleString("en")}`, { exact: true })).toBeVisible();
});

test("a condition that cannot be read is explained and kept, and never runs as a wider query", async ({
  page,
  sharedApp,
}) => {
  await sharedApp.open(page, "/forms/ORDERS?lang=en");
  await ready(page);
  await press(page, "F11", "Tab", "Tab");
  await page.keyboard.type(">03/15/26");
  await press(page, "Tab", "Enter");
  await expect(page.getByText("Date: the month seems to come first.")).toBeVisible();
  await expect(page.locator(":focus")).toHaveValue(">03/15/26");

  await sharedApp.open(page, "/forms/ORDERS?q.CUSTNAM=10023");
  await expect(page.getByText("The query was not run")).toBeVisible();
  await expect(page.locator("[data-address]")).toHaveCount(0);
});

test("queries a subform, and says when nothing matches", async ({ page, sharedApp }) => {
  await sharedApp.open(page, "/forms/ORDERS?lang=en");
  await expect(currentRow(grid(page, 1))).toBeVisible();
  await press(page, "F12", "F11");
  await page.keyboard.type("NOSUCH");
  await press(page, "Enter");
  await expect(page.getByText("No rows match the query.")).toBeVisible();
  await press(page, "F7");
  await expect(currentRow(grid(page, 1))).toBeVisible();
});

test("a misspelt status is explained, and one click asks for the right one", async ({ page, sharedApp }) => {
  await sharedApp.open(page, "/forms/ORDERS?lang=he&q.ORDSTATUSDES=בביצוע");
  await expect(page.getByText("אין רשומה עם בביצוע")).toBeVisible();
  await page.getByRole("button", { name: "בבצוע", exact: true }).click();
  await expect(currentRow(grid(page))).toContainText("בבצוע");
});

test("sorts the whole form, by a click or by the physical key on a Hebrew layout", async ({
  page,
  sharedApp,
  connectAgent,
}) => {
  const agent = await connectAgent(sharedApp);
  const { rows } = await agent.call("query_records", {
    form: "ORDERS",
    order_by: [{ field: "CUSTNAME", direction: "desc" }],
    limit: 1,
  });
  await sharedApp.open(page, "/forms/ORDERS?lang=he");
  await ready(page);
  const header = grid(page).getByRole("columnheader").first();
  await header.click();
  await expect(header).toHaveAttribute("aria-sort", "ascending");
  await grid(page).dispatchEvent("keydown", { key: "ד", code: "KeyS", ctrlKey: true, shiftKey: true });
  await expect(header).toHaveAttribute("aria-sort", "descending");
  await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText(rows[0].CUSTNAME);
});
