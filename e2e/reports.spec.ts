import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import readExcelFile from "read-excel-file/node";
import { callsOn, expectStream } from "./support/screen";
import { cell, grid } from "./support/screens";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1366, height: 650 } });

const whole = (amount: number) => amount.toLocaleString("en", { maximumFractionDigits: 0 });

test("a report leads from its call to its chart, its rows and its Excel file", async ({ app, agent, page }) => {
  test.slow();
  const main = page.getByRole("main");
  await app.open(page, "/forms/AGENTS?lang=he");
  await expectStream(page, "live");
  const { columns, rows, totals } = await agent.call("run_report", { name: "aging" });
  const debts = rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])));
  const [debtor] = debts;

  await test.step("the panel has a small chart, and the screen follows to the whole one", async () => {
    await expect(callsOn(page).getByRole("figure").getByRole("button")).toHaveCount(5);
    await expect(callsOn(page).getByRole("figure")).toContainText(whole(debtor.total));
    await expect(main.getByRole("heading", { name: "גיול חובות" })).toBeVisible();
    await expect(main.getByText("מדויק", { exact: true })).toBeVisible();
    await expect(main.locator("tbody tr")).toHaveCount(debts.length);
    const { violations } = await new AxeBuilder({ page }).include("main").include("[data-stream]").analyze();
    expect(violations).toEqual([]);
  });

  await test.step("a bar runs from the right, and opens its rows, also after a reload", async () => {
    const bar = main.getByRole("figure").getByRole("button").first();
    const [name, amount] = [bar.getByText(debtor.CUSTDES), bar.getByText(whole(debtor.total))];
    await expect(amount).toBeInViewport({ ratio: 1 });
    expect((await name.boundingBox()).x).toBeGreaterThan((await amount.boundingBox()).x);
    await name.click();
    await expect(cell(grid(page).locator("[data-linked]"), "CUSTNAME")).toHaveText([debtor.CUSTNAME]);
    await page.reload();
    const items = grid(page, 1).locator("[data-linked]");
    await expect(items.first()).toBeVisible();
    await expect(main.getByText(`גיול חובות: \u2068${debtor.CUSTDES}`)).toBeVisible();
    await page.getByRole("button", { name: "הצגת כל הרשומות" }).click();
    await expect(grid(page).locator("[data-address]").nth(1)).toBeVisible();
    await expect(main.locator("[data-linked]")).toHaveCount(0);
  });

  await test.step("a band opens only the items of its age", async () => {
    await callsOn(page).getByRole("figure").locator("[data-series='4']").nth(1).click();
    await expect(main.getByText("מעל 90 יום")).toBeVisible();
    await expect(grid(page, 1).locator("[data-linked]").first()).toBeVisible();
  });

  await test.step("the card opens it again, and the file has every row, with codes as text", async () => {
    await callsOn(page)
      .getByRole("button", { name: /גיול חובות/ })
      .click();
    const download = page.waitForEvent("download");
    await main.getByRole("button", { name: "הורדה לאקסל" }).click();
    const [sheet, about] = await readExcelFile(await readFile(await (await download).path()));
    expect(sheet.data.slice(1, rows.length + 1)).toEqual(rows);
    expect(sheet.data.at(-1)[2]).toBe(totals.total);
    expect(about.data).toContainEqual(["דיוק", "מדויק"]);
  });

  await test.step("a person runs it for one customer", async () => {
    await main.getByRole("button", { name: "הפקה מחדש או שינוי הדוח" }).click();
    const customer = main.getByRole("combobox", { name: "מס. לקוח" });
    await customer.fill(debts[1].CUSTNAME);
    await page.keyboard.press("Enter");
    await expect(main.locator("dd[data-field=CUSTDES]")).toHaveText(debts[1].CUSTDES);

    await customer.fill(debts[2].CUSTDES.split(" ").reverse().join(" "));
    await page.getByRole("option", { name: debts[2].CUSTNAME }).click();
    await expect(customer).toHaveValue(debts[2].CUSTNAME);
    await page.keyboard.press("Enter");
    await expect(main.locator("dd[data-field=CUSTDES]")).toHaveText(debts[2].CUSTDES);
  });

  await test.step("the replay and the home page draw the same figure", async () => {
    await app.open(page, "/replay/1?lang=he");
    await expect(page.locator("[data-replay]")).toBeVisible();
    await page.keyboard.press("PageDown");
    await expect(main.getByRole("figure")).toContainText(whole(debtor.total));
    const opening = page.waitForEvent("popup");
    await main.getByRole("figure").getByText(debtor.CUSTDES).click();
    const behind = await opening;
    await expect(cell(grid(behind).locator("[data-linked]"), "CUSTNAME")).toHaveText([debtor.CUSTNAME]);
    await behind.close();
    await app.open(page, "/home?lang=he");
    await expect(main.getByRole("region", { name: "גיול חובות" })).toContainText(whole(totals.total), {
      timeout: 60_000,
    });
  });
});
