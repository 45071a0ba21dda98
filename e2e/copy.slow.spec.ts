import { writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/test";

test("the copy fills, outlives a kill, answers a report, and is erased from its page", async ({ startApp, page }) => {
  const profile = test.info().outputPath("copy.yaml");
  writeFileSync(profile, "version: 1\ncopy: { forms: [OBLIGO, PORDERS] }\n");
  const app = await startApp({ args: ["--profile", profile] });
  const main = page.getByRole("main");
  const calls = main.locator("dt:text('קריאות לפריוריטי עד כה') + dd");
  await app.open(page, "/copy?lang=he");
  await expect(main.getByText("מוכן", { exact: true })).toHaveCount(3, { timeout: 60_000 });
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);
  const spent = await calls.innerText();

  await app.stop("SIGKILL");
  await app.restart();
  await app.open(page, "/reports?name=aging&lang=he");
  await expect(main.getByText("מתוך העותק המקומי")).toBeVisible({ timeout: 30_000 });
  await app.open(page, "/copy?lang=he");
  await expect(calls).toHaveText(spent);

  await main.getByRole("button", { name: "מחיקת העותק" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "מחיקת העותק" }).click();
  await expect(main.getByText("העותק נמחק")).toBeVisible();
  await expect(main.getByRole("table")).toHaveCount(0);
});
