import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { operatorApi } from "@/cli/app/join";
import { callsOn, expectStream } from "./support/screen";
import { grid } from "./support/screens";
import { expect, test } from "./support/test";

const MONTH = "IVDATE >= current_date - 30";
const JOINED = `SELECT city AS עיר, count(amount) AS שורות FROM sales JOIN customers USING (CUSTNAME) WHERE ${MONTH} GROUP BY 1 ORDER BY 2 DESC LIMIT 6`;
const UNTOLD = `SELECT CUSTDES, sum(amount) AS מכירות FROM sales WHERE amount > 900 AND ${MONTH} GROUP BY 1 ORDER BY 2 DESC LIMIT 6`;

test("a bar of a join opens its rows, live and in an exported page, or the screen says why not", async ({
  app,
  agent,
  page,
}, info) => {
  const main = page.getByRole("main");
  const bars = main.getByRole("figure").getByRole("button");
  const openRead = main.getByRole("button", { name: "פתיחת כל הרשומות שנקראו" });
  await app.open(page, "/forms/AGENTS?lang=he");
  await expectStream(page, "live");

  const { rows } = await agent.call("analyze", { sql: JOINED });
  const [city, count] = rows.at(-1);
  await expect(bars).toHaveCount(6);
  await expect(openRead).toHaveCount(0);
  await bars.last().click();
  await expect(main.getByText(`: \u2068${city}`)).toBeVisible();
  await expect(grid(page).locator("[data-linked]").first()).toBeVisible();

  await agent.call("analyze", { sql: UNTOLD });
  await callsOn(page)
    .getByRole("button", { name: /ניתח את הנתונים/ })
    .last()
    .click();
  await expect(main.getByText("אי אפשר לדעת בדיוק")).toBeVisible();
  await expect(bars).toHaveCount(0);
  await openRead.click();
  await expect(main.getByText("כל הרשומות שנקראו עבור")).toBeVisible();
  await expect(grid(page).locator("[data-address]").first()).toBeVisible();
  await expect(main.locator("[data-linked]")).toHaveCount(0);

  const api = operatorApi({ origin: app.origin, secret: new URL(app.link()).searchParams.get("key") });
  async function openPage(of: object[], masks: string[] = []) {
    const file = info.outputPath(`page${masks.length}${Object.keys(of[0])}.html`);
    await writeFile(file, (await api.export.post({ of, language: "he", masks })).html);
    await page.goto(pathToFileURL(file).href);
    await expect(page.locator("[data-replay]")).toBeVisible();
    await expect(async () => {
      if (!(await main.getByRole("figure").isVisible())) await page.keyboard.press("PageDown");
      await expect(main.getByRole("figure")).toBeVisible({ timeout: 300 });
    }).toPass({ intervals: [0] });
  }
  const dialog = page.getByRole("dialog");

  await openPage([{ run: "1" }]);
  await bars.last().click();
  await expect(dialog.getByRole("heading").first()).toContainText(city);
  await expect(dialog.locator("tr[data-touched]")).toHaveCount(Math.min(count, 40));

  await openPage([{ scenario: "collections" }]);
  await main.getByRole("figure").locator("[data-series='4']").nth(1).click();
  await expect(dialog.getByRole("heading").first()).toContainText("מעל 90 יום");
  await expect(dialog.locator("tr[data-touched]").first()).toBeVisible();

  await openPage([{ run: "1" }], ["QPRICE"]);
  await expect(page.getByText("הרשומות שמאחורי התרשימים אינן בדף הזה")).toBeVisible();
  await expect(bars).toHaveCount(0);
});

test("a shortage names its waiting orders on a laptop, and a table's edge hides only a figure that it cuts", async ({
  app,
  agent,
  page,
}) => {
  await app.open(page, "/forms/AGENTS?lang=he");
  await expectStream(page, "live");
  const { rows } = await agent.call("run_report", { name: "shortages", params: { top: 1 } });
  const table = page.getByRole("main").getByRole("table");
  const hidden = table.locator("td[data-cut]");
  await expect(table.locator("td:last-child")).toHaveText(rows.map((row) => row.at(-1)));
  expect(await table.evaluate(({ parentElement: box }) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expect(hidden).toHaveCount(0);

  await agent.call("analyze", {
    sql: "SELECT part, waiting, orders FROM (VALUES ('a', 3, repeat('SO26001031 ', 3)), ('b', 1, 'SO26001030')) t(part, waiting, orders) WHERE EXISTS (FROM parts)",
    chart: { type: "bar", x: "part", y: ["waiting"] },
  });
  await expect(table.locator("tbody tr")).toHaveCount(2);
  /** Narrows the table's box until its edge is this far inside the last row's order number. */
  const cutAt = (pixels: number) =>
    table.evaluate((element, pixels) => {
      element.style.width = `${element.offsetWidth}px`;
      const { left } = element.querySelector("tbody tr:last-child td:last-child bdi").getBoundingClientRect();
      element.parentElement.style.width = `${element.getBoundingClientRect().right - left - pixels}px`;
    }, pixels);
  const last = table.locator("tbody tr:last-child td:last-child");
  await cutAt(20);
  await expect(last).toHaveAttribute("data-cut");
  await cutAt(-10);
  await expect(last).not.toHaveAttribute("data-cut");
});
