import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import type { App } from "./support/app";
import { expect, test } from "./support/test";

const MEGABYTE = 2 ** 20;

/** Sends the start of a body and never its end, so an answer proves that the rest was not waited for. */
async function begin(app: App, path: string, headers: object, start = "{") {
  const sending = request(app.origin + path, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
  });
  sending.on("error", () => undefined).write(start);
  const [response] = await once(sending, "response");
  const { error } = await json(response);
  sending.destroy();
  return [response.statusCode, error.message];
}

test("a request that is too large is refused before it has all arrived", async ({ sharedApp: app }) => {
  const operator = { authorization: `Bearer ${new URL(app.link()).searchParams.get("key")}` };
  const refused = (limit: string) => [413, expect.stringContaining(`at most ${limit}`)];
  for (const path of ["/api/writes", "/api/replays"]) {
    expect(await begin(app, path, { ...operator, "content-length": 32 * MEGABYTE + 1 })).toEqual(refused("32 MB"));
    expect(await begin(app, path, operator)).toEqual(refused("32 MB"));
  }
  expect(await begin(app, "/api/mcp", { "content-length": 4 * MEGABYTE + 1 })).toEqual(refused("4 MB"));
  expect(await begin(app, "/api/mcp", {}, " ".repeat(4 * MEGABYTE + 1))).toEqual(refused("4 MB"));
  expect((await fetch(`${app.origin}/api/health?${"a".repeat(256 * 1024)}`)).status).toBe(431);
  expect((await fetch(`${app.origin}/api/health`)).status).toBe(200);
});

test("an upload is read up to its limit, and refused when nested too deep", async ({ sharedApp: app, page }) => {
  await page.request.get(app.link(), { maxRedirects: 0 });
  async function upload(text: string) {
    const response = await page.request.post(`${app.origin}/api/replays`, { data: Buffer.from(text) });
    return [response.status(), (await response.json()).error.message];
  }
  expect(await upload("x".padStart(32 * MEGABYTE))).toEqual([400, "The input is not JSON."]);
  expect(await upload("[".repeat(100_000) + "]".repeat(100_000))).toEqual([400, expect.stringContaining("64 levels")]);
});

test("a long Hebrew text pasted into a query is searched for, or refused by its length", async ({
  sharedApp,
  page,
}) => {
  await sharedApp.open(page, `/forms/CUSTOMERS?lang=en&q.CUSTDES=${"א".repeat(2000)}`);
  await expect(page.getByRole("main")).toContainText("No rows match the query.");
  await sharedApp.open(page, `/forms/CUSTOMERS?lang=en&q.CUSTDES=${"א".repeat(2001)}`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    /The request is not valid.*it has 2,001 characters, and at most 2,000 fit/,
  );
});
