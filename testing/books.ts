import { expect } from "vitest";
import type { Company, StoredRow } from "@/lib/simulator/server/model/company";

/** Reads a company's rows as plain objects. */
export function reader(company: Company) {
  const below = (form: string, row: StoredRow, subform: string) =>
    company.children([{ property: form, row }], `${subform}_SUBFORM`).map(({ values }) => values);
  return {
    rows: (form: string) => company.rows(form).map(({ values }) => values),
    /** Each row of `form`, with the rows of its subform. */
    withRows: (form: string, subform: string) =>
      company.rows(form).map((row) => ({ header: row.values, rows: below(form, row, subform) })),
  };
}

/** Totals by key, to three places and without the zeros. */
export function sums<T>(rows: readonly T[], key: (row: T) => unknown, value: (row: T) => unknown) {
  const totals = new Map<string, number>();
  for (const row of rows)
    totals.set(`${key(row)}`, (totals.get(`${key(row)}`) ?? 0) + Math.round(Number(value(row)) * 1000));
  return Object.fromEntries([...totals].flatMap(([name, total]) => (total === 0 ? [] : [[name, total / 1000]])));
}

const STOCK_FORMS = {
  DOCUMENTS_D: "TRANSORDER_D",
  DOCUMENTS_N: "TRANSORDER_N",
  DOCUMENTS_P: "TRANSORDER_P",
  DOCUMENTS_T: "TRANSORDER_T",
};
const SALES_FORMS = { AINVOICES: "AINVOICEITEMS", CINVOICES: "CINVOICEITEMS", EINVOICES: "EINVOICEITEMS" };
const PRICED_FORMS = {
  ...SALES_FORMS,
  ORDERS: "ORDERITEMS",
  CPROF: "CPROFITEMS",
  PORDERS: "PORDERITEMS",
  PINVOICES: "PINVOICEITEMS",
  DOCUMENTS_D: "TRANSORDER_D",
};

/** Checks the books' equations, from nothing but the rows that the forms show. */
export function expectBalancedBooks(company: Company, cancelled: string) {
  const { rows, withRows } = reader(company);
  const lines = (form: string, subform: string) =>
    withRows(form, subform).flatMap(({ header, rows: own }) => own.map((line) => ({ header, line })));
  const standing = (form: string, subform: string) =>
    lines(form, subform).filter(({ header }) => header.STATDES !== cancelled);

  // Stock is the sum of its movements, in each warehouse and lot, and never below zero.
  const log = rows("LOGFILE");
  const sides = log.flatMap((row) => [
    ...(row.WARHSNAME ? [[row, row.WARHSNAME, -row.TQUANT]] : []),
    ...(row.TOWARHSNAME ? [[row, row.TOWARHSNAME, row.TQUANT]] : []),
  ]);
  const moved = sums(
    sides,
    ([row, warehouse]) => [row.PARTNAME, warehouse, row.SERIALNAME],
    ([, , quantity]) => quantity,
  );
  const balances = lines("LOGPART", "PARTBALANCE");
  expect(
    sums(
      balances,
      ({ header, line }) => [header.PARTNAME, line.WARHSNAME, line.SERIALNAME],
      ({ line }) => line.TBALANCE,
    ),
  ).toEqual(moved);
  expect(
    sums(
      lines("WAREHOUSES", "WARHSBAL"),
      ({ header, line }) => [line.PARTNAME, header.WARHSNAME, line.SERIALNAME],
      ({ line }) => line.TBALANCE,
    ),
  ).toEqual(moved);
  expect(Object.entries(moved).filter(([, quantity]) => quantity < 0)).toEqual([]);
  for (const [form, subform] of Object.entries(STOCK_FORMS)) {
    const logged = log.filter(({ TYPE }) => TYPE === form.at(-1));
    expect(
      sums(
        logged,
        (row) => [row.LOGDOCNO, row.PARTNAME],
        (row) => row.TQUANT,
      ),
      form,
    ).toEqual(
      sums(
        standing(form, subform),
        ({ header, line }) => [header.DOCNO, line.PARTNAME],
        ({ line }) => line.TQUANT,
      ),
    );
  }

  // An open line's balance is what has not been supplied, and nothing is supplied twice.
  const [ordered, purchased] = [lines("ORDERS", "ORDERITEMS"), lines("PORDERS", "PORDERITEMS")];
  for (const [asked, form] of [
    [ordered, "DOCUMENTS_D"],
    [purchased, "DOCUMENTS_P"],
  ] as const) {
    const supplied = sums(
      standing(form, STOCK_FORMS[form]),
      ({ line }) => [line.ORDNAME, line.OLINE],
      ({ line }) => line.TQUANT,
    );
    const wrong = asked.filter(({ header, line }) => {
      const left = line.TQUANT - (supplied[`${[header.ORDNAME, line.KLINE]}`] ?? 0);
      return left < -1e-6 || Math.abs(line.TBALANCE - (line.CLOSEDBOOL ? 0 : left)) > 1e-6;
    });
    expect(
      wrong.slice(0, 1).map(({ line }) => ({ ...line })),
      form,
    ).toEqual([]);
  }

  // A part's counters are those of the rows behind them.
  const counters = lines("LOGPART", "LOGCOUNTERS");
  const counted = (column: string) =>
    sums(
      counters,
      ({ header }) => header.PARTNAME,
      ({ line }) => line[column],
    );
  const open = (all) =>
    sums(
      all,
      ({ line }) => line.PARTNAME,
      ({ line }) => line.TBALANCE,
    );
  const makes = company.facts().fillerForms.length === 0 && company.schema.sets.has("SERIAL");
  const making = makes
    ? rows("SERIAL")
        .filter((row) => !row.CLOSEDBOOL)
        .map((row) => ({ line: { PARTNAME: row.PARTNAME, TBALANCE: row.QUANT } }))
    : [];
  expect(counted("BALANCE")).toEqual(
    sums(
      balances,
      ({ header }) => header.PARTNAME,
      ({ line }) => line.TBALANCE,
    ),
  );
  expect(counted("ORDERS")).toEqual(open([...ordered, ...(makes ? lines("SERIAL", "KITITEMS") : [])]));
  expect(counted("PORDERS")).toEqual(open([...purchased, ...making]));

  // A customer's balance is its final invoices less its receipts, and is made up of its open invoices.
  const invoices = [...rows("AINVOICES"), ...rows("CINVOICES")].filter(({ FINAL }) => FINAL);
  const receipts = rows("TINVOICES").filter(({ FINAL }) => FINAL);
  const owed = sums(
    [...invoices, ...receipts],
    (row) => row.CUSTNAME,
    (row) => (row.IVTYPE === "T" ? -row.TOTPRICE : row.TOTPRICE),
  );
  const accounts = rows("ACCOUNTS_RECEIVABLE");
  expect(
    sums(
      accounts,
      (row) => row.ACCNAME,
      (row) => row.BALANCE3,
    ),
  ).toEqual(owed);
  expect(
    sums(
      invoices.filter((row) => !row.IVRECONDATE),
      (row) => row.CUSTNAME,
      (row) => row.TOTPRICE,
    ),
  ).toEqual(owed);
  const local = sums(
    accounts,
    (row) => row.ACCNAME,
    (row) => row.BALANCE1,
  );
  expect(
    sums(
      rows("OBLIGO"),
      (row) => row.CUSTNAME,
      (row) => row.ACC_DEBIT,
    ),
  ).toEqual(local);
  expect(
    sums(
      lines("OBLIGO", "OBLIGO_FNCITEMS"),
      ({ header }) => header.CUSTNAME,
      ({ line }) => line.SUM1,
    ),
  ).toEqual(local);

  // Lines add up to their headers, and the flat forms list the same lines.
  const number = (row) => row.IVNUM ?? row.CPROFNUM ?? row.DOCNO;
  const byDocument = (all, name = number) =>
    sums(
      all,
      ({ header }) => name(header),
      ({ line }) => line.QPRICE,
    );
  for (const [form, subform] of Object.entries(PRICED_FORMS)) {
    const name = form.endsWith("ORDERS") ? (row) => row.ORDNAME : number;
    expect(byDocument(lines(form, subform), name), form).toEqual(sums(rows(form), name, (row) => row.QPRICE));
    expect(
      sums(rows(form), name, (row) => row.DISPRICE + row.VAT - row.TOTPRICE),
      form,
    ).toEqual({});
    expect(new Set(rows(form).map(name)).size, form).toBe(company.rows(form).length);
  }
  const flat = (form: string, name: string, column: string) =>
    sums(
      rows(form),
      (row) => [row[name], row.KLINE, row.PARTNAME],
      (row) => row[column],
    );
  const nested = (all, name: string, column: string) =>
    sums(
      all,
      ({ header, line }) => [header[name], line.KLINE, line.PARTNAME],
      ({ line }) => line[column],
    );
  const sold = Object.entries(SALES_FORMS).flatMap(([form, subform]) => lines(form, subform));
  expect(flat("ORDISINGLE", "ORDNAME", "TBALANCE")).toEqual(nested(ordered, "ORDNAME", "TBALANCE"));
  expect(flat("ORDISINGLE", "ORDNAME", "QPRICE")).toEqual(nested(ordered, "ORDNAME", "QPRICE"));
  expect(flat("PORDISINGLE", "ORDNAME", "TQUANT")).toEqual(nested(purchased, "ORDNAME", "TQUANT"));
  expect(flat("SALESINVOICEITEMS", "IVNUM", "QPRICE")).toEqual(nested(sold, "IVNUM", "QPRICE"));
  expect(flat("PURCHASEINVOICEITEMS", "IVNUM", "QPRICE")).toEqual(
    nested(lines("PINVOICES", "PINVOICEITEMS"), "IVNUM", "QPRICE"),
  );
}
