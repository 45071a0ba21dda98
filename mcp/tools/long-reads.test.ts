import { expect, test, vi } from "vitest";
import { Failure } from "@/lib/core/errors/failure";
import { startShowroom } from "@/testing/showroom";
import { entity, smallCompany } from "@/testing/small-company";
import { order, orders, tradingCompany } from "@/testing/trading-company";

const PART = "ORDERITEMS_SUBFORM.PARTNAME";

async function start(rows, quirks = {}, company = tradingCompany(rows)) {
  const showroom = await startShowroom({ company, quirks }, { env: { SHOWROOM_TOKEN_AUTOMATION: "automation" } });
  const agent = await showroom.connect();
  /** Every page, with `between` run after each. */
  async function pages(query, between = () => undefined) {
    const all = [];
    do {
      all.push(await agent.call("query_records", { form: "ORDERS", ...query, cursor: all.at(-1)?.next_cursor }));
      between(all.length);
    } while (all.at(-1).next_cursor);
    return {
      rows: all.flatMap((page) => page.rows),
      complete: all.at(-1).complete,
      warnings: all.flatMap((page) => page.warnings),
    };
  }
  /** Makes the ERP's requests with these numbers fail as a spent minute does. */
  async function refuse(isRefused) {
    await showroom.services.catalog.get();
    const { read } = showroom.services.erp;
    const spy = vi.spyOn(showroom.services.erp, "read").mockImplementation(async (request, requestOptions) => {
      if (isRefused(spy.mock.calls.length)) throw new Failure("rate_limited", "No calls are left.", "Wait.");
      return read(request, requestOptions);
    });
  }
  return { ...showroom, agent, pages, refuse };
}

const names = (rows) => rows.map((row) => row.ORDNAME ?? row.values.ORDNAME);

test("pages by total hold each order once while totals change, and say that one came late", async () => {
  const stored = orders(600, (number) => order(number, { TOTPRICE: number }));
  const { pages } = await start(stored);
  const { rows, complete, warnings } = await pages({ order_by: [{ field: "TOTPRICE" }], limit: 50 }, (page) => {
    if (page === 1) [stored[0].values.TOTPRICE, stored[499].values.TOTPRICE] = [500, 1];
  });
  expect(names(rows).sort()).toEqual(names(stored));
  expect(complete).toBe(true);
  expect(warnings.filter((warning) => warning.includes("Rows changed"))).toHaveLength(1);
});

test.each([10, 20])("a key that repeats across a page's edge is never exact and short (row %i)", async (twin) => {
  const { agent, pages } = await start([...orders(20), order(twin)], { rowCap: 10 });
  const { count, exact } = await agent.call("count_records", { form: "ORDERS" });
  expect(exact && count !== 21).toBe(false);
  const { rows, complete } = await pages({ limit: 5 });
  expect(complete && rows.length !== 21).toBe(false);
});

test("groups that do not fit come by groups_cursor, with no further call to the ERP", async () => {
  const { agent, requestsDuring } = await start(orders(2500, (number) => order(number, { CUSTNAME: `C${number}` })));
  const query = { form: "ORDERS", group_by: [{ field: "CUSTNAME" }], measures: [{ fn: "sum", field: "TOTPRICE" }] };
  const results = [await agent.call("aggregate_records", query)];
  expect(results[0]).toMatchObject({ exact: true, complete: false });
  expect(results[0].next_cursor).toBeUndefined();
  const sent = await requestsDuring(async () => {
    while (results.at(-1).groups_cursor)
      results.push(await agent.call("aggregate_records", { ...query, cursor: results.at(-1).groups_cursor }));
  });
  const codes = results.flatMap(({ groups }) => groups.map(({ key }) => key.CUSTNAME));
  expect([codes.length, new Set(codes).size, results.at(-1).complete, sent]).toEqual([2500, 2500, true, []]);
  expect((await agent.call("aggregate_records", { ...query, top: 3 })).complete).toBe(true);
});

test.each([[undefined], [[{ field: "TOTPRICE", direction: "desc" }]]])(
  "rows are found by a field of their lines, through pauses (sorted by %j)",
  async (order_by) => {
    const lines = (number) => [
      { PARTNAME: "A" },
      { PARTNAME: number % 7 ? "B" : "C" },
      { PARTNAME: number % 7 ? "B" : "C" },
    ];
    const stored = orders(700, (number) => order(number, { TOTPRICE: -number }, lines(number)));
    const { pages, refuse } = await start(stored);
    await refuse((call) => call === 5);
    const { rows, complete } = await pages({ where: [{ field: PART, op: "eq", value: "C" }], order_by, limit: 40 });
    expect(names(rows)).toEqual(names(stored.filter((_, index) => index % 7 === 6)));
    expect(complete).toBe(true);
  },
);

test("an alternative on the row itself also finds a row with no lines", async () => {
  const { agent, pages } = await start([order(1, { CUSTNAME: "X" }), order(2, {}, [{ PARTNAME: "C" }]), order(3)]);
  const any_of = [
    { field: "CUSTNAME", op: "eq", value: "X" },
    { field: PART, op: "eq", value: "C" },
  ];
  expect(names((await pages({ any_of })).rows)).toEqual(["SO000001", "SO000002"]);
  expect((await agent.call("count_records", { form: "ORDERS", any_of })).count).toBe(2);
  expect((await agent.fail("query_records", { form: "ORDERS", fields: [PART] })).hint).toContain("subforms");
});

test("a total of lines goes on at full speed after a pause, past an order that was removed", async () => {
  const stored = orders(500, (number) => order(number, {}, [{ QPRICE: 1 }, { QPRICE: 1 }]));
  const { agent, refuse, requestsDuring } = await start(stored);
  await refuse((call) => call === 4);
  const query = { form: "ORDERS", measures: [{ fn: "sum", field: "ORDERITEMS_SUBFORM.QPRICE" }] };
  const { next_cursor: cursor } = await agent.call("aggregate_records", query);
  stored.splice(300, 1);
  const sent = await requestsDuring(async () => {
    const { exact, groups } = await agent.call("aggregate_records", { ...query, cursor });
    expect([exact, Object.values(groups[0].values)]).toEqual([true, [998]]);
  });
  expect(sent.length).toBeLessThanOrEqual(6);
});

test("a list too long for one URL is sent in pieces", async () => {
  const stored = orders(3000, (number) => order(number, { CUSTNAME: `C${number % 1500}` }));
  const { agent, pages, requestsDuring } = await start(stored, { rowCap: 100, maxUrlLength: 2048 });
  const values = Array.from({ length: 25 }, (_, index) => `C${index * 60}`);
  const where = [{ field: "CUSTNAME", op: "in", values }];
  const any_of = values.map((value) => ({ field: "CUSTNAME", op: "eq", value }));
  for (const read of [
    async () => (await agent.call("count_records", { form: "ORDERS", where })).count,
    async () => (await pages({ where, limit: 20 })).rows.length,
    async () => (await pages({ any_of, order_by: [{ field: "CURDATE" }] })).rows.length,
  ]) {
    const sent = await requestsDuring(async () => expect(await read()).toBe(50));
    expect(sent.length).toBeLessThanOrEqual(4);
  }
});

test("a hundred lists of a thousand values are looked up, not walked through for each row", async () => {
  const { agent } = await start(orders(20_000, (number) => order(number, { CUSTNAME: `C${number}` })));
  const list = (first) => Array.from({ length: 1000 }, (_, index) => `C${first + index}`);
  const any_of = Array.from({ length: 100 }, (_, index) => ({
    field: "CUSTNAME",
    op: "in",
    values: list(19_991 + index * 1000),
  }));
  expect(await agent.call("count_records", { form: "ORDERS", any_of })).toMatchObject({ count: 10, exact: true });
});

test("a sort by text reads the form once, however many pages are taken", async () => {
  const { pages, requestsDuring } = await start(
    orders(6000, (number) => order(number, { CDES: `N${(number * 37) % 997}` })),
  );
  const sent = await requestsDuring(async () => {
    const { rows } = await pages({ fields: ["CDES"], order_by: [{ field: "CDES" }], limit: 500 });
    expect(new Set(names(rows)).size).toBe(6000);
  });
  expect(sent.length).toBeLessThanOrEqual(5);
});

test("five agents who total at once cost about one scan, and a later one reads anew", async () => {
  const stored = orders(200);
  const { connect, requestsDuring } = await startShowroom({
    company: tradingCompany(stored),
    quirks: { rowCap: 21, latencyMs: 20 },
  });
  const agents = await Promise.all(Array.from({ length: 5 }, () => connect()));
  const query = { form: "ORDERS", measures: [{ fn: "sum", field: "TOTPRICE" }] };
  const total = async (agent) => (await agent.call("aggregate_records", query)).groups[0].values.sum_TOTPRICE;
  const sent = await requestsDuring(async () =>
    expect(await Promise.all(agents.map(total))).toEqual(Array(5).fill(2000)),
  );
  // Ten pages and the proof of the end. Five scans would take 55.
  expect(sent.length).toBeLessThan(22);
  stored[0].values.TOTPRICE = 11;
  expect(await total(agents[0])).toBe(2001);
});

test("five agents who analyse at once cost about one scan, and one who asks after a refresh takes no older page", async () => {
  const stored = orders(200);
  const { connect, requestsDuring, services } = await startShowroom({
    company: tradingCompany(stored),
    quirks: { rowCap: 21, latencyMs: 20 },
  });
  const agents = await Promise.all(Array.from({ length: 5 }, () => connect()));
  const query = { sql: "SELECT sum(TOTPRICE) FROM o", tables: [{ name: "o", form: "ORDERS", fields: ["TOTPRICE"] }] };
  const total = async (agent) => (await agent.call("analyze", query)).rows[0][0];
  const sent = await requestsDuring(async () =>
    expect(await Promise.all(agents.map(total))).toEqual(Array(5).fill(2000)),
  );
  expect(sent.length).toBeLessThan(22);

  services.analysis.dropTables();
  const read = vi.spyOn(services.erp, "read");
  const first = total(agents[0]);
  await vi.waitUntil(() => read.mock.calls.length > 2, { interval: 2, timeout: 10_000 });
  stored[0].values.TOTPRICE = 11;
  services.analysis.dropTables();
  expect(await Promise.all([first, total(agents[1])])).toEqual([2000, 2001]);
});

test.each([2, 120])("a part's picture is read only when it is named, among %i columns", async (width) => {
  const columns = Array.from({ length: width }, (_, index) => `COLUMN${index}`);
  const type = entity(
    "LOGPART",
    ["PARTNAME"],
    Object.fromEntries(["PARTNAME", "EXTFILENAME", ...columns].map((name) => [name, "text"])),
  );
  const EXTFILENAME = `data:image/png;base64,${btoa("x".repeat(300_000))}`;
  const filled = Object.fromEntries(columns.map((name) => [name, "v"]));
  const LOGPART = ["A", "B"].map((PARTNAME) => ({ values: { PARTNAME, EXTFILENAME, ...filled } }));
  const { agent, connect, services } = await start([], { maxUrlLength: 2048 }, smallCompany([type], { LOGPART }));
  await services.catalog.get();
  const read = vi.spyOn(services.erp, "read");
  const part = { form: "LOGPART", key: { PARTNAME: "A" } };
  await agent.call("query_records", { form: "LOGPART" });
  expect((await agent.call("query_records", { form: "LOGPART", fields: columns })).rows[1]).toEqual({
    PARTNAME: "B",
    ...filled,
  });
  expect((await agent.call("get_record", part)).record).toEqual({ PARTNAME: "A", ...filled });
  const writer = await connect("automation");
  const written = await writer.call("update_record", { ...part, values: { COLUMN0: "w" }, dry_run: false });
  expect([written.status, written.record, written.warnings]).toEqual([
    "written",
    { PARTNAME: "A", ...filled, COLUMN0: "w" },
    [],
  ]);
  expect(JSON.stringify(read.mock.settledResults)).not.toContain("base64");
  expect((await agent.call("get_record", { ...part, fields: ["EXTFILENAME"] })).record.EXTFILENAME).toContain(
    "300000 bytes",
  );
});
