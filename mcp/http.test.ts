import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { startShowroom } from "@/testing/showroom";
import { orders, tradingCompany } from "@/testing/trading-company";
import { TOOLS } from "./tools";

const start = (options = {}, quirks = {}) => startShowroom({ company: tradingCompany(orders(3)), quirks }, options);

test("a token names its holder, and a wrong or revoked one is 401", async () => {
  const { connect, services } = await start({ env: { SHOWROOM_TOKEN_READER: "from-settings" } });
  const token = services.tokens.make("Dana", "reader");
  await (await connect(token.secret)).call("count_records", { form: "ORDERS" });
  await (await connect("from-settings")).call("count_records", { form: "ORDERS" });
  expect(services.activity.page().calls.map(({ holder }) => holder)).toEqual(["Dana", "reader"]);
  expect(services.clients.list()).toContainEqual(
    expect.objectContaining({ holder: "Dana", client: "Test agent", calls: 1 }),
  );

  services.tokens.revoke(token.id);
  for (const secret of [token.secret, "wrong", "operator"])
    await expect(connect(secret)).rejects.toMatchObject({ code: 401 });
});

test("without the first-try exception, a client needs a token", async () => {
  const { connect, services } = await start();
  services.access.open = false;
  await expect(connect()).rejects.toMatchObject({ code: 401 });
});

test("tools and prompts are listed while the schema is still loading", async () => {
  const { connect, services } = await start({}, { metadataDelayMs: 600_000 });
  const { client } = await connect();
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("get_record");
  expect(client.getInstructions()).toContain("Masav");
  const prompt = await client.getPrompt({ name: "customer_status", arguments: { customer: "גליל" } });
  expect(prompt.messages[0].content.text).toContain("גליל");
  expect(services.catalog.status().loaded).toBeUndefined();
});

test("a client of the 2026-07-28 revision gets the same tools", async () => {
  const { url, fetch, services } = await start();
  const client = new Client({ name: "Modern", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await client.connect(new StreamableHTTPClientTransport(url, { fetch }));
  await client.listTools();
  const { structuredContent } = await client.callTool({ name: "count_records", arguments: { form: "ORDERS" } });
  expect(structuredContent).toMatchObject({ count: 3, exact: true, source: { simulated: true } });
  expect(services.activity.page().calls[0].client).toBe("Modern");
});

test("a tool that does not exist is refused, and logged", async () => {
  const { connect, services } = await start();
  expect((await (await connect()).fail("delete_record", {})).kind).toBe("not_allowed");
  expect(services.activity.page().calls[0]).toMatchObject({ tool: "delete_record", status: "refused" });
});

test("input schemas keep to what every model provider accepts", () => {
  function check(node) {
    expect(typeof node.type).toBe("string");
    for (const [name, property] of Object.entries(node.properties ?? {})) {
      expect(name).toMatch(/^\w{1,64}$/);
      check(property);
    }
    // Gemini refuses an object that declares nothing, and Copilot Studio a number as exclusiveMinimum.
    if (node.type === "object") expect(Object.keys(node.properties)).not.toEqual([]);
    expect(node).not.toHaveProperty("exclusiveMinimum");
    if (node.type === "array") check(node.items);
  }
  for (const { listing } of TOOLS) {
    expect(listing.inputSchema).toMatchObject({ type: "object", additionalProperties: false });
    expect(JSON.stringify(listing.inputSchema)).not.toMatch(/"(\$ref|anyOf|oneOf|allOf)"/);
    // Copilot Studio leaves out a tool that has a reference in either schema.
    expect(JSON.stringify(listing.outputSchema)).not.toContain('"$ref"');
    check(listing.inputSchema);
  }
});
