import { expect, test } from "./support/test";

test("an address that is no page gets the app's own notice, and a loosely typed one leads to its page", async ({
  sharedApp,
  page,
}) => {
  await sharedApp.open(page, "/reports/?lang=en");
  await expect(page).toHaveURL(`${sharedApp.origin}/reports?lang=en`);
  expect((await page.goto(`${sharedApp.origin}/no/such/page`))?.status()).toBe(404);
  await page.getByRole("main").getByRole("link", { name: "Home" }).last().click();
  await expect(page).toHaveURL(/\/home$/);

  const ask = (path: string) => page.request.get(sharedApp.origin + path, { maxRedirects: 0 });
  expect((await ask("//elsewhere.example/")).headers().location).toBe("/elsewhere.example");
  expect((await ask("/forms/%E0%A4%A")).status()).toBe(400);
  expect((await ask("/_global-error")).status()).toBe(404);
});

test("the build's scripts are served for good, and none of its other files", async ({ sharedApp, request }) => {
  const html = await (await request.get(sharedApp.link())).text();
  const script = await request.get(sharedApp.origin + /\/_next\/static\/[^"]+\.js/.exec(html)?.[0]);
  expect(script.headers()).toMatchObject({
    "content-type": expect.stringContaining("javascript"),
    "cache-control": expect.stringContaining("immutable"),
  });
  expect((await request.get(`${sharedApp.origin}/icon.svg`)).headers()["content-type"]).toBe("image/svg+xml");
  for (const path of ["/_next/static/..%2FBUILD_ID", "/_next/static/chunks", "/_next/BUILD_ID", "/..%2Fpackage.json"])
    expect([403, 404], path).toContain((await request.get(sharedApp.origin + path)).status());
});

test("a page is the same for everyone, and learns whose it is from a script that no other site may load", async ({
  sharedApp,
  request,
}) => {
  const withoutNonce = async (path) =>
    (await (await request.get(sharedApp.origin + path)).text()).replaceAll(/ nonce="[\w-]+"/g, "");
  const { clientId } = await (await request.get(`${sharedApp.origin}/api/status`)).json();
  const page = await withoutNonce("/forms/ORDERS");
  expect(page).not.toContain(clientId);
  expect(await withoutNonce("/forms/CUSTOMERS?lang=en")).toBe(page);

  const visit = await request.get(`${sharedApp.origin}/showroom.js`);
  expect(await visit.text()).toContain(clientId);
  expect(visit.headers()).toMatchObject({ "cache-control": "no-store", "cross-origin-resource-policy": "same-origin" });
});

test("a page whose script was lost offers to load again", async ({ sharedApp, page }) => {
  await page.route("**/showroom.js", (route) => route.abort(), { times: 1 });
  await sharedApp.open(page, "/forms/AGENTS?lang=en");
  await expect(page.getByRole("alert").filter({ hasText: "טעינת הדף לא הושלמה" })).toBeVisible();
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.locator("[data-address]").first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
});

test("links with a query, followed at once over a slow line, load no page anew @slow", async ({ app, page }) => {
  await app.open(page, "/reports?lang=en");
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
  await page.route(/_rsc=/, (route) => setTimeout(() => route.continue().catch(() => {}), 400));
  const reports = page.getByRole("main").locator('a[href^="/reports?"]');
  for (const first of [0, 2, 0]) {
    const last = await reports.nth(first + 1).getAttribute("href");
    await reports.nth(first).dispatchEvent("click");
    await reports.nth(first + 1).dispatchEvent("click");
    await expect(page).toHaveURL(app.origin + last);
    await page.goBack();
  }
  await expect(reports.first()).toBeVisible();
  expect(loads).toEqual([]);
});
