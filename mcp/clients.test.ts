import { expect, test } from "vitest";
import { CUSTOMER, startWriting } from "@/testing/writing";

const BOTH = "application/json, text/event-stream";
const GALIL = { field: "CUSTNAME", op: "eq", value: "10023" };
const ONE = { form: "CUSTOMERS", where: [GALIL] };

/** How each client is documented or reported to open a session and to call a tool. None of the four programs is run. */
const CLIENTS = {
  "claude.ai": {
    initialize: { protocolVersion: "2025-11-25", clientInfo: { name: "Anthropic/ClaudeAI", version: "1.0.0" } },
    call: { arguments: { form: "CUSTOMERS", where: JSON.stringify([GALIL]), limit: "5", fields: '["CUSTDES"]' } },
  },
  ChatGPT: {
    initialize: { protocolVersion: "2025-03-26", clientInfo: { name: "openai-mcp", version: "1.0.0" } },
    isSessionless: true,
    call: {
      _meta: { "openai/locale": "he-IL", "openai/subject": "v1/someone", "openai/userLocation": { country: "IL" } },
      arguments: {
        form: "CUSTOMERS",
        parents: [],
        where: [
          { ...GALIL, values: null },
          { field: "CUSTNAME", op: "in", value: "", values: ["10023"] },
        ],
        any_of: [],
        cursor: "",
        fields: [],
        order_by: [{ field: "CUSTDES", direction: null }],
        subforms: null,
        limit: null,
      },
    },
  },
  "Copilot Studio": {
    initialize: { protocolVersion: "2024-11-05", clientInfo: { name: "mcs", version: "1.0.0", agentName: "Sales" } },
    accept: "application/json",
    toId: String,
    call: { arguments: { ...ONE, where: [JSON.stringify(GALIL)], limit: "5", order_by: "" } },
  },
  n8n: {
    initialize: {
      protocolVersion: "2025-06-18",
      clientInfo: { name: "@n8n/n8n-nodes-langchain.mcpClientTool", version: "1.2" },
    },
    call: {
      arguments: {
        ...ONE,
        toolCallId: "call_1",
        tool: "query_records",
        sessionId: "s",
        action: "sendMessage",
        chatInput: "hi",
      },
    },
  },
};

test("each client connects, lists the tools and reads a row, sending what it is known to send", async () => {
  const { url, fetch, services } = await startWriting();
  for (const [name, { initialize, call, accept = BOTH, toId = Number, isSessionless }] of Object.entries(CLIENTS)) {
    const headers = {
      "content-type": "application/json",
      accept,
      authorization: `Bearer ${services.tokens.make(name, "reader").secret}`,
    };
    const post = (message) =>
      fetch(url, { method: "POST", headers, body: JSON.stringify({ jsonrpc: "2.0", ...message }) });
    async function ask(id, method, params) {
      const response = await post({ id: toId(id), method, params });
      if (id === 0 && !isSessionless) headers["mcp-session-id"] = response.headers.get("mcp-session-id");
      expect(accept, name).toContain(response.headers.get("content-type"));
      const answer = JSON.parse((await response.text()).replace(/^.*?data: /s, ""));
      expect(answer.id, name).toBe(toId(id));
      return answer.result;
    }
    const { protocolVersion } = await ask(0, "initialize", { capabilities: {}, ...initialize });
    expect(protocolVersion, name).toBe(initialize.protocolVersion);
    expect((await post({ method: "notifications/initialized" })).status, name).toBe(202);
    expect((await ask(1, "tools/list", {})).tools, name).toContainEqual(
      expect.objectContaining({ name: "query_records", annotations: expect.objectContaining({ readOnlyHint: true }) }),
    );
    const { content } = await ask(2, "tools/call", { name: "query_records", ...call });
    expect(JSON.parse(content[0].text), name).toMatchObject({ complete: true, rows: [{ CUSTNAME: "10023" }] });
  }

  for (const accept of ["*/*", "", "application/json; charset=utf-8"]) {
    const body = JSON.stringify([1, 2].map((id) => ({ jsonrpc: "2.0", id, method: "ping" })));
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", accept },
      body,
    });
    expect((await response.json()).map(({ id }) => id)).toEqual([1, 2]);
  }
});

test("a write's options may be retyped or filled in, but not its values, and a misspelt argument is refused", async () => {
  const { auto, received } = await startWriting();
  const change = { ...CUSTOMER, values: { PHONE: "03-5550000" }, request_id: "", expect: {} };
  for (const dry_run of ["true", "True"])
    expect((await auto.call("update_record", { ...change, dry_run })).status).toBe("dry_run");
  for (const wrong of [{ dry_run: "" }, { dry_run: null }, { dry_run: "no" }, { dry_run: false, dryrun: true }])
    expect((await auto.fail("update_record", { ...change, ...wrong })).kind).toBe("invalid_input");
  const order = { form: "ORDERS", values: { CUSTNAME: "10023" }, dry_run: "false" };
  const refusal = await auto.fail("create_record", {
    ...order,
    subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: "2" }] },
  });
  expect(refusal).toMatchObject({ kind: "invalid_input", message: expect.stringContaining("TQUANT") });
  expect(received()).toEqual([]);

  const cleared = await auto.call("update_record", { ...change, values: { PHONE: null }, dry_run: "false" });
  expect([cleared.status, received().length]).toEqual(["written", 1]);
  expect(
    (await auto.call("count_records", { form: "CUSTOMERS", where: [GALIL, { field: "PHONE", op: "eq", value: "" }] }))
      .count,
  ).toBe(1);
});

test("a filler is left out in each of its spellings, but not where a condition compares with it", async () => {
  const { auto } = await startWriting();
  const filled = { where: [{ ...GALIL, values: [""] }], fields: [""], cursor: "null", order_by: "null", limit: "null" };
  expect((await auto.call("query_records", { ...ONE, ...filled })).rows).toMatchObject([{ CUSTNAME: "10023" }]);
  for (const operand of [
    { op: "eq", value: "null" },
    { op: "in", values: [""] },
  ])
    expect((await auto.call("count_records", { ...ONE, where: [{ field: "CUSTNAME", ...operand }] })).count).toBe(0);
  expect((await auto.call("run_report", { name: "aging", params: { top: null } })).params).toEqual({});

  // Taken for an id, it would make each later write a repeat of the first.
  for (const PHONE of ["03-5550000", "03-5550001"]) {
    const change = { ...CUSTOMER, values: { PHONE }, request_id: "null", dry_run: false };
    expect((await auto.call("update_record", change)).record.PHONE).toBe(PHONE);
  }
});

test("a model that is held to the declared names gives a key and values as JSON text", async () => {
  const { auto } = await startWriting();
  const asJson = (value) => ({ as_json: JSON.stringify(value) });
  const change = {
    form: "CUSTOMERS",
    key: asJson(CUSTOMER.key),
    values: asJson({ PHONE: "03-5550000" }),
    dry_run: false,
  };
  expect((await auto.call("update_record", change)).record.PHONE).toBe("03-5550000");
  const twice = { ...change, values: { ...change.values, PHONE: "03-5550001" } };
  expect((await auto.fail("update_record", twice)).hint).toContain("once");
});

test("a full result is at most 35,000 characters, all told", async () => {
  const { auto } = await startWriting();
  const fields = (await auto.call("describe_form", { form: "ORDERS" })).fields.map(({ name }) => name);
  for (const [tool, input] of [
    ["query_records", { form: "ORDERS", limit: 500, fields }],
    ["query_records", { form: "ORDERS", limit: 500, subforms: ["ORDERITEMS", "ORDERSTEXT"] }],
    [
      "aggregate_records",
      {
        form: "ORDERS",
        group_by: ["ORDNAME", "CDES", "ORDERITEMS_SUBFORM.PDES"].map((field) => ({ field })),
        measures: [{ fn: "count" }],
      },
    ],
  ]) {
    const result = await auto.call(tool, input);
    expect(result.complete, tool).toBe(false);
    expect(JSON.stringify(result).length).toBeLessThanOrEqual(35_000);
  }
});
