import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { App } from "./support/app";
import { currentRow, grid } from "./support/screens";
import { expect, test } from "./support/test";

const DATA = process.env.SHOWROOM_REAL_DATA ?? "";
test.skip(!DATA, "Set SHOWROOM_REAL_DATA to test the screens on real schemas and rows.");

const schema = (file: string) => ({ args: ["--metadata", join(DATA, "metadata", file)] });

async function describe(page: Page, app: App, form: string) {
  return (await page.request.get(`${app.origin}/api/form`, { params: { input: JSON.stringify({ form }) } })).json();
}

/** Only the columns in sight are in the page, so this scrolls through them. */
function columnsOf(page: Page) {
  return grid(page).evaluate(async (element) => {
    const names: string[] = [];
    for (let x = 0; x < element.scrollWidth; x += element.clientWidth / 2) {
      element.scrollLeft = document.dir === "rtl" ? -x : x;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      for (const header of element.querySelectorAll<HTMLElement>("[role=columnheader]")) {
        names[Number(header.ariaColIndex) - 2] = header.dataset.field;
      }
    }
    return names;
  });
}

for (const file of ["v2016-full.edmx.xml", "sandbox-size.edmx.xml", "v23.1-hebrew.csdl.json"]) {
  test(`forms of ${file} show every field in schema order and a tab for every subform`, async ({ page, startApp }) => {
    test.slow();
    const app = await startApp(schema(file));
    const sample = file.endsWith("json")
      ? ["ORDERS", "DOCUMENTS_p"]
      : ["CUSTOMERS", "AINVOICES", "CUSTINFO", "FLUSHERROR"];
    for (const name of sample) {
      await app.open(page, `/forms/${name}?lang=he`);
      const form = await describe(page, app, name);
      await expect(currentRow(grid(page))).toBeVisible();
      await expect(page.getByRole("tablist").first().getByRole("tab")).toHaveText(
        form.subforms.map(({ title }) => title.he),
      );
      await page.getByRole("button", { name: "פעולות" }).first().click();
      const showAll = page.getByRole("menuitem", { name: "הצגת כל העמודות" });
      await ((await showAll.isEnabled()) ? showAll.click() : page.keyboard.press("Escape"));
      await expect(grid(page)).toHaveAttribute("aria-colcount", String(form.fields.length + 1));
      expect(await columnsOf(page)).toEqual(form.fields.map((field) => field.name));
    }
  });
}

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("a row recorded from the sandbox shows its own dates, numbers, flags and letter codes", async ({
    page,
    startApp,
  }) => {
    const app = await startApp(schema("v23.1-hebrew.csdl.json"));
    const { value: rows } = JSON.parse(readFileSync(join(DATA, "responses/usdemo-ORDERS.top1.json"), "utf8"));
    await page.route(/api\/rows(?!.*ORDERITEMS)/, (route) => route.fulfill({ json: { rows, complete: true } }));
    await page.setViewportSize({ width: 20_000, height: 600 });
    await app.open(page, "/forms/ORDERS?lang=en");
    await page
      .getByRole("button", { name: /more columns/ })
      .first()
      .click();
    const field = (name: string) => currentRow(grid(page)).locator(`[data-field=${name}]`);
    await expect(field("CURDATE")).toHaveText("25/07/26");
    await expect(field("ADVPERCENT")).toHaveText("100.00");
    await expect(field("NAME")).toHaveText("<redacted>");
    await expect(field("UFLAG")).toHaveText("X");
    await expect(field("ADJPRICEFLAG")).toHaveText("3");
    await expect(field("BOOLCLOSED").getByRole("img")).toHaveAccessibleName("Yes");
    await expect(field("BONUSFLAG").getByRole("img")).toHaveAccessibleName("No");
  });
});
