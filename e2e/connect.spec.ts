import AxeBuilder from "@axe-core/playwright";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { agentOn } from "./support/agent";
import { expect, test } from "./support/test";

test("a token made on the page connects a client through the settings shown, until it is revoked", async ({
  app,
  page,
}) => {
  await app.open(page, "/forms/ORDERS?lang=en");
  await page.locator("[data-stream]").getByRole("link", { name: "Connect an agent" }).click();
  const tokens = page.getByRole("region", { name: "Tokens" });
  await tokens.getByLabel("Holder").fill("D".repeat(61));
  await page.keyboard.press("Enter");
  await expect(tokens).toContainText("it has 61 characters, and at most 60 fit");
  await tokens.getByLabel("Holder").fill("Dana <b>");
  await tokens.getByText("sales", { exact: true }).click();
  await tokens.getByRole("button", { name: "Make a token" }).dblclick();
  await page.getByRole("tab", { name: "Cursor" }).click();
  const settings = page.getByRole("tabpanel").locator("pre");
  await expect(settings).toContainText("Bearer");
  const { url, headers } = JSON.parse(await settings.innerText()).mcpServers["priority-showroom"];
  const code = await tokens.getByRole("table").locator("code").innerText();
  expect(headers.Authorization).toContain(`Bearer ${code}-`);

  const agent = await agentOn(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }), "Editor");
  await agent.call("find_forms", { query: "orders" });
  const connected = page.getByRole("table", { name: "Who is connected" }).getByRole("cell");
  await expect(connected).toHaveText(["Editor", "Dana <b>", "sales", "1", /\d\d:\d\d/]);
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);

  await tokens.getByRole("button", { name: "Revoke" }).click();
  await tokens.getByRole("button", { name: "Revoke for good" }).click();
  await expect(settings).not.toContainText("Bearer");
  await expect(connected).toHaveCount(0);
  await expect(agent.call("find_forms", { query: "orders" })).rejects.toThrow(/revoked/);
  await agent.client.close();
});

test("a viewer who is not signed in gets the address, and neither tokens nor the extension", async ({
  sharedApp,
  page,
}) => {
  await page.goto(`${sharedApp.origin}/connect?lang=en`);
  await expect(page.getByRole("tabpanel")).toContainText("sign in");
  await expect(page.getByRole("button", { name: "Make a token" })).toHaveCount(0);
  await page.getByRole("tab", { name: "Any other client" }).click();
  await expect(page.getByRole("tabpanel").locator("pre")).toHaveText(`${sharedApp.origin}/api/mcp`);
  const bundle = await page.request.get(`${sharedApp.origin}/api/bundle`, { params: { input: '{"role":"reader"}' } });
  expect(bundle.status()).toBe(403);
});
