import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { draftOrder, goDown, openOrder, tabTo } from "./support/editing";
import { callsOn, expectOpened } from "./support/screen";
import { currentRow, grid, press, searchFor } from "./support/screens";
import { expect, test } from "./support/test";

const TOKEN = "sales-token-for-the-accessibility-tests";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function check(page: Page, screen: string) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const faults = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(faults, screen).toEqual([]);
}

/** The animations and transitions that the page's styles ask for, whether or not they are running now. */
const motions = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("body *")]
      .flatMap((element) => [null, "::before", "::after"].map((part) => getComputedStyle(element, part)))
      .filter((style) => style.animationName !== "none" || Number.parseFloat(style.transitionDuration) > 0)
      .map((style) => `${style.animationName} ${style.transitionProperty}`),
  );

for (const language of ["he", "en"]) {
  test(`axe finds no serious fault in a form's views, a closed form and the home page (${language})`, async ({
    page,
    sharedApp,
  }) => {
    test.slow();
    await sharedApp.open(page, `/forms/ORDERS?lang=${language}`);
    await expect(currentRow(grid(page, 1))).toBeVisible();
    await check(page, "list");
    await press(page, "F11");
    await check(page, "query");
    await press(page, "Escape", "F4");
    await expect(page.getByRole("textbox").first()).toBeFocused();
    await check(page, "record");
    await searchFor(page, "FNCTRANS");
    await expect(page.getByText("Limited Access/API Forms")).toBeVisible();
    await check(page, "closed form");
    await page.locator("header a[href='/home']").click();
    await expect(page.getByRole("main").getByRole("figure")).toHaveCount(4, { timeout: 60_000 });
    await check(page, "home");
  });

  test(`axe finds no serious fault in editing and in an agent's proposal (${language})`, async ({
    page,
    startApp,
    connectAgent,
  }) => {
    test.slow();
    const app = await startApp({ env: { SHOWROOM_TOKEN_SALES: TOKEN } });
    const agent = await connectAgent(app, { token: TOKEN });
    const { name, line } = await draftOrder(agent);
    await openOrder(page, app, name, language);
    await agent.call("update_record", { ...line, values: { TQUANT: 120 }, dry_run: false });
    await expect(grid(page, 1).getByRole("button", { name: /^(Approve|אישור)$/ })).toBeVisible();
    await check(page, "proposal");

    await goDown(page);
    await press(page, "Control+Enter", "F6");
    await expect(page.getByRole("option").first()).toBeVisible();
    await check(page, "choose list");
    await press(page, "Escape");
    await expect(grid(page, 1)).toBeFocused();
    await page.keyboard.type("NOSUCH");
    await tabTo(page, "DUEDATE", 1);
    await press(page, "F6");
    await expect(page.getByRole("dialog").getByRole("grid")).toBeVisible();
    await check(page, "calendar");
    await press(page, "Enter");
    await expect(grid(page, 1)).toBeFocused();
    await press(page, "Control+KeyS");
    await expect(page.getByRole("dialog")).toContainText("NOSUCH");
    await check(page, "refusal");
  });

  test(`axe finds no serious fault in the pages of the Tools menu (${language})`, async ({ page, sharedApp }) => {
    test.slow();
    await sharedApp.open(page, "/home");
    const tools = page.locator("main section", { has: page.locator("a[href='/demo']") }).getByRole("link");
    await expect(tools.first()).toHaveAttribute("href", "/clients");
    for (const href of await tools.evaluateAll((links) => links.map((link) => link.getAttribute("href")))) {
      await sharedApp.open(page, `${href}?lang=${language}`);
      await expect(page.getByRole("main").getByRole("heading").first()).toBeVisible();
      await expectOpened(page);
      await expect(page.getByRole("main").getByText(/^(Loading|בטעינה)…$/)).toHaveCount(0);
      await check(page, href);
    }
  });
}

test("nothing moves for a person who asks for reduced motion", async ({ page, app, agent }) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await expect(page.locator("[data-stream]")).toHaveAttribute("data-stream", "live");
  await draftOrder(agent);
  await expect(callsOn(page)).toHaveCount(1);
  await expect(page.locator("[data-connector] path").first()).toBeAttached();
  expect(await motions(page)).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await motions(page)).not.toEqual([]);
});
