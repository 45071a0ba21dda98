import { expect, test } from "vitest";
import { profileOf } from "@/testing/profile";
import { startAnalysis } from "@/testing/reports";

const ORDERS = { name: "o", form: "ORDERS", fields: ["TOTPRICE", "CODE"] };
const LINES = {
  ...ORDERS,
  fields: [...ORDERS.fields, "PERCENT", "ORDERITEMS_SUBFORM.QPRICE", "ORDERITEMS_SUBFORM.TQUANT"],
};

async function start() {
  const { agent } = await startAnalysis();
  return async (sql: string, ...tables: object[]) => (await agent.call("analyze", { sql, tables })).warnings;
}

test("warns of a document's figure that is added once for each line, and of money added across currencies", async () => {
  const warnings = await start();
  expect(await warnings("SELECT CODE, SUM(o.totprice) FROM o GROUP BY 1", LINES)).toEqual([
    expect.stringMatching(/^TOTPRICE belongs to the whole document/),
  ]);
  for (const [sql, table] of [
    ["SELECT round(avg(TOTPRICE)) FROM o", ORDERS],
    ["SELECT sum(ORDERITEMS_QPRICE) FROM o", LINES],
  ] as const)
    expect(await warnings(sql, table)).toEqual([expect.stringMatching(/ORDERS .* may mix currencies/)]);

  const inShekels = { ...ORDERS, where: [{ field: "CODE", op: "eq", value: "ILS" }] };
  expect([
    await warnings("SELECT CODE, sum(TOTPRICE) FROM o GROUP BY 1", ORDERS),
    await warnings("SELECT sum(TOTPRICE) FROM o", inShekels),
    await warnings("SELECT CODE, sum(ORDERITEMS_QPRICE * (1 - o.PERCENT / 100)) FROM o GROUP BY 1", LINES),
    await warnings("SELECT sum(ORDERITEMS_TQUANT), count(*) FROM o", LINES),
    await warnings("SELECT sum(amount) FROM sales"),
  ]).toEqual([[], [], [], [], []]);
});

test("warns of a sum that a join repeats, and not of one that is joined by keys or to totals", async () => {
  const warnings = await start();
  for (const sql of [
    "SELECT sum(c.balance) FROM customers c JOIN sales USING (CUSTNAME)",
    "WITH x AS (SELECT sum(balance) AS b FROM customers c, sales WHERE c.CUSTNAME = sales.CUSTNAME) SELECT b FROM x",
  ])
    expect(await warnings(sql)).toEqual([
      expect.stringContaining("repeat balance once for each matching row of sales"),
    ]);
  expect(
    await warnings("SELECT sum(sales.amount), sum(debts.amount) FROM sales JOIN debts USING (CUSTNAME)"),
  ).toHaveLength(2);

  for (const sql of [
    "SELECT city, sum(amount) FROM sales s JOIN customers c ON c.custname = s.CUSTNAME JOIN parts USING (PARTNAME) GROUP BY 1",
    "SELECT sum(balance), sum(t) FROM customers JOIN (SELECT CUSTNAME, sum(amount) t FROM sales GROUP BY 1) USING (CUSTNAME)",
    "SELECT sum(balance) FROM customers SEMI JOIN sales USING (CUSTNAME)",
    "SELECT sum(balance), (SELECT sum(amount) FROM sales) FROM customers",
  ])
    expect(await warnings(sql), sql).toEqual([]);
});

test("a report that is given a customer's name for a number does not pass its zeros off as the answer", async () => {
  const { agent } = await startAnalysis();
  const warnings = async (name: string, params: object) => (await agent.call("run_report", { name, params })).warnings;
  const { rows } = await agent.call("run_report", { name: "margin", params: { by: "customer", top: 1 } });
  const [[code, title]] = rows;
  for (const name of ["sales_by_month", "customer_picture"]) {
    expect(await warnings(name, { CUSTNAME: title })).toEqual([expect.stringContaining(`Customer number "${title}"`)]);
    expect(await warnings(name, { CUSTNAME: code })).toEqual([]);
  }
});

test("warns of mixed currencies also where the role cannot see them", async () => {
  const profile = profileOf({ roles: { reader: { hidden_fields: ["ORDERS.CODE"] } } });
  const { agent } = await startAnalysis({}, { profile });
  const tables = [{ ...ORDERS, fields: ["TOTPRICE"] }];
  const { warnings } = await agent.call("analyze", { sql: "SELECT sum(TOTPRICE) FROM o", tables });
  expect(warnings).toEqual([expect.stringContaining("may mix currencies")]);
});

test("says when an empty answer may come of a spelling, in the SQL or in a table's condition", async () => {
  const warnings = await start();
  for (const sql of [
    "SELECT sum(amount) FROM sales WHERE CUSTDES = 'גליל'",
    "FROM sales WHERE CUSTDES IN ('Galil')",
    "FROM sales WHERE CUSTDES LIKE '%בעמ%'",
  ])
    expect(await warnings(sql)).toEqual([expect.stringContaining("letter for letter")]);
  expect(await warnings("SELECT count(*) FROM sales WHERE IVDATE = '1999-01-01'")).toEqual([]);

  const named = {
    name: "s",
    form: "sales",
    fields: ["amount"],
    where: [{ field: "CUSTNAME", op: "eq", value: "גליל" }],
  };
  expect(await warnings("SELECT count(*) FROM s", named)).toEqual([expect.stringContaining("letter for letter")]);
  const open = { ...ORDERS, where: [{ field: "ORDSTATUSDES", op: "eq", value: "Open" }] };
  expect(await warnings("SELECT count(*) FROM o", open)).toEqual([
    expect.stringMatching(/ORDSTATUSDES.*"Open".*טיוטא/),
  ]);
});
