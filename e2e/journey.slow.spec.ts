import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { parse } from "yaml";
import { ready } from "./support/screens";
import { expect, test } from "./support/test";

const NAME = "מכוורת הגליל";
const DARK = "#6b3a12";
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 80">
  <path d="M40 8l28 16v32L40 72 12 56V24z" fill="#ffc61a"/><path d="M88 26l20 11v23L88 71 68 60V37z" fill="${DARK}"/></svg>`;
const TOWNS = "כרמיאל צפת עכו נהריה טבריה עפולה חדרה נתניה רעננה חולון אשדוד אילת".split(" ");
const SHEET = ["רשימת הקונים", "", "מי;איפה", ...TOWNS.map((town) => `מעדניית ${town};${town}`)].join("\r\n");
const OWN_CUSTOMER = new RegExp(`מעדניית (${TOWNS.join("|")})`);

const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });

test("from an empty data folder to a prospect's demo, page and proposal, by the Hebrew screens alone", async ({
  app,
  page,
}) => {
  const log = page.getByRole("log", { name: /./ });
  const main = page.getByRole("main");
  async function openTool(name: string) {
    await button(page, "כלים").click();
    await page.getByRole("menuitem", { name }).click();
  }
  async function give(to: Locator, name: string, content: string) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), to.click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }
  async function pick(within: Locator, label: string, text: string) {
    await expect(async () => {
      await within.getByRole("combobox", { name: label, exact: true }).fill(text, { timeout: 2000 });
      await page.keyboard.press("Enter");
      await expect(button(within, `הסרת ${text}`)).toBeVisible({ timeout: 2000 });
    }).toPass({ timeout: 30_000 });
  }
  async function download(name: string) {
    const [file] = await Promise.all([page.waitForEvent("download", { timeout: 180_000 }), button(page, name).click()]);
    await file.saveAs(test.info().outputPath(file.suggestedFilename()));
    return readFileSync(await file.path());
  }
  async function playToEnd() {
    const bar = page.locator("[data-player]");
    await expect(async () => {
      await page.keyboard.press("PageDown");
      if (await button(log, "אישור").isVisible()) await button(log, "אישור").click({ timeout: 2000 });
      await expect(bar).toHaveAttribute("data-player", "passed", { timeout: 300 });
    }).toPass({ intervals: [0], timeout: 180_000 });
    await expect(log).toContainText(OWN_CUSTOMER);
  }

  await test.step("a new client, whose mistakes lose nothing", async () => {
    await app.open(page, "/");
    await ready(page);
    await openTool("הלקוחות שלי");
    await button(page, "לקוח חדש").click();
    await page.getByLabel("שם החברה").fill("C:\\לקוחות\\דבש");
    await give(button(page, "בחירת לוגו"), "logo.svg", LOGO.replace("</svg>", "<script>alert(1)</script></svg>"));
    await expect(main.getByRole("alert")).toContainText("מכיל קוד להרצה");
    await give(button(page, "בחירת לוגו"), "logo.svg", LOGO);
    await expect(page.getByLabel("צבע הסרגל")).toHaveValue(DARK);
    await main.getByText("מזון", { exact: true }).click();
    const sheet = page.getByRole("region", { name: "לקוחות" });
    await give(button(sheet, "בחירת קובץ"), "קונים.csv", SHEET);
    await sheet.getByLabel("שורת הכותרות").fill("3");
    await page.keyboard.press("Tab");
    await sheet.getByLabel("תוכן העמודה מי").selectOption("name");
    await expect(sheet).toContainText("ייקלטו 12 שורות");
    await button(page, "יצירה ופתיחה").click();
    await expect(main.getByRole("alert")).toContainText("נתיב של קובץ");
    await page.getByLabel("שם החברה").fill(NAME);
    await button(page, "יצירה ופתיחה").click();
    await expect(page.getByRole("banner")).toContainText(NAME, { timeout: 90_000 });
    await expect(page.getByRole("grid").first()).toContainText(OWN_CUSTOMER);
  });

  await test.step("a rule and the presenter, which reach the profile and the permissions", async () => {
    await openTool("הגדרות הלקוח");
    const rules = page.getByRole("region", { name: "כללים" });
    await button(rules, "הוספת כלל").click();
    await page.getByRole("menuitem", { name: "מניעת כפילויות" }).click();
    await page.getByLabel("שם הכלל").fill("בלי לקוחות כפולים");
    await page.getByLabel("טלפון").fill("0501234567");
    await button(page, "שמירה").click();
    await expect(main.getByRole("alert")).toContainText("כלל 2");
    await pick(rules, "מסך", "לקוחות");
    await pick(rules, "שדות שצירופם ייחודי", "שם לקוח");
    await button(page, "שמירה").click();
    await expect(main).toContainText("ההגדרות נשמרו", { timeout: 90_000 });
    await expect(main.getByText("בלי לקוחות כפולים")).toHaveCount(2);
    expect(parse(readFileSync(join(app.dataDir, "clients/מכוורת-הגליל/profile.yaml"), "utf8"))).toMatchObject({
      presenter: { phone: "0501234567" },
      rules: [{ kind: "price_floor" }, { kind: "unique", form: "CUSTOMERS", fields: ["CUSTDES"] }],
    });
  });

  await test.step("a scenario plays, and so does its run, saved as another", async () => {
    await openTool("תרחישים");
    await button(main.getByRole("article", { name: "הלקוח שנעלם בשקט" }), "צעד אחר צעד").click();
    await playToEnd();
    await openTool("הרצות");
    await button(page, "שמירה כתרחיש").first().click();
    await page.getByRole("textbox", { name: "כותרת" }).fill("מי הפסיק לקנות דבש?");
    await button(page.getByRole("dialog"), "שמירה").click();
    await expect(main.getByRole("heading", { name: "עריכת התרחיש" })).toBeVisible({ timeout: 90_000 });
    await openTool("תרחישים");
    await button(main.getByRole("article", { name: "מי הפסיק לקנות דבש?" }), "צעד אחר צעד").click();
    await expect(page.locator("[data-player]")).toContainText("מי הפסיק לקנות דבש?");
    await playToEnd();
  });

  await test.step("the page and the proposal are theirs", async () => {
    await openTool("הרצות");
    await button(page, "דף להשאיר ללקוח").first().click();
    const html = (await download("הורדת הדף")).toString();
    for (const own of [NAME, DARK, OWN_CUSTOMER]) expect(html).toMatch(own);
    await page.keyboard.press("Escape");
    await openTool("הצעה");
    const proposal = strFromU8(unzipSync(await download("הורדת ההצעה"))["word/document.xml"]);
    for (const own of [NAME, "0501234567"]) expect(proposal).toContain(own);
  });
});
