import { describe, expect, test } from "vitest";
import { keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import type { EntityType } from "@/lib/core/catalog/schema";
import { BUSINESSES, createDemoCompany, SMALL } from "@/testing/demo-company";
import { sample } from "@/testing/sample";
import { appliesTo, REFERENCES } from "./erp/references";
import type { Ancestor, Company, StoredRow } from "./server/model/company";

const today = "2026-03-15";
const company = createDemoCompany({ today, size: 0.15 });
const full = createDemoCompany({ today });

const rowsOf = (form: string, of = company) => of.rows(form).map((row) => row.values);
const agorot = (value: unknown) => Math.round(Number(value) * 100);

function children(form: string, row: StoredRow | undefined, subform: string, of = company) {
  return row ? of.children([{ property: form, row }], `${subform}_SUBFORM`).map((child) => child.values) : [];
}

/** Every form, and the subforms of a sample of its rows. */
function tables(of: Company) {
  const found: { type: EntityType; rows: Row[] }[] = [];
  function visit(property: string, name: string, rows: StoredRow[], ancestors: Ancestor[]) {
    const type = of.schema.type(name) as EntityType;
    found.push({ type, rows: rows.map((row) => row.values) });
    for (const row of new Set([...rows.slice(0, 30), ...rows.slice(-30)])) {
      const path = [...ancestors, { property, row }];
      for (const link of type.links) visit(link.property, link.type, of.children(path, link.property), path);
    }
  }
  for (const [form, type] of of.schema.sets) visit(form, type, of.rows(form), []);
  return found;
}

describe.each(sample(BUSINESSES, ["tools"]))("on every form of %s", (name) => {
  const company = createDemoCompany({ name, today, size: SMALL });
  const all = tables(company);

  test("there are rows, with whole and distinct keys and their mandatory values", () => {
    expect([...company.schema.sets.keys()].filter((form) => company.rows(form).length === 0)).toEqual([]);
    for (const { type, rows } of all) {
      const needed = [...type.key, ...type.columns.filter((column) => column.mandatory).map(({ name }) => name)];
      expect(
        needed.filter((name) => rows.some((row) => row[name] === null)),
        type.name,
      ).toEqual([]);
      expect(new Set(rows.map((row) => keyId(pickKey(type, row)))).size, type.name).toBe(rows.length);
    }
  });

  test("values have their column's type and length", () => {
    for (const { type, rows } of all) {
      const unfit = type.columns.filter(({ name, type: kind, maxLength = Infinity }) =>
        rows.some(({ [name]: value }) => {
          if (value === null) return false;
          if (kind === "text")
            return typeof value !== "string" || value.length > maxLength || /undefined|NaN|null/.test(value);
          return kind.startsWith("date") ? Number.isNaN(Date.parse(String(value))) : !Number.isFinite(value);
        }),
      );
      expect(unfit, type.name).toEqual([]);
    }
  });

  test.each(REFERENCES)("$column names a row of $form, and has its description", (reference) => {
    const sources = new Map(rowsOf(reference.form, company).map((row) => [row[reference.code], reference.brings(row)]));
    const broken = all
      .filter(({ type }) => appliesTo(reference, type.name))
      .flatMap(({ rows }) => rows.filter((row) => row[reference.column]))
      .filter((row) => {
        const brought = sources.get(row[reference.column]);
        return (
          !brought ||
          Object.keys(brought).some((name) => name.endsWith("DES") && row[name] && row[name] !== brought[name])
        );
      });
    expect(broken.slice(0, 1)).toEqual([]);
  });

  test("the same options give the same rows, in whatever order they are read", () => {
    const other = createDemoCompany({ name, today, size: SMALL });
    for (const form of [...other.schema.sets.keys()].reverse()) other.rows(form);
    expect(JSON.stringify(tables(other)) === JSON.stringify(all)).toBe(true);
  });

  test.each(["he", "en"] as const)("$metadata has a label in %s for each column", (language) => {
    const served = parseSchema(company.metadata(language).body);
    for (const type of new Set(all.map((table) => table.type))) {
      const columns = served.type(type.name)?.columns ?? [];
      expect(columns.map(({ label, ...rest }) => rest)).toEqual(type.columns.map(({ label, ...rest }) => rest));
      expect(columns.filter(({ label }) => !label || /[א-ת]/.test(label) !== (language === "he"))).toEqual([]);
    }
  });
});

test.each(
  Object.entries({
    ORDERS: "ORDERITEMS",
    CPROF: "CPROFITEMS",
    PORDERS: "PORDERITEMS",
    DOCUMENTS_D: "TRANSORDER_D",
    DOCUMENTS_N: "TRANSORDER_N",
    DOCUMENTS_P: "TRANSORDER_P",
    AINVOICES: "AINVOICEITEMS",
    CINVOICES: "CINVOICEITEMS",
    EINVOICES: "EINVOICEITEMS",
    PINVOICES: "PINVOICEITEMS",
  }),
)("the lines of %s add up to their header", (form, lines) => {
  const wrong = company.rows(form).filter((row) => {
    const { QPRICE, PERCENT, DISPRICE, VAT, TOTPRICE, CODE } = row.values;
    const items = children(form, row, lines);
    const isNear = (value: unknown, exact: number) => Math.abs(agorot(value) - exact) < 0.501;
    return !(
      items.length > 0 &&
      items.every((line) =>
        isNear(line.QPRICE, Number(line.TQUANT) * Number(line.PRICE) * (100 - Number(line.PERCENT))),
      ) &&
      items.reduce((sum, line) => sum + agorot(line.QPRICE), 0) === agorot(QPRICE) &&
      isNear(DISPRICE, Number(QPRICE) * (100 - Number(PERCENT ?? 0))) &&
      isNear(VAT, CODE === "ILS" ? Number(DISPRICE) * 18 : 0) &&
      agorot(DISPRICE) + agorot(VAT) === agorot(TOTPRICE)
    );
  });
  expect(wrong.slice(0, 1)).toEqual([]);
});

test("a paid order was shipped, invoiced and paid for its own total, in that order", () => {
  const invoices = [...rowsOf("AINVOICES"), ...rowsOf("CINVOICES")].filter((row) => row.DEBIT === "D");
  const paid = rowsOf("ORDERS").filter((order) => order.ORDSTATUSDES === "שולמה");
  const receipts = new Set(rowsOf("TINVOICES").map((row) => `${row.CUSTNAME} ${row.IVDATE}`));
  expect(paid.length).toBeGreaterThan(100);
  for (const order of paid) {
    const [shipped, billed] = [rowsOf("DOCUMENTS_D"), invoices].map((rows) =>
      rows.filter((row) => row.ORDNAME === order.ORDNAME),
    );
    expect(billed.map((row) => row.TOTPRICE)).toEqual(shipped.map((row) => row.TOTPRICE));
    // Each further shipment rounds its own discount and tax.
    const gap = billed.reduce((sum, row) => sum + agorot(row.TOTPRICE), -agorot(order.TOTPRICE));
    expect(Math.abs(gap)).toBeLessThanOrEqual(3 * (billed.length - 1));
    for (const [at, { IVDATE, IVRECONDATE, CUSTNAME }] of billed.entries()) {
      const dates = [order.CURDATE, shipped[at].CURDATE, IVDATE, IVRECONDATE, today];
      expect(dates).toEqual(dates.toSorted());
      expect(receipts.has(`${CUSTNAME} ${IVRECONDATE}`)).toBe(true);
    }
  }
});

test("there is more than one answer's worth, with late, foreign and negative amounts among it", () => {
  for (const form of ["ORDERS", "CUSTOMERS", "SUPPLIERS"]) expect(full.rows(form).length).toBeGreaterThan(2000);
  const orders = rowsOf("ORDERS", full);
  expect(orders.filter((order) => !order.BOOLCLOSED && String(order.DUEDATE) < today).length).toBeGreaterThan(10);
  expect(new Set(orders.map((order) => order.CODE))).toEqual(new Set(["ILS", "USD"]));
  expect(rowsOf("AINVOICES", full).some((invoice) => Number(invoice.TOTPRICE) < 0)).toBe(true);
});

test.each(sample(BUSINESSES, ["tools"]))(
  "%s has over 2,000 orders, and the proportions of a living business",
  (name) => {
    const made = name === "tools" ? full : createDemoCompany({ name, today });
    const sold = rowsOf("SALESINVOICEITEMS", made);
    const inYear = (year: number, value) =>
      sold
        .filter((row) => row.IVDATE >= `${year}-03` && row.IVDATE < `${year + 1}-03`)
        .reduce((sum, row) => sum + value(row), 0);
    const [before, sales] = [2023, 2025].map((year) => inYear(year, (row) => row.DISPRICE * row.EXCH));
    const cost = inYear(2025, (row) => row.EXTCOST);
    const stock = made
      .rows("LOGPART")
      .reduce((sum, row) => sum + row.values.COST * children("LOGPART", row, "LOGCOUNTERS", made)[0].BALANCE, 0);
    const owed = rowsOf("OBLIGO", made).reduce((sum, row) => sum + row.ACC_DEBIT, 0);
    const within = (value: number, least: number, most: number) =>
      expect([least, value, most].sort((a, b) => a - b)[1]).toBe(value);
    expect(made.rows("ORDERS").length).toBeGreaterThan(2000);
    within(sales / before, 1.05, 1.5);
    within(1 - cost / sales, 0.2, 0.5);
    within((12 * stock) / cost, 1, 4);
    within((365 * owed) / sales, 35, 110);
  },
);

test("tools keeps the codes, names and prices that its manual lists, and without leftovers none of its test rows", () => {
  const customers = rowsOf("CUSTOMERS", full);
  expect([customers[22], customers[2099]].map((row) => [row.CUSTNAME, row.CUSTDES])).toEqual([
    ["10023", 'גליל כלי עבודה בע"מ'],
    ["12100", 'חברת דוגמה בע"מ'],
  ]);
  expect(customers.slice(-4).map((row) => row.CUSTNAME)).toEqual(["T#098", "O'NEIL", "WEB/001", "ZZTEST*1"]);
  expect(
    rowsOf("LOGPART", full)
      .slice(-4)
      .map((row) => row.PARTNAME),
  ).toEqual(["A*1", "AB1", "TEST#7", "X/2'B"]);
  const clean = createDemoCompany({ today, size: 0.15, leftovers: false });
  const isMarked = (of: Company) =>
    /ZZTEST|בדיקת ממשק|audit@example|לסוכן AI/.test(
      JSON.stringify([tables(of).map(({ rows }) => rows.slice(-5)), rowsOf("ORDERS", of)]),
    );
  expect([isMarked(company), isMarked(clean)]).toEqual([true, false]);
});

test("no order line is under its part's cost and 4, after every discount", () => {
  const costs = new Map(rowsOf("LOGPART", full).map((part) => [part.PARTNAME, Number(part.COST)]));
  expect(Math.min(...costs.values())).toBeGreaterThan(0);
  const cheap = full.rows("ORDERS").flatMap((row) =>
    children("ORDERS", row, "ORDERITEMS", full).filter((line) => {
      const net =
        (line.CODE === "USD" ? 3.6 : 1) *
        Number(line.PRICE) *
        (1 - Number(line.PERCENT) / 100) *
        (1 - Number(row.values.PERCENT) / 100);
      return net < Number(costs.get(line.PARTNAME)) + 4;
    }),
  );
  expect(cheap.slice(0, 1)).toEqual([]);
});

test.each(sample(["2026-03-15", "2027-01-01", "2028-01-01", "2028-02-29"], ["2028-02-29"]))(
  "the story is the same on %s",
  (day) => {
    const made = createDemoCompany({ today: day, size: 0.15 });
    const orders = made.rows("ORDERS").toSorted((a, b) => (`${a.values.ORDNAME}` < `${b.values.ORDNAME}` ? -1 : 1));
    const newest = orders.at(-1);
    expect(newest?.values).toMatchObject({ CURDATE: day, DETAILS: expect.stringContaining("AI") });
    expect(children("ORDERS", newest, "ORDERSTEXT", made)[0]?.TEXT).toContain("audit@example.com");
    const open = orders.filter(({ values }) => values.CDES === 'גליל כלי עבודה בע"מ' && !values.BOOLCLOSED);
    const drafts = open.filter(({ values }) => values.ORDSTATUSDES === "טיוטא");
    expect([open.length, drafts.length]).toEqual([12, 1]);
    expect(children("ORDERS", drafts[0], "ORDERITEMS", made)[0]).toMatchObject({
      PARTNAME: "P-100",
      PRICE: 15,
      PERCENT: 0,
    });
    expect(rowsOf("LOGPART", made)[0]).toMatchObject({ PARTNAME: "P-100", COST: 10, BASEPLPRICE: 15 });
  },
);
