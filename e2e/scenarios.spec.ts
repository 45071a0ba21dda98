import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { runCommand } from "./support/command";
import { callsOn, expectStream } from "./support/screen";
import { expect, test } from "./support/test";

test.use({ reuseApp: true });

const PROFILES = join(import.meta.dirname, "../demos/profiles");
const FAILING = `version: 1
title: Wrong count
steps:
  - call: count_records
    with: { form: CURRENCIES }
    expect: { count: 0 }
`;

// React Aria announces a pending button through logs of its own, which have no name.
const logOn = (page: Page) => page.getByRole("log", { name: /./ });
const barOn = (page: Page) => page.locator("[data-player]");
const cardOn = (page: Page, name: string) => page.getByRole("main").getByRole("article", { name });

async function openGallery(app, page: Page, language = "en") {
  await app.open(page, `/demo?lang=${language}`);
  await expectStream(page, "live");
}

test("a clicker steps through a scenario, which a viewer sees in their own language", async ({
  app,
  page,
  browser,
}) => {
  const viewer = await browser.newPage();
  await viewer.goto(`${app.origin}/demo?lang=en`);
  await expectStream(viewer, "live");
  await expect(cardOn(viewer, "How many, really?")).toBeVisible();
  await expect(viewer.getByRole("button", { name: "Play" })).toHaveCount(0);

  await openGallery(app, page, "he");
  await cardOn(page, "כמה יש לנו, באמת?").getByRole("button", { name: "צעד אחר צעד" }).click();
  await expect(page).toHaveURL(/\/forms\/SUPPLIERS/);
  await expect(barOn(page)).toContainText("תרחיש");

  await page.keyboard.press("PageDown");
  await expect(logOn(page)).toContainText("כמה ספקים יש לנו?");
  await expect(page.locator("[data-caption]")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("[data-caption]")).toContainText("2,000");
  await expect(viewer.locator("[data-caption]")).toContainText("answers at once: 2,000");
  await expect(barOn(viewer).getByRole("button")).toHaveCount(0);

  await barOn(page).getByRole("button", { name: "מעבר לשליטה ידנית" }).click();
  await expect(barOn(viewer)).toHaveCount(0);
  await expect(callsOn(page)).toHaveCount(0);
  await viewer.close();
});

test("an order waits for approval, and New meeting takes it away without dropping an agent", async ({
  app,
  page,
  agent,
}) => {
  const orders = async () => (await agent.call("count_records", { form: "ORDERS" })).count;
  const before = await orders();
  await openGallery(app, page);
  await cardOn(page, "From a message to an order").getByRole("button", { name: "Play" }).click();
  await barOn(page).getByRole("button", { name: "Speed" }).click();
  await page.getByRole("menuitemradio", { name: "4×" }).click();

  await expect(barOn(page)).toHaveAttribute("data-player", "waiting", { timeout: 60_000 });
  const approve = logOn(page).getByRole("button", { name: "Approve" });
  await expect(approve).toBeInViewport({ ratio: 1 });
  await approve.click();
  await expect(barOn(page)).toHaveAttribute("data-player", "passed", { timeout: 60_000 });
  await expect(logOn(page)).toContainText("is open for Galil Tools");
  await expect(page.locator("[data-touched=written]").first()).toContainText(/#\w{6}/);
  expect(await orders()).toBe(before + 1);

  await openGallery(app, page);
  await page.getByRole("button", { name: "New meeting" }).click();
  await page.getByRole("button", { name: "Start a new meeting" }).click();
  await expect(page.getByRole("link", { name: "Play a scenario" })).toBeVisible();
  await expect(callsOn(page)).toHaveCount(0);
  expect(await orders()).toBe(before);
  await expect(callsOn(page)).toHaveCount(1);

  await page.getByRole("button", { name: "Check now" }).click();
  await expect(page.locator("[data-check=erp]")).toHaveAttribute("data-state", "ready");
  await expect(page.locator("[data-check=agent]")).toContainText("Test agent");
  await expect(page.locator("[data-check=model]")).toHaveAttribute("data-state", "off");
});

test("the gallery bars what a profile cannot play, and a scenario that fails says why", async ({ startApp, page }) => {
  const app = await startApp({ args: ["--profile", join(PROFILES, "harbor-supply.yaml")] });
  mkdirSync(join(app.dataDir, "scenarios"));
  writeFileSync(join(app.dataDir, "scenarios/own.yaml"), FAILING.replace("CURRENCIES", "LOGPART"));
  await openGallery(app, page);
  const morning = cardOn(page, "The morning briefing");
  await expect(morning).toContainText("Needs the form ORDERS");
  await expect(morning.getByRole("button", { name: "Play" })).toBeDisabled();

  await cardOn(page, "Wrong count").getByRole("button", { name: "Play" }).click();
  await expect(barOn(page)).toHaveAttribute("data-player", "failed");
  await expect(page.getByRole("main")).toContainText("Step 1: count should be 0");
});

test("play passes with a shipped name, and fails when an expectation does", { tag: "@slow" }, async () => {
  const passed = await runCommand(["play", "how-many", "--lang", "he", "--json"]);
  expect(passed.code, passed.stderr).toBe(0);
  const { status, transcript } = JSON.parse(passed.stdout);
  expect([status, transcript[0].text]).toEqual(["passed", "כמה ספקים יש לנו?"]);

  const file = test.info().outputPath("wrong.yaml");
  writeFileSync(file, FAILING);
  const failed = await runCommand(["play", file]);
  expect(failed.code).toBe(1);
  expect(failed.stderr).toContain("Step 1: count should be 0, but is 4");
});
