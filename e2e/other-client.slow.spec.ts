import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tinyCompany } from "@/testing/tiny-company";
import { tabTo } from "./support/editing";
import { currentRow, grid, ready } from "./support/screens";
import { expect, test } from "./support/test";

test("a tab that outlives its ERP shows and sends nothing of it, and gets its edits back with it", async ({
  page,
  startApp,
}) => {
  const app = await startApp();
  const clientId = async () => (await (await page.request.get(`${app.origin}/api/status`)).json()).clientId;
  await app.open(page, "/forms/ORDERS?lang=en");
  await ready(page);
  const first = await clientId();
  const star = page.getByRole("button", { name: "Favourite", exact: true });
  await star.click();
  await currentRow(grid(page)).getByRole("gridcell").first().click();
  const customer = await currentRow(grid(page)).locator("[data-field=CDES]").innerText();
  await tabTo(page, "CUSTNAME");
  await page.keyboard.type("half-typed");

  const schema = join(app.dataDir, "other.xml");
  writeFileSync(schema, tinyCompany().metadata("he").body);
  const reloaded = page.waitForEvent("load");
  await app.restart({ args: ["--metadata", schema] });
  await reloaded;
  await ready(page);
  expect(await clientId()).not.toBe(first);
  for (const text of [customer, "half-typed", "not saved"]) await expect(page.getByText(text)).toHaveCount(0);
  await expect(star).toHaveAttribute("aria-pressed", "false");
  const stale = await page.request.post(`${app.origin}/api/writes`, {
    headers: { "x-showroom-client": first },
    data: { form: "PARTS", values: { PARTNAME: "x" } },
  });
  expect(stale.status()).toBe(412);

  await app.stop();
  writeFileSync(join(app.dataDir, "simulator", "simulator.jsonl"), "junk");
  await app.restart();
  await expect(page.getByText("The file of changes to the demo company was damaged.")).toBeVisible();
  expect(app.output()).toContain("simulator.jsonl.kept-1");
  expect(await clientId()).toBe(first);
  await expect(grid(page).getByText("half-typed")).toBeVisible();
  await expect(star).toHaveAttribute("aria-pressed", "true");
});
