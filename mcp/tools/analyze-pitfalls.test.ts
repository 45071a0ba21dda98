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

test("warns of mixed currencies also where the role cannot see them", async () => {
  const profile = profileOf({ roles: { reader: { hidden_fields: ["ORDERS.CODE"] } } });
  const { agent } = await startAnalysis({}, { profile });
  const tables = [{ ...ORDERS, fields: ["TOTPRICE"] }];
  const { warnings } = await agent.call("analyze", { sql: "SELECT sum(TOTPRICE) FROM o", tables });
  expect(warnings).toEqual([expect.stringContaining("may mix currencies")]);
});

test("says when an empty answer may come of a spelling, in the SQL or in a table's condition", async () => {
  const warnings = await start();
  for (const sql of ["SELECT sum(amount) FROM sales WHERE CUSTDES = 'גליל'", "FROM sales WHERE CUSTDES IN ('Galil')"])
    expect(await warnings(sql)).toEqual([expect.stringContaining("letter for letter")]);
  expect(await warnings("SELECT count(*) FROM sales WHERE IVDATE = '1999-01-01'")).toEqual([]);

  const open = { ...ORDERS, where: [{ field: "ORDSTATUSDES", op: "eq", value: "Open" }] };
  expect(await warnings("SELECT count(*) FROM o", open)).toEqual([
    expect.stringMatching(/ORDSTATUSDES.*"Open".*טיוטא/),
  ]);
});
