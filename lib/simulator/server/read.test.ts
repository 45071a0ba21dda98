import { describe, expect, test } from "vitest";
import { serve } from "@/testing/raw-odata";

describe("rows", () => {
  test("come with every column, decimals with a point and dates with their offset", async () => {
    const { get, simulator } = await serve();
    expect((await get("ORDERS('SO2')")).text).toBe(
      `{"@odata.context":"${simulator.root}/$metadata#ORDERS/$entity","ORDNAME":"SO2","CUSTNAME":"C1",` +
        `"CURDATE":"2026-05-01T00:00:00+03:00","STATDES":null,"BOOLCLOSED":null,"TOTPRICE":12.00,"ORD":2}`,
    );
    expect((await get("ORDERS('SO1')")).json().CURDATE).toBe("2026-01-15T00:00:00+02:00");
    expect((await get("ORDERS('SO3')")).json()).toMatchObject({ CURDATE: null, TOTPRICE: 0 });
  });

  test.each(["A*1", "O'Neil #1 (x), y=1", "1/2", "צינור"])("are found by the key %s", async (key) => {
    const { get } = await serve({ wildcardEquals: true });
    expect((await get(`PARTS('${encodeURIComponent(key.replace("'", "''"))}')`)).json().PARTNAME).toBe(key);
  });

  test("are found by a key of text, date and decimal, in any order", async () => {
    const { get } = await serve();
    expect((await get("RATES(QUANT=1.5,CODE='%24',DAY=2026-05-01T00:00:00%2B03:00)")).json().CODE).toBe("$");
    expect((await get("RATES(QUANT=2,CODE='%24',DAY=2026-05-01T00:00:00%2B03:00)")).status).toBe(404);
  });

  test("are reached through subforms to any depth", async () => {
    const { get, column } = await serve();
    expect(await column("PARTNAME", "ORDERS('SO2')/ORDERITEMS_SUBFORM")).toEqual(["AB1", "A*1"]);
    expect((await get("ORDERS('SO2')/ORDERITEMS_SUBFORM(KLINE=1)/ORDERSTEXT_SUBFORM")).json().TEXT).toBe("דחוף");
    expect((await get("ORDERS('SO2')/UNDEFINED_SUBFORM")).json().value).toEqual([]);
  });

  test("are sorted with blanks first, then skipped and limited", async () => {
    const { column } = await serve();
    expect(await column("ORDNAME", "ORDERS?$orderby=CURDATE")).toEqual(["SO3", "SO1", "SO2"]);
    expect(await column("ORDNAME", "ORDERS?$orderby=CUSTNAME desc,ORD desc&$skip=1&$top=1")).toEqual(["SO3"]);
    expect(await column("ORDNAME", "ORDERS?$orderby=ORDNAME desc&$filter=ORDNAME lt 'SO3'")).toEqual(["SO2", "SO1"]);
  });

  test("are expanded with inner options", async () => {
    const { get } = await serve();
    const inner = "$select=KLINE;$filter=PARTNAME ne 'x;)';$top=1;$expand=ORDERSTEXT_SUBFORM($select=TEXT)";
    const order = (
      await get(`ORDERS('SO2')?$select=ORDNAME&$expand=ORDERITEMS_SUBFORM(${inner}),ORDERSTEXT_SUBFORM`)
    ).json();
    expect(order.ORDERITEMS_SUBFORM).toEqual([{ KLINE: 1, ORDERSTEXT_SUBFORM: { TEXT: "דחוף" } }]);
    expect(order.ORDERSTEXT_SUBFORM).toBeNull();
  });
});

test.each([
  ["BOOLCLOSED eq ''", ["SO2", "SO3"]],
  ["BOOLCLOSED ne ''", ["SO1"]],
  ["BOOLCLOSED ne 'Y'", ["SO2", "SO3"]],
  ["CURDATE eq null", ["SO3"]],
  ["CURDATE lt 2026-05-01T00:00:00%2B03:00", ["SO1"]],
  ["ORD eq 1 or CUSTNAME eq 'C1' and TOTPRICE gt 0", ["SO2", "SO1"]],
  ["(ORD eq 1 or CUSTNAME eq 'C1') and not (TOTPRICE ge 7.5)", ["SO3"]],
])("the filter %s keeps %j", async (filter, kept) => {
  const { column } = await serve();
  expect(await column("ORDNAME", `ORDERS?$filter=${filter}`)).toEqual(kept);
});

test.each([
  ["SECRET", 400, "לא ניתן להפעיל API למסך זה."],
  ["ORDERS('NOPE')", 404, "The specified entity was not found"],
  ["ORDERS(1)", 400, "needs a text value"],
  ["RATES('x')", 400, "The number of keys specified in the URI does not match"],
  ["ORDERS?$select=X", 400, "Could not find a property named 'X' on type 'Priority.OData.ORDERS'."],
  ["ORDERS?$top=-1", 400, "non-negative"],
  ["ORDERS?$filtr=1", 400, "not supported"],
  ["ORDERS?$filter=ORD eq '1'", 400, "incompatible types"],
  ["ORDERS?$filter=CURDATE eq 2026-05-01T00:00:00+03:00", 400, "Syntax error"],
  ["ORDERS?$filter=CURDATE eq 2026-02-30T00:00:00Z", 400, "should be in format"],
  ["ORDERS?$filter=substringof('a',CUSTNAME)", 400, "An unknown function with name 'substringof' was found."],
  [`ORDERS?$filter=${"(".repeat(150)}`, 400, "recursion limit"],
  ["ORDERS('%E0')", 400, "not valid"],
])("%s answers %i with Priority's error", async (path, status, message) => {
  const reply = await (await serve()).get(path);
  expect(reply.status).toBe(status);
  expect(reply.json().error).toMatchObject({ code: String(status), message: expect.stringContaining(message) });
});

test.each(["ORDERZ", "orders", "/ORDERS", "ORDERS/ORDERITEMS_SUBFORM", "ORDERS('SO1')/X"])(
  "%s is an empty 404",
  async (path) => {
    expect(await (await serve()).get(path)).toMatchObject({ status: 404, text: "" });
  },
);

describe("a batch", () => {
  test("answers each part with its own status", async () => {
    const { send, simulator } = await serve();
    const urls = [`${simulator.root}/ORDERS('SO2')/ORDERITEMS_SUBFORM?$top=1`, "ORDERZ", "/ORDERS('SO1')"];
    const requests = urls.map((url, id) => ({ id: `r${id}`, method: "get", url }));
    expect((await send("POST", "$batch", { requests })).json().responses).toMatchObject([
      { id: "r0", status: 200, body: { value: [{ KLINE: 1 }] } },
      { id: "r1", status: 404 },
      { id: "r2", status: 200, body: { ORD: 1 } },
    ]);
    expect(simulator.requests).toHaveLength(1);
  });

  test("holds 100 requests at most", async () => {
    const { send } = await serve();
    const of = (length: number) => ({ requests: Array.from({ length }, () => ({ method: "GET", url: "PARTS" })) });
    expect((await send("POST", "$batch", of(100))).json().responses).toHaveLength(100);
    expect((await send("POST", "$batch", of(101))).status).toBe(400);
  });
});
