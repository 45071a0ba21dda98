import { expect, test } from "vitest";
import { profileOf } from "@/testing/profile";
import { smallBusiness, startAnalysis } from "@/testing/reports";
import { findRowsBehind } from "./rows-behind";

async function start(options = {}) {
  const { agent, services, as } = await startAnalysis({ company: smallBusiness() }, options);
  const { activity } = services;
  async function ask(tool: string, input: object, asker = agent) {
    await asker.call(tool, input);
    return activity.detail(activity.page().calls.at(-1).id).analysis;
  }
  /** A measure of the rows, or of the lines, that a link opens. */
  async function measure({ form, where, subform }, fn: string, field: string) {
    const measures = [{ fn, field: subform ? `${subform}.${field}` : field }];
    return Object.values(
      (await agent.call("aggregate_records", { form, where, measures })).groups[0]?.values ?? [0],
    )[0];
  }
  return { ask, measure, as };
}

test("each group of a caller's own SQL links to exactly its rows, or to none", async () => {
  const { ask, measure } = await start();
  const tables = [{ name: "l", form: "ORDERS", fields: ["CURDATE", "ORDERITEMS_SUBFORM.TQUANT"] }];
  const linked = [
    "SELECT FAMILYDES AS משפחה, count(*) FROM sales WHERE year(IVDATE) = year(current_date) - 1 GROUP BY 1",
    "SELECT strftime(IVDATE, '%Y-%m') AS m, count(*), FROM Sales s WHERE s.CUSTDES ILIKE '%ב%' GROUP BY m",
    "SELECT month(IVDATE), count(*) FROM sales GROUP BY ALL",
    "SELECT CUSTNAME, count(*) FROM order_lines GROUP BY CUSTNAME",
    "SELECT PARTDES, count(*) FROM order_lines WHERE is_open GROUP BY 1",
    "SELECT year(CURDATE), count(*) FROM l WHERE ORDERITEMS_TQUANT NOT BETWEEN 5 AND 20 GROUP BY 1",
    "SELECT p.SUPDES, count(s.amount) FROM parts p JOIN sales s USING (PARTNAME) WHERE price > 50 GROUP BY 1",
    "SELECT city, count(amount) FROM customers c LEFT JOIN sales s ON s.CUSTNAME = c.CUSTNAME AND month(IVDATE) < 7 GROUP BY 1",
    "SELECT p.FAMILYDES, count(amount) FROM sales s, parts p WHERE s.PARTNAME = p.PARTNAME AND year(IVDATE) = year(current_date) - 1 AND s.CUSTNAME IN (SELECT CUSTNAME FROM debts) GROUP BY 1, CODE",
    "WITH שנה AS (SELECT CUSTNAME, count(*) AS n FROM sales WHERE month(IVDATE) = 3 GROUP BY 1) SELECT CUSTDES, n FROM customers JOIN שנה USING (CUSTNAME)",
    "SELECT * FROM (SELECT PARTNAME, count(*) FROM sales GROUP BY 1)",
  ];
  for (const sql of linked) {
    const { rows, links } = await ask("analyze", { sql: `${sql} ORDER BY 2 DESC, 1 LIMIT 2`, tables });
    expect(
      links.map(({ length }) => length),
      sql,
    ).toEqual([1, 1]);
    for (const [at, [link]] of links.entries()) expect(await measure(link, "count", "KLINE"), sql).toBe(rows[at][1]);
  }
  for (const sql of [
    "SELECT CUSTNAME, count(*) FROM sales WHERE amount > 100 GROUP BY 1",
    "SELECT CODE, count(*) FROM sales WHERE CUSTNAME = '10023' OR PARTNAME = 'P-100' GROUP BY 1",
    "SELECT city, sum(amount) FROM sales JOIN customers USING (CUSTNAME) WHERE IVDATE > CREATEDDATE + 400 GROUP BY 1",
    "SELECT city, sum(amount) FROM sales s LEFT JOIN customers c ON s.CUSTNAME = c.CUSTNAME AND month(IVDATE) = 1 GROUP BY 1",
    "SELECT CUSTDES, (SELECT sum(amount) FROM sales s WHERE s.CUSTNAME = c.CUSTNAME) FROM customers c",
    "SELECT CUSTNAME, count(*) FROM order_lines WHERE NOT is_open GROUP BY 1",
  ]) {
    const { links, read } = await ask("analyze", { sql });
    expect(links.flat(), sql).toEqual([]);
    expect(
      read.map(({ form }) => form),
      sql,
    ).toContain(sql.includes("sales") ? "SALESINVOICEITEMS" : "ORDISINGLE");
  }
});

test("where two totals are joined, each column links to its own rows, and a card is found by its key", async () => {
  const { ask, measure } = await start();
  const year = (back) =>
    `SELECT CUSTNAME, count(*) AS n FROM sales WHERE year(IVDATE) = year(current_date) - ${back} GROUP BY 1`;
  const sql = `WITH a AS (${year(1)}), b AS (${year(2)}) SELECT CUSTNAME, a.n AS later, b.n AS earlier FROM a JOIN b USING (CUSTNAME) WHERE a.n <> b.n LIMIT 1`;
  const years = await ask("analyze", { sql });
  expect(years.read).toBeUndefined();
  for (const at of [1, 2])
    expect(await measure(findRowsBehind(years, 0, years.columns[at]).links[0], "count", "KLINE")).toBe(
      years.rows[0][at],
    );
  expect(findRowsBehind(years, 0).part.name).toBe("later");

  for (const sql of [
    "SELECT CUSTDES, with_vat FROM sales_invoices WHERE CODE = 'ILS' ORDER BY 2 DESC, IVNUM LIMIT 1",
    "SELECT CUSTDES, sum(with_vat) FROM sales_invoices WHERE CODE = 'ILS' AND vat > 500 GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
  ]) {
    const { rows, links } = await ask("analyze", { sql });
    const sums = await Promise.all(links[0].map((link) => measure(link, "sum", "TOTPRICE")));
    expect(
      sums.reduce((sum, one) => sum + one),
      sql,
    ).toBeCloseTo(rows[0][1], 2);
  }
});

test("a link opens only the rows that the role which asked may read", async () => {
  const rows = { ORDERS: [{ field: "CUSTNAME", op: "eq", value: "10023" }] };
  const { ask, measure, as } = await start({ profile: profileOf({ roles: { reader: {}, limited: { rows } } }) });
  const tables = [{ name: "o", form: "ORDERS", fields: ["CURDATE"] }];
  const sql = "SELECT year(CURDATE), count(*) FROM o GROUP BY 1 ORDER BY 2 DESC";
  const result = await ask("analyze", { sql, tables }, await as("limited"));
  expect(await measure(result.links[0][0], "count", "ORDNAME")).toBe(result.rows[0][1]);
});

test("each band of a customer's debt links to the items that make it", async () => {
  const { ask, measure } = await start();
  const result = await ask("run_report", { name: "aging", params: { top: 3 } });
  const bands = result.columns.filter(({ name }) => result.chart.y.includes(name));
  for (const [row, cells] of result.rows.entries())
    for (const band of bands) {
      const [link] = findRowsBehind(result, row, band).links;
      expect((await measure(link, "sum", "SUM1")) ?? 0, band.name).toBe(cells[result.columns.indexOf(band)]);
    }
});
