import { cell, currentRow, grid, press, ready, searchFor } from "./support/screens";
import { expect, test } from "./support/test";

test("opens on the newest sales orders in Hebrew, first column on the right, and remembers a change of language", async ({
  page,
  sharedApp,
  connectAgent,
}) => {
  const agent = await connectAgent(sharedApp);
  const { rows } = await agent.call("query_records", {
    form: "ORDERS",
    order_by: [{ field: "ORDNAME", direction: "desc" }],
    limit: 1,
  });
  await sharedApp.open(page, "/");
  await ready(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("הזמנות לקוח");
  await expect(page.getByText("סימולציה", { exact: true })).toBeVisible();
  await expect(cell(currentRow(grid(page)), "ORDNAME")).toHaveText(rows[0].ORDNAME);
  const [first, second] = await Promise.all(
    [0, 1].map((index) => grid(page).getByRole("columnheader").nth(index).boundingBox()),
  );
  expect(first.x).toBeGreaterThan(second.x);

  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(page).toHaveTitle(/^Sales Orders/);
});

test("loads past Priority's row cap while scrolling, with a page that stays small", { tag: "@slow" }, async ({
  page,
  sharedApp,
  connectAgent,
}) => {
  const { count } = await (await connectAgent(sharedApp)).call("count_records", { form: "ORDERS" });
  await sharedApp.open(page, "/forms/ORDERS?lang=en");
  await expect(page.getByText(`Row 1 of ${count.toLocaleString("en")}`)).toBeVisible();
  await page
    .getByRole("button", { name: /more columns/ })
    .first()
    .click();
  await expect(async () => {
    await grid(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(grid(page).locator(`[aria-rowindex="${count + 1}"]`)).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(grid(page)).toHaveAttribute("aria-rowcount", String(count + 1));
  expect(await grid(page).getByRole("gridcell").count()).toBeLessThan(500);
});

test("a tab keeps its query, cursor and scroll while other forms and pages are open, and Back retraces the steps", async ({
  page,
  sharedApp,
}) => {
  await sharedApp.open(page, "/forms/ORDERS?lang=en&q.CUSTNAME=100*");
  await ready(page);
  await press(page, "PageDown", "PageDown", "PageDown");
  const address = await currentRow(grid(page)).getAttribute("data-address");
  await searchFor(page, "ספקים");
  await expect(page.getByRole("grid", { name: "Vendors" })).toBeFocused();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("heading", { name: "Home" })).toBeVisible();

  await page.goBack();
  await expect(page.getByRole("heading", { name: "Vendors" })).toBeVisible();
  await page.goBack();
  await expect(page.getByText(/^Row 31 of/)).toBeVisible();
  await expect(currentRow(grid(page))).toHaveAttribute("data-address", address);
  await expect(currentRow(grid(page))).toBeInViewport();
  await expect(page).toHaveURL(/q\.CUSTNAME=100/);

  await page.getByRole("button", { name: "Close Sales Orders" }).click();
  await expect(page.getByRole("heading", { name: "Vendors" })).toBeVisible();
  await page.getByRole("button", { name: "Close Vendors" }).click();
  await expect(page.getByRole("heading", { name: "Home" })).toBeVisible();
});

test("a link leads to a subform's row under a row that is not loaded, and says when there is no such row", async ({
  page,
  sharedApp,
  connectAgent,
}) => {
  const agent = await connectAgent(sharedApp);
  const { rows } = await agent.call("query_records", {
    form: "ORDERS",
    subforms: ["ORDERITEMS"],
    order_by: [{ field: "ORDNAME", direction: "asc" }],
    limit: 10,
  });
  const { ORDNAME } = rows.find((row) => row.ORDERITEMS_SUBFORM.length > 1);
  await sharedApp.open(page, `/forms/ORDERS?lang=en&row.ORDNAME=${ORDNAME}&sub=ORDERITEMS&row.KLINE=2`);
  await expect(currentRow(grid(page, 1))).toHaveAttribute("data-address", `ORDERS:${ORDNAME}/ORDERITEMS:2`);

  await sharedApp.open(page, `/forms/CUSTOMERS?row.CUSTNAME=${encodeURIComponent("T#098")}`);
  await expect(cell(currentRow(grid(page)), "CUSTNAME")).toHaveText("T#098");
  await sharedApp.open(page, "/forms/ORDERS?row.ORDNAME=NOPE");
  await expect(page.getByText("The row that was asked for was not found.")).toBeVisible();
});

test("in a 700 px window it follows the agent to scattered rows and a hidden column, leaving the keyboard alone", async ({
  page,
  app,
  agent,
}) => {
  await page.setViewportSize({ width: 700, height: 800 });
  await app.open(page, "/forms/CUSTOMERS?lang=he");
  await ready(page);
  await expect(page.locator("[data-stream=live]")).toBeVisible();
  await page.getByRole("combobox").focus();
  const { rows } = await agent.call("query_records", {
    form: "AINVOICES",
    fields: ["VAT"],
    order_by: [{ field: "TOTPRICE", direction: "desc" }],
    limit: 4,
  });
  for (const { IVNUM } of rows) {
    await expect(cell(grid(page).locator(`[data-touched=read][data-address*=${IVNUM}]`), "VAT")).toBeInViewport();
  }
  await expect(page.getByRole("combobox")).toBeFocused();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
});

test("remembers columns that were resized, moved and hidden, and favourite forms", async ({ page, sharedApp }) => {
  await sharedApp.open(page, "/forms/ORDERS?lang=he");
  await ready(page);
  const headers = grid(page).getByRole("columnheader");
  const header = (field: string) => grid(page).locator(`[role=columnheader][data-field=${field}]`);
  const box = await header("CDES").boundingBox();
  await page.mouse.move(box.x + 1, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x - 59, box.y + 10, { steps: 3 });
  await page.mouse.up();
  await header("ORDNAME").dragTo(header("CUSTNAME"));
  await page.getByRole("button", { name: "בחירת עמודות" }).first().click();
  await page.getByRole("menuitemcheckbox", { name: /CURDATE/ }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "מסך מועדף" }).click();

  await page.reload();
  await expect(headers.first()).toHaveAttribute("data-field", "ORDNAME");
  await expect(header("CURDATE")).toHaveCount(0);
  expect((await header("CDES").boundingBox()).width).toBe(box.width + 60);
  await page.getByRole("button", { name: "מועדפים" }).click();
  await expect(page.getByRole("menuitem")).toHaveText([/הזמנות לקוח/]);
});

test("the panel resizes and folds, and presentation mode enlarges the rows", async ({ page, sharedApp }) => {
  await sharedApp.open(page, "/forms/ORDERS?lang=en");
  await ready(page);
  const panel = page.getByRole("complementary");
  const { width } = await panel.boundingBox();
  await page.getByRole("separator", { name: "Width of the agent panel" }).press("ArrowLeft");
  await expect.poll(async () => (await panel.boundingBox()).width).toBeGreaterThan(width);
  await page.getByRole("button", { name: "Agent panel" }).click();
  await expect(panel).toBeHidden();
  const { height } = await currentRow(grid(page)).boundingBox();
  await page.getByRole("button", { name: "Presentation mode" }).click();
  await expect.poll(async () => (await currentRow(grid(page)).boundingBox()).height).toBeGreaterThan(height);
});
