import { watchStillness } from "@/lib/features/video/stillness";
import { startModelServer } from "@/testing/model-server";
import he from "../messages/he/replay.json" with { type: "json" };
import { operate } from "./support/api";
import { englishOn } from "./support/geometry";
import { stepThrough } from "./support/player";
import { expectStream } from "./support/screen";
import { expect, test } from "./support/test";

const CUSTOMER = { form: "CUSTOMERS", key: { CUSTNAME: "10023" }, fields: ["CUSTDES"] };

test("the gallery gives way to the chat's rows, and to a scenario that opens no form", async ({ startApp, page }) => {
  const model = await startModelServer();
  const app = await startApp({ env: model.env("openai") });
  await app.open(page, "/demo?lang=en");
  await expectStream(page, "live");
  model.queue({ calls: [{ name: "get_record", input: CUSTOMER }] }, { text: "Here it is." });
  await page.locator("[data-chat]").getByRole("textbox").fill("Who is 10023?");
  await page.locator("[data-chat]").getByRole("button", { name: "Send" }).click();
  await expect(page.locator('[data-address="CUSTOMERS:10023"][data-in-focus]')).toBeInViewport();
  await expect(page.getByRole("log", { name: /./ })).toContainText("Here it is.");
  model.close();

  await app.open(page, "/demo?lang=en");
  await expectStream(page, "live");
  await expect(page.getByRole("main").getByRole("article").first()).toBeVisible();
  await operate(app, "POST /api/player", { action: "start", scenario: "converter", language: "en", paused: true });
  await expect(page).toHaveURL(/\/forms\//);
});

test("a Hebrew replay goes forward on a clicker's right arrow, and Done keeps a reply", async ({
  app,
  agent,
  page,
}) => {
  await agent.call("get_record", CUSTOMER);
  await agent.call("count_records", { form: "CURRENCIES" });
  await app.open(page, "/replay/1?lang=he");
  const replay = page.locator("[data-replay]");
  await expect(replay).toHaveAttribute("data-step", "0");
  for (const [key, step] of Object.entries({ ArrowRight: "1", ArrowLeft: "0", ArrowDown: "1" })) {
    await page.keyboard.press(key);
    await expect(replay).toHaveAttribute("data-step", step);
  }

  await page.getByRole("banner").getByRole("button", { name: "עריכה" }).click();
  await page.getByRole("button", { name: he.edit.addAfter }).last().click();
  await page.getByRole("textbox").fill("אלה כל המטבעות.");
  const saved = page.waitForResponse((response) => response.request().method() !== "GET");
  await page.getByRole("button", { name: he.edit.done }).click();
  await saved;
  await page.reload();
  await expect(replay).toHaveAttribute("data-steps", "3");
  await page.keyboard.press("End");
  await expect(page.getByRole("log")).toContainText("אלה כל המטבעות.");
});

test("on a phone a viewer has the grid's whole width, the calls, and no button that is refused", async ({
  app,
  agent,
  browser,
}) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
  await page.goto(`${app.origin}/forms/ORDERS?lang=en`);
  await expectStream(page, "live");
  await agent.call("get_record", CUSTOMER);
  const row = page.locator('[data-address="CUSTOMERS:10023"][data-in-focus]');
  for (const field of ["CUSTNAME", "CUSTDES"])
    await expect(row.locator(`[data-field=${field}]`)).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("[data-call]")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expect(page.getByRole("button", { name: "New run" })).toHaveCount(0);
  await page.context().close();
});

test("after refusals, approvals and warnings, no page of a Hebrew screen has English", async ({ app, agent, page }) => {
  for (const scenario of ["roles", "price-floor", "protected"])
    for await (const { status } of stepThrough(app, scenario)) expect(["paused", "waiting"]).toContain(status);
  await agent.call("count_records", { form: "ORDERS", where: [{ field: "ORDSTATUSDES", op: "eq", value: "בביצוע" }] });
  for (const input of [{ form: "ORDER" }, { form: "FNCTRANS" }, { form: "ORDERS", limit: -1 }])
    await agent.client.callTool({ name: "query_records", arguments: input });

  await app.open(page, "/home?lang=he");
  const tools = page.locator("main section", { has: page.locator("a[href='/demo']") }).getByRole("link");
  await expect(tools.first()).toHaveAttribute("href", "/clients");
  const paths = await tools.evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  const untilStill = watchStillness(page);
  for (const path of [...paths, "/home", "/forms/NOSUCH", "/forms/FNCTRANS", "/replay/1", "/replay/99", "/nowhere"]) {
    await app.open(page, `${path}?lang=he`);
    await page.getByRole("main").waitFor();
    await untilStill();
    expect.soft(await englishOn(page), path).toEqual([]);
  }
});
