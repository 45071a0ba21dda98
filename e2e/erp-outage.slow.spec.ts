import { tabTo } from "./support/editing";
import { FAULTS, SILENT, test, tryAgain } from "./support/faulty-erp";
import { cell, currentRow, grid, press, ready } from "./support/screens";
import { expect } from "./support/test";

test("a row typed by hand is kept through each fault, and saved after them", async ({ line, start, page }) => {
  await (await start()).open(page, "/forms/CUSTOMERS?lang=en&q.CUSTNAME=10023");
  await ready(page);
  await tabTo(page, "CUSTDES");
  await page.keyboard.type("Galil");
  for (const [fault, words] of FAULTS.filter(([fault]) => fault !== "hangs")) {
    line.fail(fault);
    await press(page, "Control+KeyS");
    await expect(page.getByRole("dialog", { name: "The row was not saved" })).toContainText(words);
    await press(page, "Enter");
    await expect(grid(page)).toBeFocused();
    await line.mend();
  }
  await Promise.all([page.waitForResponse("**/api/writes"), press(page, "Control+KeyS")]);
  await expect(page.getByText("not saved yet")).toHaveCount(0);
  await page.reload();
  await expect(cell(currentRow(grid(page)), "CUSTDES")).toHaveText("Galil");
});

test("an app that started while Priority was away opens once it is back", async ({ line, start, page }) => {
  line.fail("goes away");
  await (await start(false)).open(page, "/forms/AGENTS?lang=en");
  await expect(page.getByText(SILENT)).toBeVisible();
  await line.mend();
  await tryAgain(page);
  await expect(currentRow(grid(page))).toBeVisible();
});
