import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Route } from "@playwright/test";
import { runCommand } from "./support/command";
import { expect, test } from "./support/test";

const profile = (name: string) => ["--profile", resolve(`demos/profiles/${name}.yaml`)];

test("a profile sets the name, logo, colours, language, menu, columns and forms", async ({ startApp, page }) => {
  const app = await startApp({ args: profile("harbor-supply") });
  await page.goto(app.link());
  await expect(page).toHaveURL(/\/forms\/PORDERS/);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("html")).toHaveCSS("--slate", "#1b2a4a");
  await expect(page.getByText("Harbor Supply", { exact: true })).toBeVisible();
  await expect(page.locator('img[src^="data:image/svg"]')).toBeVisible();
  await expect(page.getByRole("button", { name: "Purchasing", exact: true })).toBeVisible();
  await expect(page.getByRole("button", { name: "Financials" })).toHaveCount(0);
  const form = (name: string) =>
    page.request.get(`${app.origin}/api/form`, { params: { input: JSON.stringify({ form: name }) } });
  expect((await (await form("PORDERS")).json()).defaultColumns).toContain("STATDES");
  expect((await form("CUSTOMERS")).status()).toBe(404);
});

test("the operator handles an agent's request, and clears its budget", async ({ startApp, connectAgent, page }) => {
  const app = await startApp({ args: profile("carmel-foods"), env: { SHOWROOM_TOKEN_TRAINEE: "trainee-token" } });
  const agent = await connectAgent(app, { token: "trainee-token" });
  await app.open(page, "/requests");
  await expect(page.getByText("עדיין לא התקבלו בקשות של סוכנים.")).toBeVisible();
  const summary = "לעדכן את שער הדולר ל-3.7 <b>היום</b>";
  await agent.call("request_change", { form: "CURRENCIES", summary });
  const request = page
    .getByRole("list", { name: "בקשות של סוכנים" })
    .getByRole("listitem")
    .filter({ hasText: summary });
  await request.getByRole("button", { name: "סימון כטופלה" }).click();
  await expect(request.getByRole("button", { name: "פתיחה מחדש" })).toBeVisible();

  await app.open(page, "/connect?lang=en");
  const budgets = page.getByRole("region", { name: "Budgets" });
  await expect(budgets).toContainText("of 60 calls this hour");
  await budgets.getByRole("button", { name: "Clear" }).click();
  await expect(budgets).toHaveCount(0);
});

test("a request left before the page's stream opened still appears", async ({ startApp, connectAgent, page }) => {
  const app = await startApp({ env: { SHOWROOM_TOKEN_SALES: "sales-token" } });
  const agent = await connectAgent(app, { token: "sales-token" });
  const held = new Promise<Route>((hold) => page.route("**/api/events*", hold, { times: 1 }));
  await app.open(page, "/requests?lang=en");
  const requests = page.getByRole("main");
  await expect(requests).toContainText("No agent has left a request.");
  await agent.call("request_change", { summary: "Close the month" });
  await (await held).continue();
  await expect(requests).toContainText("Close the month");
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("a mistake in a profile stops the start, and names its line", async ({}, testInfo) => {
  const file = testInfo.outputPath("client.yaml");
  await writeFile(file, "version: 1\nroles:\n  sales:\n    writes: always\n");
  const { code, stderr } = await runCommand(["--profile", file, "--port", "0", "--data-dir", testInfo.outputPath()]);
  expect(code).toBe(1);
  expect(stderr).toContain("client.yaml, line 4");
});
