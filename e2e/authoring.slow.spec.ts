import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { asOperator, operate, send } from "./support/api";
import { expectStream } from "./support/screen";
import { expect, test } from "./support/test";

const PROFILE = join(import.meta.dirname, "../demos/profiles/carmel-foods.yaml");
const NOTE = "Mention the discount only if Rina asks";

const logOn = (page: Page) => page.getByRole("log", { name: /./ });
const barOn = (page: Page) => page.locator("[data-player]");
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function pressUntil(page: Page, check: () => Promise<void>) {
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await check();
  }).toPass({ intervals: [0] });
}

test("an outside client's run becomes a scenario, which is given its words, rehearsed and played", async ({
  app,
  agent,
  page,
}) => {
  const { count } = await agent.call("count_records", { form: "SUPPLIERS" });
  const figure = count.toLocaleString("en");
  await app.open(page, "/runs?lang=en");
  await press(page, "Save as a scenario");
  await page.getByRole("textbox", { name: "Title" }).fill("../Vendors: {{ x }}");
  await press(page, "Save");
  await expect(page.getByText("The rehearsal played to the end.")).toBeVisible({ timeout: 60_000 });

  async function add(kind: string, words: string) {
    await page.getByRole("button", { name: "Add words here" }).last().click();
    await page.getByRole("menuitem", { name: kind }).click();
    await page.getByRole("textbox", { name: kind }).click();
    await page.keyboard.insertText(words);
  }
  await add("Question", "How many {{ vendors }}?");
  await page.locator("[data-step=ask]").getByRole("button", { name: "Move up" }).click();
  await add("Reply", `We have ${figure}, about 19 a week.`);
  await expect(page.locator("[data-loose]")).toHaveCount(2);

  await page.reload();
  await expect(page.locator("[data-loose]")).toHaveText([/^19 is not tied/], { timeout: 60_000 });
  await press(page, "Keep as it is");
  await page.locator("[data-step=reply]").getByRole("button", { name: "Move up" }).click();
  await press(page, "Save");
  await expect(page.getByRole("main")).toContainText("Step 2 needs the result of a step that comes after it");
  await press(page, "Undo");
  await press(page, "Save and play");

  await expect(barOn(page)).toContainText("../Vendors: {{ x }}");
  await pressUntil(page, () => expect(logOn(page)).toContainText(`We have ${figure}, about 19`, { timeout: 1000 }));
  await expect(logOn(page)).toContainText("How many {{ vendors }}?");
  const { scenarios } = await operate(app, "GET /api/scenarios");
  const { scenario } = await operate(app, "GET /api/scenario", { name: scenarios.at(-1).name });
  expect(scenario.steps[2]).toMatchObject({ reply: { en: "We have {{ result1.count }}, about 19 a week." } });
});

test("one clicker plays a meeting, whose notes reach neither a viewer nor the page that is left behind", async ({
  startApp,
  page,
  browser,
}) => {
  const app = await startApp({ args: ["--profile", PROFILE] });
  await app.open(page, "/demo?lang=en");
  await expectStream(page, "live");
  await press(page, "Plan a meeting");
  await page.getByRole("textbox", { name: "The meeting’s name" }).fill("Tuesday");
  for (const name of ["The morning briefing", "Who owes us?"]) {
    await press(page, "Add a scenario");
    await page.getByRole("menuitem", { name }).click();
  }
  await page.getByRole("textbox", { name: "My notes" }).last().fill(NOTE);
  await press(page, "Save");
  const meeting = page.getByRole("listitem", { name: "Tuesday" });

  await test.step("the page works at a phone's size, in Hebrew, with no request", async () => {
    await meeting.getByRole("button", { name: "Page to leave behind" }).click();
    await page.getByRole("dialog").getByText("עברית").click();
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 120_000 }),
      press(page, "Download the page"),
    ]);
    await page.keyboard.press("Escape");
    const file = test.info().outputPath("page.html");
    await download.saveAs(file);
    const html = readFileSync(file, "utf8");
    expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
    for (const secret of [NOTE, asOperator(app).authorization.slice(7)]) expect(html).not.toContain(secret);

    const phone = await browser.newPage({ viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true });
    const complaints: string[] = [];
    phone.on("request", (request) => /^(file|data):/.test(request.url()) || complaints.push(request.url()));
    phone.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    phone.on("pageerror", (error) => complaints.push(error.message));
    await phone.goto(pathToFileURL(file).href);
    const color = (on: Page) =>
      on.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--slate"));
    expect(await color(phone)).toBe(await color(page));
    await pressUntil(phone, () => expect(phone.locator("[data-touched]").first()).toBeInViewport({ timeout: 500 }));
    await phone.getByRole("button", { name: "מי חייב לנו?" }).tap();
    await phone.keyboard.press("End");
    await phone.locator("[data-call]").first().getByRole("button").first().tap();
    await expect(phone.getByRole("main").getByRole("figure")).toBeInViewport();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(complaints).toEqual([]);
    await phone.close();
  });

  const [notes] = await Promise.all([
    page.waitForEvent("popup"),
    meeting.getByRole("button", { name: "My notes" }).click(),
  ]);
  await meeting.getByRole("button", { name: "Begin" }).click();
  await expect(barOn(page)).toContainText("1 of 2");
  await pressUntil(page, () => expect(barOn(page)).toContainText("2 of 2", { timeout: 500 }));
  await expect(notes.locator("li[aria-current]")).toContainText(NOTE);
  await expect(page.locator("body")).not.toContainText(NOTE);
  expect((await send(app, "GET /api/meetings", undefined, {})).ok).toBe(false);
  expect(await (await send(app, "GET /api/player", undefined, {})).text()).not.toContain(NOTE);
});
