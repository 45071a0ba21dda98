import { expect, test } from "vitest";
import { serve } from "@/testing/raw-odata";
import { createDemoCompany } from "../demo-company";

const LINES = "ORDERITEMS_SUBFORM";
const GALIL = "10023";

async function demo() {
  const company = createDemoCompany({ today: "2026-03-15", sizes: { orders: 200 } });
  const served = await serve({}, company);
  const orders = company.rows("ORDERS").map((row) => row.values);
  const create = async (form: string, body: object) => (await served.send("POST", form, body)).json();
  return { ...served, company, create, orders, closed: `ORDERS('${orders[0]?.ORDNAME}')` };
}

test("a new order is the year's next draft, with its customer's terms, list prices and totals", async () => {
  const { create, orders, column } = await demo();
  const order = await create("ORDERS", {
    CUSTNAME: GALIL,
    CURDATE: "2026-03-15T00:00:00+02:00",
    PAYCODE: "01",
    [LINES]: [
      { PARTNAME: "P-100", TQUANT: 10 },
      { PARTNAME: "P-200", TQUANT: 3, PRICE: 30, PERCENT: 10 },
    ],
  });
  expect(order).toMatchObject({
    ORDNAME: `SO${Number(String(orders.at(-1)?.ORDNAME).slice(2)) + 1}`,
    CDES: 'גליל כלי עבודה בע"מ',
    ORDSTATUSDES: "טיוטא",
    AGENTNAME: "ראמי מנסור",
    PAYDES: "מזומן",
    CODE: "ILS",
    QPRICE: 231,
    VAT: 41.58,
    TOTPRICE: 272.58,
    TOTQUANT: 13,
    [LINES]: [
      { KLINE: 1, PDES: "סרט מדידה 5 מטר", PRICE: 15, QPRICE: 150, TBALANCE: 10, PURCHASEPRICE: 10 },
      { KLINE: 2, PDES: 'צינור SN4 110 מ"מ', PRICE: 30, QPRICE: 81 },
    ],
  });
  expect(await column("STATDES", `ORDERS('${order.ORDNAME}')/DOCTODOLISTLOG_SUBFORM`)).toEqual(["טיוטא"]);
});

test("a change to a line or to the discount recomputes the totals", async () => {
  const { create, send, get } = await demo();
  const { ORDNAME } = await create("ORDERS", { CUSTNAME: GALIL, [LINES]: [{ PARTNAME: "P-100", TQUANT: 10 }] });
  const path = `ORDERS('${ORDNAME}')`;
  const line = await send("PATCH", `${path}/${LINES}(1)`, { PRICE: 14, TQUANT: 100 });
  expect(line.json()).toMatchObject({ PRICE: 14, QPRICE: 1400, TBALANCE: 100 });
  expect((await send("PATCH", path, { PERCENT: 10 })).json()).toMatchObject({ DISPRICE: 1260, TOTPRICE: 1486.8 });
  await send("DELETE", `${path}/${LINES}(1)`);
  expect((await get(path)).json().TOTPRICE).toBe(0);
});

test("a note on a generated order changes nothing else in it", async () => {
  const { send, get, orders } = await demo();
  for (const { ORDNAME } of orders.slice(-15).filter((order) => !order.BOOLCLOSED)) {
    const read = async () => (await get(`ORDERS('${ORDNAME}')?$expand=${LINES}`)).json();
    const before = await read();
    await send("PATCH", `ORDERS('${ORDNAME}')`, { DETAILS: "note" });
    expect(await read()).toEqual({ ...before, DETAILS: "note" });
  }
});

test("a customer's special price, and a customer abroad, set the price", async () => {
  const { create, get, orders } = await demo();
  const [special] = (await get(`CUSTOMERS('${GALIL}')/CUSTPARTPRICE_SUBFORM`)).json().value;
  const agreed = await create("ORDERS", { CUSTNAME: GALIL, [LINES]: [{ PARTNAME: special.PARTNAME }] });
  expect(agreed[LINES][0].PRICE).toBe(special.PRICE);
  const CUSTNAME = orders.find((order) => order.CODE === "USD")?.CUSTNAME;
  const exported = await create("ORDERS", { CUSTNAME, [LINES]: [{ PARTNAME: "P-900" }] });
  expect(exported).toMatchObject({ CODE: "USD", VAT: 0, TOTPRICE: 116.67 });
});

test("a closed order refuses changes until its status reopens it", async () => {
  const { english, get, closed } = await demo();
  const before = (await get(`${closed}?$expand=${LINES}`)).text;
  expect((await english.send("PATCH", closed, { DETAILS: "x" })).text).toContain("cannot be revised");
  expect((await english.send("PATCH", `${closed}/${LINES}(1)`, { PRICE: 99 })).text).toContain("cannot be revised");
  expect((await get(`${closed}?$expand=${LINES}`)).text).toBe(before);
  expect((await english.send("PATCH", closed, { ORDSTATUSDES: "טיוטא" })).json().BOOLCLOSED).toBeNull();
  expect((await english.send("PATCH", closed, { DETAILS: "x" })).status).toBe(200);
});

test.each([
  ["POST", "ORDERS", {}, "Customer Number missing"],
  [
    "POST",
    "ORDERS",
    { CUSTNAME: "NOPE" },
    "'NOPE' does not exist in the Customer Number column of the Customers table",
  ],
  ["POST", "ORDERS", { CUSTNAME: GALIL, ORDSTATUSDES: "Done" }, "'Done' does not exist"],
  ["PATCH", `CUSTOMERS('${GALIL}')`, { AGENTCODE: "999" }, "'999' does not exist"],
  ["DELETE", `CUSTOMERS('${GALIL}')`, undefined, "Delete Customer"],
  ["DELETE", "ORDERS('SO26000001')", undefined, "cannot be deleted"],
])("%s %s with %j is refused and saves nothing", async (method, path, body, message) => {
  const { english, simulator } = await demo();
  expect(await english.send(method, path, body)).toMatchObject({ status: 400, text: expect.stringContaining(message) });
  expect(simulator.transactions).toBe(0);
});

test("an unknown part refuses its line, and the header's totals are those of the lines that stay", async () => {
  const { english, company } = await demo();
  const body = { CUSTNAME: GALIL, [LINES]: [{ PARTNAME: "P-100" }, { PARTNAME: "NOSUCH" }] };
  expect((await english.send("POST", "ORDERS", body)).text).toContain("Line 3- Part Number NOSUCH");
  expect(company.rows("ORDERS").at(-1)?.values.QPRICE).toBe(15);
});

test("customers, vendors, tasks and every kind of document can be opened with little typed", async () => {
  const { create, english } = await demo();
  expect(await create("CUSTOMERS", { CUSTDES: "חדש" })).toMatchObject({ CUSTNAME: "12287", STATDES: "פעיל" });
  expect(await create("SUPPLIERS", { SUPDES: "חדש" })).toMatchObject({ SUPNAME: "202346" });
  expect(await create("CUSTOMERS('12287')/CUSTPERSONNEL_SUBFORM", { NAME: "דן" })).toMatchObject({ FIRM: "חדש" });
  expect(await create("CUSTNOTESA", { SUBJECT: "x", CUSTNAME: "12287" })).toMatchObject({ CUSTDES: "חדש" });
  for (const form of ["CPROF", "DOCUMENTS_D", "DOCUMENTS_N", "DOCUMENTS_Q", "CINVOICES", "EINVOICES", "TINVOICES"]) {
    expect(await create(form, { CUSTNAME: "12287" }), form).toMatchObject({ CDES: "חדש" });
  }
  const purchase = await create("PORDERS", { SUPNAME: "202346", PORDERITEMS_SUBFORM: [{ PARTNAME: "P-100" }] });
  expect(purchase).toMatchObject({ CDES: "חדש", QPRICE: 10 });
  const { IVNUM } = await create("AINVOICES", { CUSTNAME: GALIL });
  const finalised = await english.send("PATCH", `AINVOICES(IVNUM='${IVNUM}',DEBIT='D',IVTYPE='A')`, {
    STATDES: "סופית",
  });
  expect([IVNUM[0], finalised.text]).toEqual(["T", expect.stringContaining("Finalize Invoice")]);
});
