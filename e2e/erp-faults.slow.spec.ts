import type { Page } from "@playwright/test";
import { FRESH_MS } from "@/lib/core/records/search";
import { tabTo } from "./support/editing";
import { FAULTS, test, tryAgain } from "./support/faulty-erp";
import { expectStream } from "./support/screen";
import { currentRow, grid, press, ready } from "./support/screens";
import { expect } from "./support/test";

test.use({ actionTimeout: 60_000 });

// A click is given 40 seconds, so a hang takes that long to tell.
const patiently = expect.configure({ timeout: 120_000 });

const click = (page: Page, name: string) => page.getByRole("main").getByRole("button", { name }).first().click();
const search = (page: Page, text: string) => page.getByRole("dialog").locator("input").fill(text);
const question = (page: Page) => page.getByRole("region", { name: "How many vendors do we have?" });

const content = (page: Page) => page.locator("main, [role=dialog]").last();
const busy = (page: Page) => page.locator("main section[aria-busy=true]");

async function figuresRead(page: Page) {
  await patiently(page.getByRole("region", { name: "Customer debts by age" }).getByRole("figure")).toBeVisible();
  await patiently(busy(page)).toHaveCount(0);
}

interface Screen {
  path: string;
  /** While Priority still works. */
  prepare(page: Page): Promise<unknown>;
  /** Makes it need Priority. */
  act(page: Page, turn: number): Promise<unknown>;
  /** As a person would, with no reload. It ends when the screen shows Priority's data. */
  recover(page: Page): Promise<unknown>;
}

let namesReadAt = Number.NEGATIVE_INFINITY;

const SCREENS: Record<string, Screen> = {
  form: {
    path: "/forms/AGENTS?lang=en",
    prepare: ready,
    act: (page) => click(page, "Refresh"),
    recover: (page) => tryAgain(page).then(() => expect(currentRow(grid(page))).toBeVisible()),
  },
  subform: {
    path: "/forms/ORDERS?lang=en&q.CUSTNAME=10023",
    prepare: (page) => ready(page).then(() => expect(currentRow(grid(page, 1))).toBeVisible()),
    act: (page) => grid(page).press("ArrowDown"),
    recover: (page) => tryAgain(page).then(() => expect(currentRow(grid(page, 1))).toBeVisible()),
  },
  "choose list": {
    path: "/forms/ORDERS?lang=en&q.CUSTNAME=10023",
    prepare: async (page) => {
      await SCREENS.subform.prepare(page);
      await tabTo(page, "CUSTNAME");
      await press(page, "Control+F6");
      await expect(page.getByRole("option").first()).toBeVisible();
    },
    // The server answers from the names that it keeps, unless none matches and they are no longer fresh.
    async act(page, turn) {
      await page.waitForTimeout(Math.max(namesReadAt + FRESH_MS - performance.now(), 0));
      await search(page, `zqxjzqxj${turn}`);
    },
    async recover(page) {
      await tryAgain(page);
      await expect(page.getByRole("dialog")).toContainText("Nothing matches.");
      namesReadAt = performance.now();
      await search(page, "10021");
      await expect(page.getByRole("option").first()).toContainText("10021");
    },
  },
  export: {
    path: "/forms/AGENTS?lang=en",
    prepare: ready,
    act: (page) => click(page, "Export to Excel"),
    recover: (page) => Promise.all([page.waitForEvent("download"), click(page, "Export to Excel")]),
  },
  figures: {
    path: "/home?lang=en",
    prepare: (page) => click(page, "Load the figures").then(() => figuresRead(page)),
    act: (page) => click(page, "Refresh"),
    async recover(page) {
      await patiently(busy(page)).toHaveCount(0);
      await click(page, "Refresh");
      await figuresRead(page);
    },
  },
  workbench: {
    path: "/workbench?lang=en",
    prepare: (page) => expect(question(page)).toBeVisible(),
    act: (page) => question(page).getByRole("button").first().click(),
    async recover(page) {
      await question(page).getByRole("button").first().click();
      await expect(question(page)).toContainText(/Exact.*2,347 vendors/);
    },
  },
};

test("every screen says what is wrong with Priority, and works again once it is back", async ({
  line,
  start,
  browser,
}) => {
  test.setTimeout(900_000);
  const app = await start();
  const open = await Promise.all(
    Object.entries(SCREENS).map(async ([name, screen]) => ({ name, screen, page: await browser.newPage() })),
  );
  for (const { screen, page } of open) {
    await app.open(page, screen.path);
    await expectStream(page, "live");
    // The workbench's calls would take every page to their rows.
    await page.getByText("Follow the agent").click();
    if (screen.path.startsWith("/forms")) await grid(page).focus();
    await screen.prepare(page);
  }
  for (const [turn, [fault, words]] of FAULTS.entries()) {
    line.fail(fault);
    await Promise.all(
      open.map(async ({ name, screen, page }) => {
        await screen.act(page, turn);
        await patiently(content(page), `${name}, when Priority ${fault}`).toContainText(words);
      }),
    );
    // Ends the requests that still hang.
    line.fail("goes away");
    await line.mend();
    await Promise.all(
      open.map(async ({ name, screen, page }) => {
        await screen.recover(page);
        await patiently(content(page), `${name}, after Priority ${fault}`).not.toContainText(words);
      }),
    );
  }
  await Promise.all(open.map(({ page }) => page.close()));
  expect(app.output()).not.toMatch(/Error|MaxListeners/);
});
