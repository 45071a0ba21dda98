import { isWrite } from "@/testing/relay";
import { operate } from "./support/api";
import { fillField, goDown, goToField } from "./support/editing";
import { workAtRandom } from "./support/random-clerk";
import { cell, currentRow, grid, press, ready, searchFor } from "./support/screens";
import { type SlowTenant, startSlowTenant } from "./support/slow-tenant";
import { expect, test } from "./support/test";

let tenant: SlowTenant;
test.beforeAll(async () => {
  tenant = await startSlowTenant(100);
});
test.afterAll(() => tenant.stop());

async function openOrders(page, query: string) {
  await tenant.app.open(page, `/forms/ORDERS?lang=en&${query}`);
  await ready(page);
}

async function typeOrder(page, reference: string) {
  await press(page, "Control+Enter");
  await page.keyboard.type("10023");
  await press(page, "Tab");
  await fillField(page, "REFERENCE", reference);
}

const holdNextWrite = () => tenant.relay.hold({ when: isWrite, delivered: false });

test("an order that a change takes out of the query stays under the cursor, and gets the new line", async ({
  page,
}) => {
  const mine = await tenant.addOrder({ REFERENCE: "stay", DETAILS: "waiting" });
  await tenant.addOrder({ REFERENCE: "stay", DETAILS: "waiting", CUSTNAME: "10001" });
  await openOrders(page, "q.DETAILS=waiting");
  await press(page, "ArrowDown");
  await fillField(page, "DETAILS", "done");
  await press(page, "F12");
  await expect(page.getByText("It stays until you leave it.")).toBeVisible();
  await expect(cell(currentRow(grid(page)), "ORDNAME")).toHaveText(mine);

  await press(page, "Control+Enter");
  await page.keyboard.type("P-101");
  await press(page, "Escape");
  await expect
    .poll(() => tenant.orders("stay"))
    .toMatchObject([
      { details: "done", lines: [{ part: "P-100" }, { part: "P-101" }] },
      { lines: [{ part: "P-100" }] },
    ]);
  await press(page, "ArrowUp");
  await expect(grid(page).getByText(mine)).toHaveCount(0);
});

test("a line that is deleted under the cursor is said to be gone, and its neighbour gets none of its keys", async ({
  page,
}) => {
  const order = await tenant.addOrder({ REFERENCE: "gone" }, ["P-100", "P-101"]);
  await openOrders(page, "q.REFERENCE=gone");
  await goDown(page);
  await press(page, "ArrowDown");
  await goToField(page, "TQUANT");
  await tenant.removeLine(order, 2);
  await operate(tenant.app, "POST /api/erp/retry");
  await expect(page.getByText("The row that you were on is no longer in Priority.")).toBeVisible();
  await expect(currentRow(grid(page, 1))).toHaveCount(0);

  const sent = tenant.relay.writes.length;
  await page.keyboard.type("77");
  await press(page, "Enter", "ArrowDown", "Escape");
  await expect(grid(page)).toBeFocused();
  expect(await tenant.orders("gone")).toMatchObject([{ lines: [{ part: "P-100", quantity: 1 }] }]);
  expect(tenant.relay.writes).toHaveLength(sent);
});

test("keys typed while F12 saves a new order under a sort reach its first line, F6 too", async ({ page }) => {
  await openOrders(page, "sort=-TOTPRICE");
  await typeOrder(page, "ahead");
  const held = holdNextWrite();
  await press(page, "F12", "F6");
  await page.keyboard.type("P-101");
  await press(page, "Enter", "Tab", "Tab");
  await page.keyboard.type("78");
  await press(page, "Backspace", "ArrowDown");
  await page.keyboard.type("P-100");
  await expect(page.getByText("Waiting for Priority, to enter:")).toBeVisible();
  await (await held).release();
  await press(page, "Control+KeyZ", "Escape");
  await expect.poll(() => tenant.orders("ahead")).toMatchObject([{ lines: [{ part: "P-101", quantity: 7 }] }]);
  await expect(grid(page)).toBeFocused();
  await expect(cell(currentRow(grid(page)), "REFERENCE")).toHaveText("ahead");
});

test("keys whose row never comes are shown, and a late refusal takes no keys from the next row", async ({ page }) => {
  await tenant.addOrder({ REFERENCE: "late" }, ["P-100", "P-101"]);
  await openOrders(page, "q.REFERENCE=late");
  await typeOrder(page, "left");
  const held = holdNextWrite();
  await press(page, "F12");
  await page.keyboard.type("AB1");
  await cell(grid(page).locator("[data-address]").first(), "ORDNAME").click();
  await (await held).release();
  await expect(page.getByRole("status").filter({ hasText: "These keys were not entered:" })).toContainText("AB1");
  await expect.poll(() => tenant.orders("left")).toMatchObject([{ lines: [] }]);
  await expect(grid(page)).toBeFocused();

  await press(page, "F12");
  await page.keyboard.type("NOSUCH");
  await press(page, "ArrowDown", "Tab", "Tab", "4");
  await expect(page.getByRole("alert").filter({ hasText: "The row was not saved" })).toContainText("NOSUCH");
  await press(page, "2", "Control+KeyS");
  await expect
    .poll(async () => (await tenant.orders("late"))[0].lines)
    .toEqual([
      { part: "P-100", quantity: 1 },
      { part: "P-101", quantity: 42 },
    ]);
});

test("a new order whose answer was lost is looked up, also after a change and a reload", async ({ page }) => {
  // Set before the page opens, so that it is surely in force when the save goes out.
  await page.route("**/api/writes", async (route) => {
    if (route.request().method() !== "POST") return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await openOrders(page, "");
  await typeOrder(page, "lost");
  await Promise.all([page.waitForEvent("requestfailed", (request) => request.method() === "POST"), press(page, "F12")]);
  await expect(page.getByRole("dialog", { name: "The row may not have been saved" })).toBeVisible();
  await press(page, "Enter");
  await expect(grid(page)).toBeFocused();
  await fillField(page, "DETAILS", "later");
  await page.unrouteAll();
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.getByRole("button", { name: "Go to it" }).click();
  await press(page, "F12");
  await expect(grid(page, 1)).toBeFocused();
  expect(await tenant.orders("lost")).toMatchObject([{ details: "later" }]);
});

test("a save that ends in an exception does not block the next", async ({ page }) => {
  await tenant.addOrder({ REFERENCE: "throws" });
  await openOrders(page, "q.REFERENCE=throws");
  await fillField(page, "DETAILS", "kept");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, value) {
      if (!value.includes("unanswered")) return setItem.call(this, name, value);
      Storage.prototype.setItem = setItem;
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await press(page, "Control+KeyS");
  await expect(page.getByRole("dialog")).toBeVisible();
  await press(page, "Enter");
  await expect(grid(page)).toBeFocused();
  await press(page, "Control+KeyS");
  await expect.poll(() => tenant.orders("throws")).toMatchObject([{ details: "kept" }]);
});

test("F6 with Enter, a double click and a zoom that was left all change nothing", async ({ page }) => {
  await tenant.addOrder({ REFERENCE: "still" });
  await tenant.addOrder({ REFERENCE: "still", CUSTNAME: "T#098" });
  const before = await tenant.orders("still");
  await openOrders(page, "q.REFERENCE=still");
  await press(page, "F6");
  await expect(page.getByRole("option", { selected: true })).toContainText("T#098");
  await press(page, "Enter", "ArrowDown", "F6", "Enter");

  for (const field of ["BOOLCLOSED", "DETAILS"]) {
    for (const isAtCursor of [false, true]) {
      await goToField(page, isAtCursor ? field : "ORDNAME");
      await cell(currentRow(grid(page)), field).dblclick();
      await expect(page.locator("[role=textbox][data-field=ORDNAME]")).toHaveText(before[0].name);
      await expect(page.getByText("Not saved yet")).toHaveCount(0);
      await press(page, "F4");
    }
  }

  await press(page, "Home", "F6", "F6");
  await expect(page.getByText(/^Opened from Sales Orders/)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/ORDERS/);
  await searchFor(page, "CUSTOMERS");
  await expect(page).toHaveURL(/CUSTOMERS/);
  await ready(page);
  await press(page, "ArrowDown", "F8");
  await expect(page.getByText(/^Opened from/)).toHaveCount(0);
  await expect(page).toHaveURL(/CUSTOMERS/);
  expect(await tenant.orders("still")).toEqual(before);
});

test("random keys, clicks and queries change only what was meant", ({ page }) => workAtRandom(page, tenant, 1, 14));
