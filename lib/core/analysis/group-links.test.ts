import { expect, test } from "vitest";
import { listLinks } from "@/components/viewer/chart/series";
import { smallBusiness, startAnalysis } from "@/testing/reports";

async function start() {
  const { agent, services } = await startAnalysis({ company: smallBusiness() });
  const { activity } = services;
  async function ask(tool: string, input: object) {
    await agent.call(tool, input);
    return activity.detail(activity.page().calls.at(-1).id).analysis;
  }
  /** A measure of the rows, or of the lines, that a link opens. */
  async function measure({ form, where, subform }, fn: string, field: string) {
    const measures = [{ fn, field: subform ? `${subform}.${field}` : field }];
    return Object.values(
      (await agent.call("aggregate_records", { form, where, measures })).groups[0]?.values ?? [0],
    )[0];
  }
  return { ask, measure };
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
    "SELECT CUSTNAME, count(*) FROM sales JOIN parts USING (PARTNAME) GROUP BY 1",
    "SELECT CUSTNAME, count(*) FROM order_lines WHERE NOT is_open GROUP BY 1",
  ])
    expect((await ask("analyze", { sql })).links.flat(), sql).toEqual([]);
});

test("each band of a customer's debt links to the items that make it", async () => {
  const { ask, measure } = await start();
  const result = await ask("run_report", { name: "aging", params: { top: 3 } });
  const bands = result.columns.filter(({ name }) => result.chart.y.includes(name));
  for (const [row, cells] of result.rows.entries())
    for (const band of bands) {
      const [link] = listLinks(result, row, band);
      expect((await measure(link, "sum", "SUM1")) ?? 0, band.name).toBe(cells[result.columns.indexOf(band)]);
    }
});
