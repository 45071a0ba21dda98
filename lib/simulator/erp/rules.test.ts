import { expect, test } from "vitest";
import { createDemoCompany } from "@/testing/demo-company";
import { serve } from "@/testing/raw-odata";

const LINES = "ORDERITEMS_SUBFORM";
const GALIL = "10023";

async function demo() {
  const company = createDemoCompany({ today: "2026-03-15", size: 0.1 });
  const served = await serve({}, company);
  const orders = company.rows("ORDERS").map((row) => row.values);
  const create = async (form: string, body: object) => (await served.send("POST", form, body)).json();
  return { ...served, company, create, orders, closed: `ORDERS('${orders[0]?.ORDNAME}')` };
}

test("a customer's sites begin with its own address, and take another", async () => {
  const { create, column } = await demo();
  const sites = `CUSTOMERS('${GALIL}')/CUSTDESTS_SUBFORM`;
  await create(sites, { CODE: "2", CODEDES: "מחסן" });
  expect(await column("CODE", sites)).toEqual(["1", "2"]);
});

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
  const { create, get, company } = await demo();
  const [special] = (await get(`CUSTOMERS('${GALIL}')/CUSTPARTPRICE_SUBFORM`)).json().value;
  const agreed = await create("ORDERS", { CUSTNAME: GALIL, [LINES]: [{ PARTNAME: special.PARTNAME }] });
  expect(agreed[LINES][0].PRICE).toBe(special.PRICE);
  const CUSTNAME = company.rows("CUSTOMERS").find(({ values }) => values.CODE === "USD")?.values.CUSTNAME;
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

async function trading(name = "tools") {
  const company = createDemoCompany({ name, today: "2026-03-15", size: 0.1 });
  const { english, get } = await serve({}, company);
  const { cast } = company.facts();
  const rows = async (path: string) => (await get(path)).json().value;
  const counters = async (part: unknown) => (await rows(`LOGPART('${part}')/LOGCOUNTERS_SUBFORM`))[0];
  const create = async (form: string, body: object) => (await english.send("POST", form, body)).json();
  return { send: english.send, get, rows, counters, create, cast };
}

test("a shipment lowers the stock and the order's balance, closes the order, and gives both back when cancelled", async () => {
  const { create, send, get, counters } = await trading();
  const { ORDNAME } = await create("ORDERS", { CUSTNAME: GALIL, [LINES]: [{ PARTNAME: "P-100", TQUANT: 10 }] });
  const order = async () => (await get(`ORDERS('${ORDNAME}')?$expand=${LINES}`)).json();
  const before = await counters("P-100");

  await create("DOCUMENTS_D", { ORDNAME, TRANSORDER_D_SUBFORM: [{ PARTNAME: "P-100", TQUANT: 4 }] });
  expect(await order()).toMatchObject({ ORDSTATUSDES: "בבצוע", BOOLCLOSED: null, [LINES]: [{ TBALANCE: 6 }] });
  expect(await counters("P-100")).toMatchObject({ BALANCE: before.BALANCE - 4, ORDERS: before.ORDERS - 4 });
  expect((await send("PATCH", `ORDERS('${ORDNAME}')/${LINES}(1)`, { TQUANT: 3 })).text).toContain(
    "already been supplied",
  );

  const rest = await create("DOCUMENTS_D", { ORDNAME });
  expect(rest).toMatchObject({ CUSTNAME: GALIL, TOTQUANT: 6, QPRICE: 90 });
  expect(await order()).toMatchObject({ ORDSTATUSDES: "בוצעה", BOOLCLOSED: "Y", [LINES]: [{ TBALANCE: 0 }] });

  await send("PATCH", `DOCUMENTS_D(DOCNO='${rest.DOCNO}',TYPE='D')`, { STATDES: "מבוטלת" });
  expect(await order()).toMatchObject({ BOOLCLOSED: null, [LINES]: [{ TBALANCE: 6 }] });
  expect((await counters("P-100")).BALANCE).toBe(before.BALANCE - 4);
});

test("what is not in stock, not ordered or another customer's cannot be shipped, until the late goods come", async () => {
  const { create, send, counters, cast } = await trading();
  const { PARTNAME } = cast.short_part;
  const { ORDNAME } = await create("ORDERS", { CUSTNAME: GALIL, [LINES]: [{ PARTNAME, TQUANT: 2 }] });
  const ship = (TQUANT: number, header = {}) =>
    send("POST", "DOCUMENTS_D", { ORDNAME, ...header, TRANSORDER_D_SUBFORM: [{ PARTNAME, TQUANT }] });
  expect((await ship(2)).text).toContain(`not enough of part ${PARTNAME}`);
  const { PORDERS } = await counters(PARTNAME);
  await create("DOCUMENTS_P", { ORDNAME: cast.late_purchase_order.ORDNAME });
  expect(await counters(PARTNAME)).toMatchObject({ BALANCE: PORDERS, PORDERS: 0 });
  expect((await ship(3)).text).toContain("greater than the balance");
  expect((await ship(2, { CUSTNAME: "10001" })).text).toContain("does not belong to 10001");
  expect((await ship(2)).status).toBe(201);
});

test("an order that names its customer's quotation gets its lines, and another customer's is refused", async () => {
  const { create, send, rows, get, cast } = await trading();
  const { CPROFNUM } = cast.quotation;
  const refused = await send("POST", "ORDERS", { CUSTNAME: "10001", CPROFNUM });
  expect([refused.status, refused.text]).toEqual([400, expect.stringContaining("does not belong")]);
  const order = await create("ORDERS", { CUSTNAME: GALIL, CPROFNUM });
  const quoted = await rows(`CPROF('${CPROFNUM}')/CPROFITEMS_SUBFORM?$select=PARTNAME,TQUANT,PRICE,PERCENT`);
  expect(quoted.length).toBeGreaterThan(1);
  expect(await rows(`ORDERS('${order.ORDNAME}')/${LINES}`)).toMatchObject(quoted);
  expect((await get(`CPROF('${CPROFNUM}')`)).json()).toMatchObject({ TOTPRICE: order.TOTPRICE, STATDES: "התקבלה" });
});

test("an invoice or a receipt through the API stays a draft, falls due by the terms, and changes no balance", async () => {
  const { create, send, rows, get } = await trading();
  const balance = async () => (await get(`ACCOUNTS_RECEIVABLE('${GALIL}')`)).json().BALANCE1;
  const before = await balance();
  const { IVNUM } = await create("AINVOICES", {
    CUSTNAME: GALIL,
    IVDATE: "2026-03-15",
    AINVOICEITEMS_SUBFORM: [{ PARTNAME: "P-100" }],
  });
  const path = `AINVOICES(IVNUM='${IVNUM}',DEBIT='D',IVTYPE='A')`;
  expect(await rows(`${path}/IVPAY_SUBFORM`)).toMatchObject([
    { PAYDATE: expect.stringContaining("2026-05-30"), TOTPRICE: 17.7 },
  ]);
  expect(
    await create("TINVOICES", { CUSTNAME: GALIL, TPAYMENT2_SUBFORM: [{ QPRICE: 5 }, { QPRICE: 7 }] }),
  ).toMatchObject({ TOTPRICE: 12 });
  expect((await send("PATCH", path, { FINAL: "Y" })).text).toContain("Finalize Invoice");
  expect((await send("POST", "TINVOICES", { CUSTNAME: GALIL, FINAL: "Y" })).text).toContain("Finalize Invoice");
  expect((await send("DELETE", `ACCOUNTS_RECEIVABLE('${GALIL}')`)).text).toContain("retrieval only");
  expect(await balance()).toBe(before);
});

test("closing a work order turns its components into its product, unless one is missing", async () => {
  const { create, send, counters, cast } = await trading("plastics");
  const stock = async () =>
    Promise.all(["P-400", "R-100", "R-300"].map(async (part) => (await counters(part)).BALANCE));
  const [pails, resin, handles] = await stock();
  const { SERIALNAME } = await create("SERIAL", { PARTNAME: "P-400", QUANT: 100 });
  await send("PATCH", `SERIAL('${SERIALNAME}')`, { CLOSEDBOOL: "Y" });
  expect(await stock()).toEqual([pails + 100, expect.closeTo(resin - 21), handles - 100]);
  const waiting = await send("PATCH", `SERIAL('${cast.waiting_work_order.SERIALNAME}')`, { CLOSEDBOOL: "Y" });
  expect(waiting.text).toContain(`not enough of part ${cast.missing_component.PARTNAME}`);
});

test("in the United States an order is in dollars, with sales tax unless the customer resells", async () => {
  const { create, rows, cast } = await trading("wholesale-us");
  const lines = { [LINES]: [{ PARTNAME: cast.part.PARTNAME, TQUANT: 100 }] };
  expect(await create("ORDERS", { CUSTNAME: cast.customer.CUSTNAME, ...lines })).toMatchObject({
    CODE: "USD",
    ORDSTATUSDES: "Draft",
    VAT: 245,
  });
  const [{ CUSTNAME }] = await rows("CUSTOMERS?$filter=CTYPENAME eq 'Resellers'&$top=1");
  expect((await create("ORDERS", { CUSTNAME, ...lines })).VAT).toBe(0);
});
