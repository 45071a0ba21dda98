import { expect, test } from "./support/test";

test("an unknown form's page offers near forms in the reader's language, and names no tool", async ({
  sharedApp,
  page,
}) => {
  await sharedApp.open(page, "/forms/ORDER?lang=he");
  await expect(page.getByRole("main")).toContainText(/אולי הכוונה.*ORDERS/);
  await expect(page.getByRole("main")).not.toContainText("find_forms");
});

test("the bars of a failed export go once the rows are read again", async ({ sharedApp, page }) => {
  await sharedApp.open(page, "/forms/CUSTOMERS?lang=en");
  await expect(page.locator("[data-address]").first()).toBeVisible();
  await page.route(/\/api\/rows.*CUSTOMERS/, (route) => route.abort());
  await page.getByRole("button", { name: "Export" }).first().click();
  const dismiss = page.getByRole("button", { name: "Close", exact: true });
  await expect(dismiss).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Refresh" }).first().click();
  await expect(dismiss).toBeHidden();
  await expect(page.getByText("was lost")).toBeHidden();
});

test("a double click starts a scenario once", async ({ sharedApp, page }) => {
  let starts = 0;
  await page.route("**/api/player", (route) => {
    if (route.request().method() === "GET") return route.continue();
    starts++;
    return route.fulfill({ json: {} });
  });
  await sharedApp.open(page, "/demo?lang=en");
  const play = page.getByRole("button", { name: "Play", exact: true, disabled: false }).first();
  await play.dblclick({ delay: 150 });
  await expect(play).toBeEnabled();
  expect(starts).toBe(1);
  await play.press("Enter");
  await expect.poll(() => starts).toBe(2);
});
