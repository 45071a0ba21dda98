import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/test";

test("a question is answered with and without the guard, and its requests can be copied", async ({ page, app }) => {
  await app.open(page, "/workbench?lang=en");
  const question = page.getByRole("region", { name: "How many vendors do we have?" });
  await question.getByRole("button", { name: "Ask" }).click();
  await expect(question.getByRole("region", { name: "Without the guard" })).toContainText(/Wrong.*2,000 vendors/);
  await expect(question.getByRole("region", { name: "With the guard" })).toContainText(/Exact.*2,347 vendors/);
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);

  await page.getByRole("tab", { name: "Traffic" }).click();
  await page.getByText("$count=true").click();
  await expect(page.getByText("curl --globoff")).toContainText('--user "$PRIORITY_USER:$PRIORITY_PASSWORD"');
});

test("the check and the probe run from the page, in Hebrew, and the search then shows a lock", async ({
  page,
  app,
}) => {
  await app.open(page, "/workbench?lang=he&tab=quirks");
  await page.getByRole("button", { name: "בדיקה", exact: true }).click();
  await expect(page.getByRole("region", { name: "נמצאו", exact: true })).toContainText("2,000 שורות");

  await page.getByRole("tab", { name: "מסכים" }).click();
  await page.getByRole("button", { name: "בדיקת המסכים שלא נוסו" }).click();
  await expect(page.getByRole("button", { name: "בדיקה חוזרת של כולם" })).toBeEnabled({ timeout: 90_000 });
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "ייצוא ל-CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("ACCOUNTS,חשבונות,Accounts,closed");

  await page.getByPlaceholder("Ctrl+K").fill("FNCTRANS");
  await expect(page.getByRole("option").first()).toContainText("FNCTRANS");
  await expect(page.getByRole("img", { name: "סגור ל-API" })).toBeVisible();
});

test("a write tool is called from the form of its schema, as a dry run unless that is changed", async ({
  page,
  app,
}) => {
  await app.open(page, "/workbench?lang=en&tab=tools");
  await page.getByText("automation", { exact: true }).click();
  await page.getByRole("button", { name: "find_forms" }).click();
  await page.getByRole("option", { name: "update_record" }).click();
  await page.getByLabel("form", { exact: true }).fill("CUSTOMERS");
  for (const [object, name, value] of [
    ["key", "CUSTNAME", "10023"],
    ["values", "PHONE", "03-5550100"],
  ]) {
    await page.getByRole("button", { name: `Add to ${object}` }).click();
    await page.getByLabel(`${object}[0].name`).fill(name);
    await page.getByLabel(`${object}[0].value`).fill(value);
  }
  await page.getByRole("button", { name: "Call", exact: true }).click();
  const answer = page.getByRole("region", { name: "What the agent gets" });
  await expect(answer).toContainText('"status": "dry_run"');
  await expect(answer).toContainText('"PHONE": "03-5550100"');
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);
});
