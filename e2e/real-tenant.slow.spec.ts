import { readFile } from "node:fs/promises";
import { runCommand } from "./support/command";
import { cell, currentRow, grid, press, ready } from "./support/screens";
import { expect, test } from "./support/test";

const LOGIN = { PRIORITY_TOKEN: "apidemo", PRIORITY_CALLS_PER_MINUTE: "6000" };
const quirks = (...settings: string[]) => settings.flatMap((setting) => ["--quirk", setting]);

test("a tenant with no schema and slow documents opens on recent orders, and is then checked", async ({
  page,
  startApp,
  startSimulator,
}) => {
  const { link } = await startSimulator(
    quirks(
      "metadataFault=error",
      "unfilteredDocumentsDelayMs=85000",
      "withheldColumns=TOTPRICE",
      "internalNumbers=refused",
    ),
  );
  const app = await startApp({ args: ["--url", link], env: LOGIN });
  await app.open(page, "/forms/ORDERS?lang=en");
  await expect(page.getByRole("gridcell", { name: /^SO\d+$/ }).first()).toBeVisible();
  for (const text of ["Showing the last 30 days.", "Priority withholds Final Price", "only the usual forms"])
    await expect(page.getByText(text)).toBeVisible();
  await page.getByRole("button", { name: "Show earlier" }).click();
  await expect(page.getByText("Showing the last year.")).toBeVisible();

  const oldest = await page.request.get(`${app.origin}/api/rows`, {
    params: { input: JSON.stringify({ form: "ORDERS", limit: 1 }) },
  });
  const { ORDNAME } = (await oldest.json()).rows[0];
  await app.open(page, "/forms/DOCUMENTS_N?lang=en");
  await ready(page);
  await cell(currentRow(grid(page)), "ORDNAME").click();
  await press(page, "F11", "F6");
  await expect(page.getByText("From the last 30 days.")).toBeVisible();
  await expect(page.getByRole("option").first()).not.toContainText(ORDNAME);
  await page.keyboard.type(ORDNAME.toLowerCase());
  await expect(page.getByRole("option")).toHaveText([new RegExp(ORDNAME)]);
  await press(page, "Escape", "Escape");

  await page.getByRole("button", { name: "Check now" }).click();
  await expect(page.getByRole("heading", { name: "Reading documents with no filter is quick: no" })).toBeVisible({
    timeout: 90_000,
  });
  await expect(page.getByRole("heading", { name: "Many reads in one call: yes" })).toBeVisible();
});

test("a first start names the step that failed, on the screen and in the terminal", async ({
  page,
  startApp,
  startSimulator,
}) => {
  const { link } = await startSimulator();
  const app = await startApp({ args: ["--url", link], env: { PRIORITY_TOKEN: "wrong" }, waitForSchema: false });
  await app.open(page, "/?lang=en");
  await expect(page.getByRole("list", { name: "Connecting to Priority" }).getByRole("listitem")).toHaveText([
    "Reaching the server: done",
    /^Logging in: failed.*personal access token/,
    "Reading the form definitions",
  ]);
  expect(app.output()).toContain("Logging in: failed");
});

test("doctor writes only with both flags, and says first what that leaves", async ({ startSimulator }, info) => {
  const { link } = await startSimulator();
  const file = info.outputPath("findings.json");
  const args = ["doctor", "--write", "--report", file, "--url", link, "--data-dir", info.outputDir];
  expect(await runCommand(args, LOGIN)).toMatchObject({ code: 1, stderr: expect.stringContaining("--allow-writes") });
  const { code, stdout, stderr } = await runCommand([...args, "--allow-writes"], LOGIN);
  expect([code, stderr]).toEqual([0, expect.stringContaining("6 paid transactions")]);
  expect(stdout).toMatch(/Left behind: the customer TEST-\w+ and the order SO/);
  const saved = await readFile(file, "utf8");
  expect(Object.values(JSON.parse(saved).writes)).toEqual([true, true, true, true, true]);
  expect(saved).not.toMatch(/TEST-|SO\d|127\.0|apidemo/);
});
