import { expect, test } from "vitest";
import { listSteps } from "@/lib/core/catalog/first-steps";
import { newestFirst } from "@/lib/core/display/newest-first";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startShowroom } from "@/testing/showroom";
import { entity, smallCompany } from "@/testing/small-company";
import { tinyCompany } from "@/testing/tiny-company";
import { order, orders, tradingCompany } from "@/testing/trading-company";

/** As on a real tenant, of which nothing is known. */
async function start(company, quirks = {}, options = {}) {
  const env = { SHOWROOM_TOKEN_READER: "reader" };
  const showroom = await startShowroom({ company, quirks }, { simulated: false, env, ...options });
  return { ...showroom, agent: await showroom.connect("reader") };
}

const found = (holds, withheld = {}) => ({ checkedAt: "", holds, flatForms: {}, withheld });
const decoded = (requests) => requests.map(({ path }) => decodeURIComponent(path)).join("\n");

test("Latin text in a description is asked for by a range only once that is proved", async () => {
  const PARTS = ["PVC צינור", "צינור PVC", "PAINT"].map((PARTDES, n) => ({ values: { PARTNAME: `P${n}`, PARTDES } }));
  const { agent, services, simulator, requestsDuring } = await start(tinyCompany({ PARTS }), { latinReversed: true });
  const sentFor = async (field, value) =>
    decoded(
      await requestsDuring(async () => {
        const where = [{ field, op: "starts_with", value }];
        expect(await agent.call("count_records", { form: "PARTS", where })).toMatchObject({ count: 1, exact: true });
      }),
    );
  expect(await sentFor("PARTDES", "PVC")).not.toContain("PARTDES ge");
  expect(await sentFor("PARTDES", "צינור PV")).toContain("PARTDES ge 'צינור' and");
  expect(await sentFor("PARTNAME", "P1")).toContain("PARTNAME ge 'P1'");
  simulator.quirks.latinReversed = false;
  services.findings.set(found({ latinRanges: true }));
  expect(await sentFor("PARTDES", "PVC")).toContain("PARTDES ge 'PVC'");
});

test("documents open by their key and on recent dates, until ORD and unfiltered reads are proved", async () => {
  const { services } = await start(tinyCompany());
  const opening = async () => {
    const form = (await services.catalog.get()).form("ORDERS");
    return [newestFirst(form)[0].field, form.narrowBy];
  };
  expect(await opening()).toEqual(["ORDNAME", "CURDATE"]);
  services.findings.set(found({ internalOrder: true, unfilteredReads: true }));
  expect(await opening()).toEqual(["ORD", undefined]);
});

test("documents are never asked for with no filter, and the latest are looked for in the last month", async () => {
  const today = new Date().toISOString().slice(0, 10);
  const stored = orders(300, (number) => order(number, { CURDATE: number > 150 ? today : "2020-01-01" }));
  const { agent, requestsDuring } = await start(tradingCompany(stored), { unfilteredDocumentsDelayMs: 85_000 });
  expect(await agent.call("count_records", { form: "ORDERS" })).toMatchObject({ count: 300, exact: true });
  expect((await agent.call("query_records", { form: "ORDERS", limit: 1 })).rows).toMatchObject([
    { ORDNAME: "SO000001" },
  ]);
  const order_by = [{ field: "CURDATE", direction: "desc" }];
  const sent = await requestsDuring(async () => {
    const { rows } = await agent.call("query_records", { form: "ORDERS", order_by, limit: 1 });
    expect(rows).toMatchObject([{ ORDNAME: "SO000300" }]);
  });
  expect(sent.filter(({ path }) => !decodeURIComponent(path).includes("$filter=CURDATE ge"))).toEqual([]);
});

test("a read of all documents that times out all the same says to give dates", async () => {
  const { agent, services, simulator } = await start(tinyCompany());
  await services.catalog.get();
  simulator.quirks.latencyMs = 85_000;
  services.timeLimitMs = 1500;
  expect((await agent.fail("query_records", { form: "ORDERS" })).hint).toContain("range of dates on CURDATE");
});

test("a withheld column is left out and named, and nothing is counted or added by it", async () => {
  const { agent } = await start(tinyCompany(), { withheldColumns: ["TOTPRICE", "TQUANT"] });
  const list = await agent.call("query_records", { form: "ORDERS", subforms: ["ORDERITEMS"] });
  const one = await agent.call("get_record", { form: "ORDERS", key: { ORDNAME: "SO2" } });
  expect(JSON.stringify([list.rows, one.record])).not.toMatch(/TOTPRICE|TQUANT/);
  expect([list.rows.length, one.record.CUSTNAME]).toEqual([3, "C1"]);
  expect(list.warnings.join()).toMatch(/withholds TOTPRICE of ORDERS.*withholds TQUANT of ORDERITEMS/);
  expect(one.warnings.join()).toContain("withholds TOTPRICE");
  const where = [{ field: "TOTPRICE", op: "gt", value: "1" }];
  for (const [tool, query] of [
    ["query_records", { where }],
    ["query_records", { order_by: [{ field: "TOTPRICE" }] }],
    ["aggregate_records", { measures: [{ fn: "sum", field: "TOTPRICE" }] }],
  ])
    expect((await agent.fail(tool, { form: "ORDERS", ...query })).message).toContain("withholds TOTPRICE");
});

test("a search uses the columns that are not withheld, and names the others", async () => {
  const { agent } = await start(tinyCompany(), { withheldColumns: ["PARTDES"] });
  for (const [query, rows] of [
    ["צינור", [{ PARTNAME: "צינור" }]],
    ["מקדחה", []],
  ]) {
    const answer = await agent.call("search_records", { form: "PARTS", query });
    expect([answer.rows, answer.warnings.join()]).toEqual([rows, expect.stringContaining("withholds PARTDES")]);
  }
});

test("a column that was found to be withheld is not asked for", async () => {
  const { agent, services } = await start(tinyCompany(), { filterOnlyColumns: ["TOTPRICE"] });
  services.findings.set(found({}, { ORDERS: ["TOTPRICE"] }));
  for (const tool of ["query_records", "describe_form"])
    expect((await agent.call(tool, { form: "ORDERS" })).warnings.join()).toContain("withholds TOTPRICE");
});

test("the lines of 50 orders take one batch where its addresses must be whole, and none where it is disproved", async () => {
  const stored = orders(50, (number) => order(number, {}, Array(number === 1 ? 2 : 1).fill({ QPRICE: 1 })));
  const { agent, services, requestsDuring } = await start(tradingCompany(stored), { batchNeedsWholeUrls: true });
  const measures = [{ fn: "sum", field: "ORDERITEMS_SUBFORM.QPRICE" }];
  const total = () => requestsDuring(() => agent.call("aggregate_records", { form: "ORDERS", measures }));
  expect((await total()).length).toBeLessThanOrEqual(3);
  services.findings.set(found({ batch: false }));
  expect(decoded(await total())).not.toContain("$batch");
});

test("once $expand is proved, a total of lines takes a call for 500 orders, and is right if the proof stops holding", async () => {
  const stored = orders(1500, (number) => order(number, {}, Array(number % 3).fill({ QPRICE: number })));
  const { agent, services, simulator, requestsDuring } = await start(tradingCompany(stored), {
    rawSemicolonRefused: true,
  });
  const sum = stored.reduce((total, _, index) => total + (index + 1) * ((index + 1) % 3), 0);
  const query = { form: "ORDERS", measures: [{ fn: "sum", field: "ORDERITEMS_SUBFORM.QPRICE" }] };
  async function callsUnder(quirks) {
    Object.assign(simulator.quirks, quirks);
    const sent = await requestsDuring(async () => {
      const { exact, groups } = await agent.call("aggregate_records", query);
      expect([exact, Object.values(groups[0].values)]).toEqual([true, [sum]]);
    });
    return sent.length;
  }
  services.findings.set({ ...found({ expand: true }), expandedLines: "ORDERS/ORDERITEMS" });
  expect(await callsUnder({ filterWithExpandCut: false })).toBeLessThanOrEqual(6);
  expect(await callsUnder({ expandComesBackEmpty: ["ORDERITEMS_SUBFORM"] })).toBeGreaterThan(15);
  expect(await callsUnder({ filterWithExpandCut: true })).toBeGreaterThan(15);
});

test.each([
  [{ metadataFault: "error" }, {}],
  [{ metadataFault: "cut", metadataForOneForm: "afterFirstRead", unfilteredDocumentsDelayMs: 85_000 }, {}],
  [{ metadataDelayMs: 600_000 }, { schemaPatience: 50 }],
])("with %j, the usual forms open one by one, and others when they are named", async (quirks, timeLimits) => {
  const { agent, services } = await start(tinyCompany(), quirks, { timeLimits });
  await expect.poll(() => services.catalog.status().loaded, { timeout: 30_000 }).toMatchObject({ partial: true });
  const { rows } = await agent.call("query_records", { form: "ORDERS", subforms: ["ORDERITEMS"] });
  expect(rows.map((row) => row.ORDERITEMS_SUBFORM.length)).toEqual([0, 2, 0]);
  expect((await agent.call("find_forms", { query: "rates" })).warnings.join()).toContain("whole schema");
  expect((await agent.call("count_records", { form: "RATES" })).count).toBe(1);
  expect((await agent.fail("count_records", { form: "NOSUCH" })).kind).toBe("unknown_form");
});

test.each([
  ["a server that is down", { root: "closed" }, {}, "connection", "connection"],
  ["a wrong password", { password: "wrong" }, {}, "login", "login"],
  ["a wrong company", {}, { onlyCompany: "other" }, "login", "company"],
  ["no schema in any way", {}, { metadataFault: "empty", metadataForOneForm: "missing" }, "schema", "schema"],
])(
  "a first start on %s shows the step that failed, and what to do",
  async (_, { root, ...login }, quirks, step, advice) => {
    const company = smallCompany([entity("ORDERS", ["ORDNAME"], { ORDNAME: "text" })], { ORDERS: [] });
    const { simulator } = await startShowroom({ company, quirks });
    if (root) await simulator.close();
    const { services } = await start(company, {}, { tenant: { root: simulator.root, ...LOGIN, ...login } });
    await services.catalog.refresh();
    const steps = listSteps(services.catalog.status());
    const at = steps.findIndex(({ state }) => state !== "done");
    expect(steps[at]).toEqual({ step, state: "failed", advice });
    expect(steps.slice(at + 1).filter(({ state }) => state !== "waiting")).toEqual([]);
  },
);
