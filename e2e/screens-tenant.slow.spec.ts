import { currentRow, grid, press, ready } from "./support/screens";
import { expect, test } from "./support/test";

const LOGIN = { PRIORITY_USER: "apidemo", PRIORITY_PASSWORD: "123" };

test("a closed form, an unknown one and an unknown page each say so, and show no grid", async ({ page, sharedApp }) => {
  await sharedApp.open(page, "/forms/FNCTRANS?lang=en");
  await expect(page.getByText("This form is closed to the API.")).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await sharedApp.open(page, "/forms/ORDERZ");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/There is no such form.*ORDERS/);
  await sharedApp.open(page, "/orders");
  await expect(page.getByText("There is no page at this address.")).toBeVisible();
});

test("a wrong password says what to check", async ({ page, startApp, startErp }) => {
  const { root } = await startErp();
  const app = await startApp({
    args: ["--url", root],
    env: { ...LOGIN, PRIORITY_PASSWORD: "wrong" },
    waitForSchema: false,
  });
  await app.open(page, "/forms/ORDERS?lang=en");
  await expect(page.getByText("Priority did not accept the login.")).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
});

test("shows progress while the schema is on its way", async ({ page, startApp, startErp }) => {
  const { root } = await startErp({ metadataDelayMs: 600_000 });
  const app = await startApp({ args: ["--url", root], env: LOGIN, waitForSchema: false });
  await app.open(page, "/?lang=en");
  await expect(page.getByRole("progressbar", { name: /Loading the form definitions/ })).toBeVisible();
});

test("tells a lost Priority from a lost app, and keeps the rows that it has", async ({ page, startApp, startErp }) => {
  const simulator = await startErp();
  const app = await startApp({ args: ["--url", simulator.root], env: LOGIN });
  await app.open(page, "/forms/AGENTS?lang=en");
  await ready(page);
  await simulator.close();
  await page.getByRole("button", { name: "Refresh" }).first().click();
  await expect(page.getByText("Priority is not answering.").first()).toBeVisible();
  await app.stop();
  await expect(page.getByText("The connection to Priority Showroom was lost.").first()).toBeVisible();
  await expect(currentRow(grid(page))).toBeVisible();
});

test("where calls are limited, it counts only when asked and reads a subform only where the cursor rests", async ({
  page,
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env: { PRIORITY_CALLS_PER_MINUTE: "100" } });
  const reads: string[] = [];
  page.on("request", (request) => /api\/(rows|count)/.test(request.url()) && reads.push(request.url()));
  await page.clock.install();
  await app.open(page, "/forms/ORDERS?lang=en");
  await expect(currentRow(grid(page, 1))).toBeVisible();
  await expect(page.getByText(/\d+ calls left this minute/)).toBeVisible();
  await expect(page.getByText("Row 1 of at least 100")).toBeVisible();

  await page.clock.pauseAt(Date.now() + 180_000);
  await expect(page.getByText(/Read \d+ minutes ago/)).toBeVisible();
  for (let row = 0; row < 8; row++) {
    await press(page, "ArrowDown");
    await page.clock.runFor(100);
  }
  await page.clock.resume();
  await expect(currentRow(grid(page, 1))).toBeVisible();
  expect(reads).toHaveLength(3);

  await page.getByRole("button", { name: "Count all" }).click();
  const { count } = await (await connectAgent(app)).call("count_records", { form: "ORDERS" });
  await expect(page.getByText(`Row 9 of ${count.toLocaleString("en")}`, { exact: true })).toBeVisible();
});

test("with half the forms closed and Hebrew labels only, a code is typed where its list is closed", async ({
  page,
  startApp,
  startErp,
}) => {
  const { root } = await startErp({ closedShare: 0.5, hebrewLabelsOnly: true });
  const app = await startApp({ args: ["--url", root, "--allow-writes"], env: LOGIN });
  await app.open(page, "/forms/ORDERS?lang=en");
  await ready(page);
  await expect(grid(page).getByRole("columnheader", { name: "Customer Number" })).toBeVisible();
  await press(page, "Control+Enter", "F6");
  await expect(page.getByRole("dialog")).toContainText("This form is closed to the API.");
  await page.keyboard.type("10023");
  await press(page, "Enter");
  await expect(grid(page)).toBeFocused();
  await press(page, "Control+KeyS");
  await expect(currentRow(grid(page))).toContainText(/10023.*גליל.*SO\d+/);
});

test("a slow form offers a query, which answers", async ({ page, startApp, startErp }) => {
  const { root } = await startErp({ unfilteredReadDelayMs: 600_000 });
  const app = await startApp({ args: ["--url", root], env: LOGIN });
  await app.open(page, "/home?lang=en");
  await expect(page.getByRole("button", { name: "Load the figures" })).toBeVisible();
  // Enter then opens the form at once, and must not also move its cursor to the second column.
  await press(page, "Control+KeyK");
  await page.keyboard.type("CUSTOMERS");
  await expect(page.getByRole("option").first()).toContainText("CUSTOMERS");
  await press(page, "Enter");
  await page.getByRole("status").getByRole("button", { name: "Query" }).click();
  await page.keyboard.type("10023");
  await press(page, "Enter");
  await expect(currentRow(grid(page))).toContainText("10023");
});
