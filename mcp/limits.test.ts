import { expect, test } from "vitest";
import { CUSTOMER, startWriting } from "@/testing/writing";

const times = (count, item) => Array(count).fill(item);
const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
const CONDITION = { field: "CUSTNAME", op: "eq", value: "10023" };
const CUSTOMERS = { form: "CUSTOMERS" };
const GROUPS = "CUSTNAME CUSTDES ECUSTDES PHONE EMAIL ADDRESS STATE ZIP AGENTCODE PAYCODE CODE".split(" ");
const COUNT = { fn: "count" };

const LIMITS = [
  ["where", 100, "count_records", (n) => ({ ...CUSTOMERS, where: times(n, CONDITION) })],
  ["any_of", 100, "count_records", (n) => ({ ...CUSTOMERS, any_of: times(n, CONDITION) })],
  [
    "values",
    1000,
    "count_records",
    (n) => ({ ...CUSTOMERS, where: [{ field: "CUSTNAME", op: "in", values: times(n, "1") }] }),
  ],
  ["value", 2000, "count_records", (n) => ({ ...CUSTOMERS, where: [{ ...CONDITION, value: "א".repeat(n) }] })],
  ["limit", 500, "query_records", (n) => ({ ...CUSTOMERS, limit: n })],
  ["fields", 1000, "query_records", (n) => ({ ...CUSTOMERS, fields: times(n, "CUSTDES") })],
  ["order_by", 10, "query_records", (n) => ({ ...CUSTOMERS, order_by: times(n, { field: "CUSTDES" }) })],
  ["subforms", 10, "query_records", (n) => ({ form: "ORDERS", limit: 1, subforms: times(n, "ORDERITEMS") })],
  [
    "group_by",
    10,
    "aggregate_records",
    (n) => ({ ...CUSTOMERS, group_by: GROUPS.slice(0, n).map((field) => ({ field })), measures: [COUNT] }),
  ],
  ["measures", 20, "aggregate_records", (n) => ({ ...CUSTOMERS, measures: times(n, COUNT) })],
  [
    "subforms",
    500,
    "create_record",
    (n) => ({
      form: "ORDERS",
      values: { CUSTNAME: "10023" },
      subforms: { ORDERITEMS: times(n, { PARTNAME: "P-100", TQUANT: 1, PRICE: 15 }) },
      dry_run: true,
    }),
  ],
];

test("each list is taken up to its limit, and one more is refused by name with no request to the ERP", async () => {
  const { auto, requestsDuring } = await startWriting();
  for (const [name, most, tool, inputOf] of LIMITS) {
    await auto.call(tool, inputOf(most));
    const requests = await requestsDuring(async () => {
      const message = expect.stringMatching(`${name}.*${most}`);
      expect(await auto.fail(tool, inputOf(most + 1))).toMatchObject({ kind: "invalid_input", message });
    });
    expect(requests).toEqual([]);
  }
  const { message } = await auto.fail("count_records", { ...CUSTOMERS, parents: times(13, CUSTOMER) });
  expect(message).toMatch(/parents.*12/);
});

test("JSON nested too deep is refused, also inside a string", async () => {
  const { auto, url, fetch } = await startWriting();
  const post = (depth) =>
    fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"find_forms","arguments":{"query":${nested(depth - 3)}}}}`,
    });
  expect(await (await post(64)).text()).toContain("expected string");
  for (const depth of [65, 1_000_000]) {
    const response = await post(depth);
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringContaining("64 levels"),
    ]);
  }
  const values = `{"PHONE":${nested(100_000)}}`;
  expect((await auto.fail("update_record", { ...CUSTOMER, values, dry_run: false })).message).toContain("64 levels");
});

test("an agent's file is taken while its request fits, and a larger one is refused whole", async () => {
  const { auto, received } = await startWriting();
  const [{ ORDNAME }] = (
    await auto.call("query_records", {
      form: "ORDERS",
      where: [CONDITION, { field: "ORDSTATUSDES", op: "eq", value: "טיוטא" }],
    })
  ).rows;
  const attach = (bytes) =>
    auto.call("create_record", {
      parents: [{ form: "ORDERS", key: { ORDNAME } }],
      form: "EXTFILES",
      values: { EXTFILEDES: "Plan", EXTFILENAME: `data:text/plain;base64,${Buffer.alloc(bytes).toString("base64")}` },
      dry_run: false,
    });
  expect((await attach(3_000_000)).status).toBe("written");
  await expect(attach(3 * 2 ** 20)).rejects.toThrow("at most 4 MB");
  expect(received()).toHaveLength(1);
});

test("an error does not repeat a huge name", async () => {
  const { auto } = await startWriting();
  const huge = "A".repeat(1_000_000);
  for (const [tool, input] of [
    [huge, {}],
    ["get_record", { ...CUSTOMER, fields: [huge] }],
    ["get_record", { ...CUSTOMER, key: { [huge]: 1 } }],
    ["get_record", { ...CUSTOMER, [huge]: 1 }],
    ["update_record", { ...CUSTOMER, values: { [huge]: 1 }, dry_run: true }],
  ])
    expect(JSON.stringify(await auto.fail(tool, input)).length).toBeLessThan(5000);
});
