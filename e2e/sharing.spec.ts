import { request as httpRequest } from "node:http";
import { runCommand } from "./support/command";
import { expect, test } from "./support/test";

const PASSWORD = "סיסמה 7&=";
const SHARED = { args: ["--public-url", "https://demo.example"], env: { SHOWROOM_PASSWORD: PASSWORD } };

/** `fetch` cannot set the Host header, as a tunnel does. The request goes to the app on loopback. */
function statusOf(url: string, headers: Record<string, string>) {
  return new Promise((resolve, reject) => {
    httpRequest(url, { headers }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

test("sharing without a password is refused in one line", async () => {
  for (const flags of [
    ["--host", "0.0.0.0"],
    ["--public-url", "https://demo.example"],
  ]) {
    const { code, stderr } = await runCommand(["--no-open", ...flags]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^[^\n]*SHOWROOM_PASSWORD[^\n]*\n$/);
  }
});

test("an app that was not started for sharing refuses a tunnel", async ({ sharedApp: { origin } }) => {
  expect(await statusOf(`${origin}/api/status`, {})).toBe(200);
  expect(await statusOf(`${origin}/api/status`, { "x-forwarded-for": "192.0.2.1" })).toBe(403);
  expect(await statusOf(`${origin}/api/status`, { host: "demo.example" })).toBe(403);
});

test("a client signs in with the password and lands where the link led, and guessing is stopped", async ({
  startApp,
  page,
}) => {
  const app = await startApp(SHARED);
  expect(await statusOf(`${app.origin}/api/status`, { host: "demo.example" })).toBe(401);
  await page.goto(`${app.origin}/forms/CUSTOMERS?lang=en`);
  await page.getByLabel("Password").fill("wrong");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("not the password");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("columnheader", { name: "Customer Name" }).first()).toBeVisible();

  const guess = async (password: string) =>
    (
      await fetch(`${app.origin}/login`, {
        method: "POST",
        body: new URLSearchParams({ password }),
        redirect: "manual",
      })
    ).status;
  // The good sign-in has cleared the first wrong one.
  for (const wrong of ["a", "b", "c", "d", "e"]) expect(await guess(wrong)).toBe(401);
  expect(await guess(PASSWORD)).toBe(429);
});

test("an audience watches without acting until its link is ended, and MCP needs a token", async ({
  startApp,
  connectAgent,
  page,
  browser,
}) => {
  const app = await startApp(SHARED);
  await expect(connectAgent(app)).rejects.toMatchObject({ code: 401 });
  await app.open(page, "/connect?lang=en");
  await page.getByRole("button", { name: "Make a view-only link" }).click();
  const link = await page.getByText(/^https:\/\/demo\.example\/\?key=/).innerText();

  const audience = await (await browser.newContext()).newPage();
  await audience.goto(link.replace("https://demo.example", app.origin));
  await expect(audience.locator("[data-address]").first()).toBeVisible();
  const data = { holder: "Dana", role: "reader" };
  expect((await audience.request.post(`${app.origin}/api/tokens`, { data })).status()).toBe(403);
  expect(await (await audience.request.get(`${app.origin}/api/connect`)).text()).not.toContain("key=");

  const { secret } = await (await page.request.post(`${app.origin}/api/tokens`, { data })).json();
  const listed = await fetch(`${app.origin}/api/mcp/${secret}`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });
  expect(await listed.text()).toContain("query_records");
  expect(app.output()).not.toContain(secret);

  await expect(audience.locator("[data-stream]")).toHaveAttribute("data-stream", "live");
  await page.getByRole("button", { name: "Stop sharing" }).dblclick({ delay: 100 });
  await expect(audience.locator("[data-stream]")).toHaveAttribute("data-stream", "lost");
  await (await connectAgent(app, { token: secret })).call("find_forms", { query: "after the end" });
  await expect(page.getByRole("log", { name: "calls" })).toContainText("after the end");
  await expect(audience.getByText("after the end")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Make a view-only link" })).toBeVisible();
  await expect.poll(async () => (await audience.request.get(`${app.origin}/api/status`)).status()).toBe(401);
  await audience.context().close();
});

test("pages carry a content security policy, break none of it, and load nothing from elsewhere", async ({
  sharedApp,
  page,
}) => {
  const faults: string[] = [];
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(sharedApp.origin) || faults.push(request.url()));
  const response = await page.goto(`${sharedApp.origin}/forms/ORDERS`);
  await expect(page.locator("[data-address]").first()).toBeVisible();
  expect(response?.headers()["content-security-policy"]).toMatch(/script-src 'self' 'nonce-[\w-]+';/);
  expect(faults).toEqual([]);
});
