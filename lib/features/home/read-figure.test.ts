import { expect, test } from "vitest";
import { readExample } from "@/lib/core/entry/query-by-example";
import { count } from "@/lib/core/records/aggregate";
import { startShowroom } from "@/testing/showroom";
import { order, orders, tradingCompany } from "@/testing/trading-company";
import { listFigures, readFigure } from "./read-figure";

const TODAY = "2026-05-20";

async function home(rows, quirks) {
  const { services } = await startShowroom({ company: tradingCompany(rows), quirks });
  const catalog = await services.catalog.get();
  const requestOptions = { signal: new AbortController().signal };
  const queryContext = {
    erp: services.erp,
    catalog,
    requestOptions,
    cursors: services.getCursors("home"),
    rowCap: services.screensRowCap,
  };
  const figures = listFigures(catalog, TODAY);
  const read = (id) =>
    readFigure(
      queryContext,
      figures.find((figure) => figure.id === id),
      TODAY,
    );
  const rowsBehind = async (example) => {
    const { where } = readExample(catalog.form("ORDERS").fields, example);
    return (await count(queryContext, { parents: [], form: "ORDERS", where })).count;
  };
  return { figures, read, rowsBehind };
}

test("a figure whose form or field the tenant lacks is dropped", async () => {
  const { figures } = await home([]);
  expect(figures.map(({ id }) => id)).toEqual(["openOrders", "ordersByMonth", "topCustomers"]);
});

test("currencies are totalled apart, past the row cap", async () => {
  const rows = [...orders(2001), order(3000, { CODE: "USD", TOTPRICE: 7 }), order(3001, { BOOLCLOSED: "Y" })];
  expect(await (await home(rows)).read("openOrders")).toMatchObject({
    count: 2002,
    exact: true,
    currencies: [
      { code: "ILS", amount: 20_010 },
      { code: "USD", amount: 7 },
    ],
  });
});

test("a bar leads to the very rows that it totals", async () => {
  const days = ["2026-03-31", "2026-04-01", "2026-04-30", "2026-05-01"];
  const rows = [
    ...days.map((CURDATE, index) => order(index, { CURDATE })),
    order(9, { CURDATE: days[1], CODE: "USD" }),
  ];
  const { read, rowsBehind } = await home(rows);
  const april = (await read("ordersByMonth")).currencies[0].bars.find(({ label }) => label === "2026-04");
  expect(april.amount).toBe(20);
  expect(await rowsBehind(april.example)).toBe(2);
});

test("a figure that could not read every row says so", async () => {
  const { read } = await home(orders(30).reverse(), { rowCap: 10, orderByIgnored: true });
  expect(await read("openOrders")).toMatchObject({ exact: false });
});
