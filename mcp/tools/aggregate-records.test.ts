import { expect, test, vi } from "vitest";
import { startShowroom } from "@/testing/showroom";
import { order, orders, tradingCompany } from "@/testing/trading-company";

const SUM = { form: "ORDERS", measures: [{ fn: "sum", field: "TOTPRICE" }] };
const LINES = "ORDERITEMS_SUBFORM";

async function start(rows, quirks = {}) {
  const showroom = await startShowroom({ company: tradingCompany(rows), quirks });
  return { ...showroom, agent: await showroom.connect() };
}

test.each([
  [2001, 2000],
  [4000, 2000],
  [100, 7],
  [1, 2000],
])("a count of %i rows under a cap of %i is exact, with one call more than its pages", async (count, rowCap) => {
  const { agent, requestsDuring } = await start(orders(count), { rowCap });
  const sent = await requestsDuring(async () => {
    expect(await agent.call("count_records", { form: "ORDERS" })).toMatchObject({ count, exact: true, warnings: [] });
  });
  // Each page begins with the last row of the one before.
  expect(sent.length).toBeLessThanOrEqual(Math.ceil((count - 1) / (rowCap - 1)) + 1 + Number(count === 1));
  expect(sent.every(({ path }) => path.includes("$select=ORDNAME&"))).toBe(true);
});

test("a server that ignores the order gives a count that says it is a lower bound", async () => {
  const { agent } = await start([...orders(30).slice(1), order(1)], { rowCap: 10, orderByIgnored: true });
  const counted = await agent.call("count_records", { form: "ORDERS" });
  expect(counted).toMatchObject({ count: 10, exact: false, warnings: [expect.stringContaining("At least 10")] });
});

test("decimals add exactly, and a day stays in its month", async () => {
  const { agent } = await start(orders(2001, (number) => order(number, { TOTPRICE: 0.1 })));
  const measures = ["sum", "avg", "min"].map((fn) => ({ fn, field: "TOTPRICE" }));
  const totals = await agent.call("aggregate_records", {
    ...SUM,
    measures,
    group_by: [{ field: "CURDATE", period: "month" }],
  });
  expect(totals).toMatchObject({ exact: true, rows_read: 2001, warnings: [] });
  expect(totals.groups).toEqual([
    { key: { CURDATE: "2026-05" }, values: { sum_TOTPRICE: 200.1, avg_TOTPRICE: 0.1, min_TOTPRICE: 0.1 } },
  ]);
});

test("a sum across currencies warns, unless they are kept apart", async () => {
  const { agent } = await start([order(1), order(2, { CODE: "USD" })]);
  expect((await agent.call("aggregate_records", SUM)).warnings).toEqual([expect.stringContaining("ILS, USD")]);
  expect((await agent.call("aggregate_records", { ...SUM, group_by: [{ field: "CODE" }] })).warnings).toEqual([]);
});

test("lines are totalled with one more call for each hundred orders, and a header is counted once", async () => {
  const lines = [
    { PARTNAME: "A", QPRICE: 1 },
    { PARTNAME: "B", QPRICE: 2 },
    { PARTNAME: "B", QPRICE: 3 },
  ];
  const { agent, requestsDuring } = await start(
    orders(450, (number) => order(number, {}, lines)),
    { rowCap: 130 },
  );
  const sent = await requestsDuring(async () => {
    const measures = [{ fn: "sum", field: `${LINES}.QPRICE` }, { fn: "count" }, ...SUM.measures];
    const { groups } = await agent.call("aggregate_records", {
      ...SUM,
      measures,
      group_by: [{ field: `${LINES}.PARTNAME` }],
      top: 1,
    });
    expect(groups).toEqual([
      {
        key: { [`${LINES}.PARTNAME`]: "B" },
        values: { [`sum_${LINES}.QPRICE`]: 2250, count: 900, sum_TOTPRICE: 4500 },
      },
    ]);
  });
  expect(sent.length).toBeLessThanOrEqual(Math.ceil(450 / 130) + 2 + Math.ceil(450 / 100));
});

test.each([
  ["TOTPRICE", 3000],
  [`${LINES}.QPRICE`, 600],
])("a total of %s that runs out of time is partial, and its cursor finishes it", async (field, sum) => {
  const rows = orders(300, (number) => order(number, {}, [{ QPRICE: 2 }]));
  const { agent, services, simulator } = await start(rows, { rowCap: 110 });
  await services.catalog.get();
  const { read } = services.erp;
  // From the fourth request on the ERP hangs, until the call's time is up.
  const slowed = vi.spyOn(services.erp, "read").mockImplementation((request, requestOptions) => {
    if (slowed.mock.calls.length === 4) {
      simulator.quirks.latencyMs = 600_000;
      vi.advanceTimersByTime(services.timeLimitMs);
    }
    return read(request, requestOptions);
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const query = { form: "ORDERS", measures: [{ fn: "sum", field }] };
  const partial = await agent.call("aggregate_records", query).finally(() => vi.useRealTimers());
  expect(partial).toMatchObject({ exact: false, warnings: [expect.stringContaining("next_cursor")] });
  expect(partial.groups[0].values[`sum_${field}`]).toBe((sum * partial.rows_read) / 300);

  simulator.quirks.latencyMs = 0;
  for (const _ of ["once", "again"]) {
    const whole = await agent.call("aggregate_records", { ...query, cursor: partial.next_cursor });
    expect(whole).toMatchObject({ exact: true, rows_read: 300, groups: [{ values: { [`sum_${field}`]: sum } }] });
  }
});

test("a scan reports progress, and stops calling the ERP when it is cancelled", async () => {
  const { agent, services, simulator } = await start(orders(3000), { rowCap: 2, latencyMs: 20 });
  const cancel = new AbortController();
  const call = agent.client.callTool({ name: "count_records", arguments: { form: "ORDERS" } }, undefined, {
    signal: cancel.signal,
    onprogress: () => cancel.abort(),
  });
  await expect(call).rejects.toThrow();
  await vi.waitFor(() => expect(services.activity.page().calls[0].problem?.kind).toBe("cancelled"), {
    timeout: 30_000,
  });
  expect(simulator.requests.length).toBeLessThan(1500);
});
