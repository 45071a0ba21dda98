import { expect, test } from "vitest";
import { startShowroom } from "@/testing/showroom";
import { order, orders, tradingCompany } from "@/testing/trading-company";

async function start(rows, quirks = {}) {
  const showroom = await startShowroom({ company: tradingCompany(rows), quirks });
  return { ...showroom, agent: await showroom.connect() };
}

async function allPages(agent, query) {
  const rows = [];
  let page = {};
  do {
    page = await agent.call("query_records", { ...query, cursor: page.next_cursor });
    rows.push(...page.rows);
  } while (page.next_cursor);
  expect(page.complete).toBe(true);
  return rows;
}

test("a closed form, a wrong form and a missing row are three different errors", async () => {
  const { agent, requestsDuring } = await start(orders(3));
  const sent = await requestsDuring(async () => {
    expect(await agent.fail("query_records", { form: "USERS" })).toMatchObject({
      kind: "form_closed",
      hint: expect.stringContaining("administrator"),
    });
    expect(await agent.fail("query_records", { form: "ORDERZ" })).toMatchObject({
      kind: "unknown_form",
      hint: expect.stringContaining("ORDERS"),
    });
    expect(await agent.fail("get_record", { form: "ORDERS", key: { ORDNAME: "NOPE" } })).toMatchObject({
      kind: "not_found",
    });
  });
  // One for the closed form, one for the row, and two to look for keys like its own.
  expect(sent).toHaveLength(4);
  expect((await agent.call("find_forms", { query: "USERS" })).forms[0].availability).toBe("closed");
});

test.each([
  [{ where: [{ field: "CUSTNAM", op: "eq", value: "C100" }] }, "unknown_field", "CUSTNAME"],
  [{ where: [{ field: "year(CURDATE)", op: "eq", value: "2025" }] }, "unknown_field", "range of dates"],
  [{ where: [{ field: "CURDATE", op: "eq", value: "2026-02-30" }] }, "invalid_input", "YYYY-MM-DD"],
  [{ where: [{ field: "TOTPRICE", op: "gt", value: "1 or 1 eq 1" }] }, "invalid_input", "number"],
  [{ where: [{ field: "TOTPRICE", op: "contains", value: "1" }] }, "invalid_input", "range"],
  [{ where: [{ field: "CDES", op: "in", values: [] }] }, "invalid_input", "values"],
  [{ order_by: [{ field: "totprice" }] }, "unknown_field", "TOTPRICE"],
  [{ subforms: ["ORDERITEM"] }, "unknown_form", "ORDERITEMS"],
  [{ filtr: "x" }, "invalid_input", "where"],
  [{ where: "not json" }, "invalid_input", "JSON"],
  [{ limit: 501 }, "invalid_input", "limit"],
  [{ cursor: "made-up" }, "invalid_input", "without a cursor"],
])("%j is refused before anything is sent", async (wrong, kind, hint) => {
  const { agent, requestsDuring } = await start(orders(3));
  const sent = await requestsDuring(async () => {
    expect(await agent.fail("query_records", { form: "ORDERS", ...wrong })).toMatchObject({
      kind,
      hint: expect.stringContaining(hint),
    });
  });
  expect(sent).toEqual([]);
});

test("arguments that come as JSON strings, numbers or null are taken as meant", async () => {
  const { agent } = await start(orders(5, (number) => order(number, { TOTPRICE: number })));
  const { rows } = await agent.call("query_records", {
    form: "ORDERS",
    where: '[{"field":"TOTPRICE","op":"gt","value":3}]',
    cursor: null,
  });
  expect(rows.map((row) => row.TOTPRICE)).toEqual([4, 5]);
});

test("a name past the row cap is found, whichever quote marks it is typed with", async () => {
  const { agent } = await start(
    orders(2200, (number) => order(number, { CDES: number === 2100 ? 'חברת דוגמה בע"מ' : "אחר" })),
  );
  const found = await agent.call("query_records", {
    form: "ORDERS",
    where: [{ field: "CDES", op: "contains", value: "דוגמה בע״מ" }],
  });
  expect(found).toMatchObject({ complete: true, rows: [{ ORDNAME: "SO002100" }] });
});

test.each(["A*1", "O'Neil", "#098", "A/1", "50%", "a b&c=(1),+", "הזמנה 7"])(
  "the key %s is a literal",
  async (ORDNAME) => {
    const rows = [order(1, { ORDNAME: "AB1" }), order(2, { ORDNAME })];
    const { agent } = await start(rows, { wildcardEquals: true, slashSplitsKey: true });
    expect((await agent.call("get_record", { form: "ORDERS", key: { ORDNAME } })).record.ORDNAME).toBe(ORDNAME);
    const found = await agent.call("query_records", {
      form: "ORDERS",
      where: [{ field: "ORDNAME", op: "eq", value: ORDNAME }],
    });
    expect(found.rows.map((row) => row.ORDNAME)).toEqual([ORDNAME]);
  },
);

test.each([{}, { batchRefused: true }, { rowCap: 3 }])(
  "filtered orders come with all their lines, never by $expand (%j)",
  async (quirks) => {
    const lines = (number) => Array.from({ length: number }, () => ({ PARTNAME: "P" }));
    const { agent, simulator } = await start(
      orders(8, (number) => order(number, { CUSTNAME: number % 2 ? "C100" : "C200" }, lines(number))),
      quirks,
    );
    const where = [{ field: "CUSTNAME", op: "eq", value: "C100" }];
    const { rows, complete } = await agent.call("query_records", {
      form: "ORDERS",
      where,
      fields: ["CDES"],
      subforms: ["ORDERITEMS"],
    });
    expect(complete).toBe(true);
    expect(rows.map((row) => row.ORDERITEMS_SUBFORM.length)).toEqual([1, 3, 5, 7]);
    expect(JSON.stringify(simulator.requests)).not.toContain("expand");
  },
);

test.each([
  ["TOTPRICE", "desc"],
  ["CURDATE", "asc"],
  ["CDES", "desc"],
])("pages sorted by %s %s keep every row past the cap, with ties and blanks", async (field, direction) => {
  const stored = orders(4500, (number) =>
    order(number, {
      TOTPRICE: number % 2 ? 7 : (number * 37) % 400,
      CURDATE: number % 50 ? `2026-0${1 + (number % 9)}-1${number % 7}` : null,
      CDES: number % 9 ? `N${number % 13}` : null,
    }),
  );
  const { agent } = await start([...stored]);
  const rows = await allPages(agent, { form: "ORDERS", fields: [field], order_by: [{ field, direction }], limit: 400 });
  const sign = direction === "asc" ? 1 : -1;
  const before = (a, b) => (a === b ? 0 : a === null ? 1 : b === null ? -1 : a < b ? -sign : sign);
  const expected = stored
    .map(({ values }) => values)
    .sort((a, b) => before(a[field], b[field]) || before(a.ORDNAME, b.ORDNAME));
  expect(rows.map((row) => row.ORDNAME)).toEqual(expected.map((row) => row.ORDNAME));
});

test("the largest orders of a long form take three calls", async () => {
  const { agent, requestsDuring } = await start(orders(9000, (number) => order(number, { TOTPRICE: number })));
  const sent = await requestsDuring(async () => {
    const { rows } = await agent.call("query_records", {
      form: "ORDERS",
      order_by: [{ field: "TOTPRICE", direction: "desc" }],
      limit: 2,
    });
    expect(rows.map((row) => row.TOTPRICE)).toEqual([9000, 8999]);
  });
  expect(sent).toHaveLength(3);
});

test("a page that would not fit is cut, says so in both forms, and goes on where it stopped", async () => {
  const { agent } = await start(orders(120, (number) => order(number, { CDES: "x".repeat(1000) })));
  const query = { form: "ORDERS", limit: 500 };
  const { content, structuredContent: page } = await agent.client.callTool({ name: "query_records", arguments: query });
  expect(JSON.parse(content[0].text)).toEqual(page);
  expect(page).toMatchObject({ complete: false, notice: expect.stringContaining("other people") });
  expect(page.warnings.join()).toContain(`Only ${page.rows.length} rows fit`);
  expect(new Set((await allPages(agent, query)).map((row) => row.ORDNAME)).size).toBe(120);
  expect(
    (await agent.fail("query_records", { ...query, fields: ["CODE"], cursor: page.next_cursor })).message,
  ).toContain("another question");
});

test("remarks come as plain text and files as a description, each with a warning", async () => {
  const row = order(1);
  row.subforms.ORDERSTEXT_SUBFORM = [{ values: { TEXT: "<style>p{color:red}</style><p dir=rtl>לתאם &amp; לספק</p>" } }];
  row.subforms.EXTFILES_SUBFORM = [
    { values: { EXTFILENUM: 1, EXTFILENAME: `data:application/pdf;base64,${btoa("x".repeat(300))}` } },
  ];
  const { agent } = await start([row]);
  const parent = { form: "ORDERS", key: { ORDNAME: "SO000001" } };
  const { record, warnings } = await agent.call("get_record", { ...parent, subforms: ["ORDERSTEXT"] });
  expect(record.ORDERSTEXT_SUBFORM).toEqual({ TEXT: "לתאם & לספק" });
  expect(warnings.join()).toContain("plain text");
  const file = await agent.call("get_record", {
    parents: [parent],
    form: "EXTFILES_SUBFORM",
    key: { EXTFILENUM: "1" },
  });
  expect(file.record.EXTFILENAME).toBe("[file: application/pdf, 300 bytes]");
});

test("the log says what was read in plain words, and names the rows", async () => {
  const { agent, services } = await start(orders(2, (number) => order(number, { CDES: "Galil Tools" })));
  const where = [
    { field: "CUSTNAME", op: "eq", value: "C100" },
    { field: "BOOLCLOSED", op: "ne", value: "Y" },
  ];
  await agent.call("query_records", { form: "ORDERS", where });
  const [call] = services.activity.page().calls;
  expect(call.sentence).toEqual({
    en: "Read 2 open orders of \u2068Galil Tools\u2069",
    he: "קרא 2 הזמנות פתוחות של \u2068Galil Tools\u2069",
  });
  expect(call).toMatchObject({ client: "Test agent", status: "done", erpCalls: 2 });
  expect(call.touches[0].rows).toEqual([{ key: { ORDNAME: "SO000001" } }, { key: { ORDNAME: "SO000002" } }]);
});
