import { writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import readExcelFile from "read-excel-file/node";
import { SIMULATOR_LOGIN } from "./support/command";
import { expect, test } from "./support/test";

const orderOf = (TQUANT: number) => ({
  form: "ORDERS",
  values: { CUSTNAME: "10023" },
  subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT, PRICE: 100 }] },
  dry_run: false,
});

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

test("on a phone, requests are decided together and with a reason, and the usage page counts them", async ({
  startApp,
  startSimulator,
  connectAgent,
  page,
}) => {
  const profile = test.info().outputPath("client.yaml");
  const settings = {
    version: 1,
    tenant: (await startSimulator()).link,
    forms: ["CUSTOMERS", "ORDERS", "LOGPART", "OBLIGO"],
    approval: { expires_after: "3d" },
    roles: { rep: { writes: "auto", approve_above: 1000 } },
  };
  writeFileSync(profile, JSON.stringify(settings));
  const app = await startApp({
    args: ["--mcp-only", "--profile", profile, "--allow-writes"],
    env: { ...SIMULATOR_LOGIN, SHOWROOM_TOKEN_REP: "the-token-of-the-rep" },
  });
  const rep = await connectAgent(app, { token: "the-token-of-the-rep" });
  const asked = [];
  for (const quantity of [20, 30, 9000]) asked.push(await rep.call("create_record", orderOf(quantity)));
  await app.restart();

  await app.open(page, asked[2].link.replace(app.origin, ""));
  const cards = page.locator("[data-write]");
  const huge = cards.first();
  await expect(huge).toContainText("1,062,000.00");
  await expect(huge.getByRole("list", { name: "מה חריג" })).toContainText("מהאשראי של הלקוח");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await huge.getByRole("button", { name: "דחייה" }).tap();
  await page.getByRole("textbox").fill("קודם שיסגור את <b>החוב</b>");
  await page.getByRole("button", { name: "דחיית בקשה אחת" }).tap();
  await expect(huge).toContainText("קודם שיסגור את <b>החוב</b>");
  expect(await rep.fail("get_write", { write_id: asked[2].write_id })).toMatchObject({
    status: "declined",
    reason: "קודם שיסגור את <b>החוב</b>",
  });

  await page.getByRole("button", { name: "בחירת הכול" }).tap();
  await page.getByRole("button", { name: "אישור 2 בקשות" }).tap();
  await expect(page.getByRole("dialog")).toContainText(/2,360\.00.*3,540\.00/);
  await page.getByRole("dialog").getByRole("button", { name: "אישור 2 בקשות" }).tap();
  await expect(cards.and(page.locator("[data-status=written]"))).toHaveCount(2);
  expect((await rep.call("get_write", { write_id: asked[1].write_id })).record.TOTPRICE).toBe(3540);

  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(`${app.origin}/usage`);
  await expect(page.getByRole("table", { name: "לפי משתמש" }).locator("tfoot [data-field=transactions]")).toHaveText(
    "4",
  );
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "הורדה לאקסל" }).click();
  const [people] = await readExcelFile(await (await saving).path());
  expect(people?.data[1]?.slice(1, 3)).toEqual([5, 2]);
});
