import { today as todayIn } from "@internationalized/date";
import { expect } from "vitest";
import { documentTotals, lineNet, money } from "@/lib/simulator/erp/totals";
import { createDemoCompany, SMALL } from "./demo-company";
import { startShowroom } from "./showroom";

export const TODAY = todayIn("Asia/Jerusalem");

export const smallBusiness = (name = "tools") => createDemoCompany({ name, today: TODAY.toString(), size: SMALL });

export async function startAnalysis(simulator = {}, options = {}) {
  const showroom = await startShowroom({ company: smallBusiness(), ...simulator }, options);
  const as = (role: string) => showroom.connect(showroom.services.tokens.make(role, role).secret);
  return { ...showroom, as, agent: await as("reader") };
}

export const toObjects = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));

/** A report's rows, through all its cursors. */
export async function readReport(agent, name: string, params?: object) {
  const rows = [];
  let result: { next_cursor?: string; exact: boolean; warnings: string[] } | undefined;
  do {
    result = await agent.call("run_report", { name, params, cursor: result?.next_cursor });
    rows.push(...toObjects(result));
  } while (result.next_cursor);
  return { ...result, rows };
}

const sum = (items, value) => Math.round(items.reduce((total, item) => total + value(item), 0) * 1000) / 1000 || 0;
const keyed = (rows, key, value) => Object.fromEntries(rows.map((row) => [row[key], value(row)]));
const daysSince = (date: string) => (Date.parse(TODAY.toString()) - Date.parse(date)) / 86_400_000;
const ago = (duration) => TODAY.subtract(duration).toString();

function group(items, key, value) {
  const keys = [...new Set(items.map(key))];
  return Object.fromEntries(keys.map((name) => [name, value(items.filter((item) => key(item) === name))]));
}

/** The simulator's own documents and cards, which no form, flat or nested, stands between. */
export function readBooks(company) {
  const documents = (form: string, day: string) =>
    company
      .rows(form)
      .map(({ source, values }) => ({ ...source.entry, date: values[day], totals: documentTotals(source.entry) }));
  const lines = (form: string, subform: string, due: string) =>
    company.rows(form).flatMap((row) =>
      company
        .children([{ property: form, row }], subform)
        .map(({ source, values }) => ({ ...source.entry, open: values.TBALANCE, due: values[due] }))
        .filter(({ open }) => open > 0),
    );
  const owing = ["AINVOICES", "CINVOICES"].flatMap((form) =>
    company
      .rows(form)
      .filter(({ source }) => source.entry.isFinal && source.entry.settledDay === undefined)
      .map((row) => ({
        customer: row.source.entry.party.code,
        amount: money(documentTotals(row.source.entry).total * row.source.entry.rate),
        days: daysSince(company.children([{ property: form, row }], "IVPAY_SUBFORM")[0].values.PAYDATE),
      })),
  );
  return {
    invoices: ["AINVOICES", "CINVOICES", "EINVOICES"]
      .flatMap((form) => documents(form, "IVDATE"))
      .filter(({ isFinal }) => isFinal),
    owing,
    bills: documents("PINVOICES", "IVDATE").filter(({ isFinal }) => isFinal),
    receipts: documents("TINVOICES", "IVDATE").filter(({ isFinal }) => isFinal),
    parts: company
      .rows("LOGPART")
      .map(({ source }) => ({ ...source.entry, onHand: sum(source.entry.balances, (one) => one.quantity) })),
    ordered: lines("ORDERS", "ORDERITEMS_SUBFORM", "DUEDATE"),
    purchased: lines("PORDERS", "PORDERITEMS_SUBFORM", "REQDATE"),
  };
}

export const sales = (invoices) => sum(invoices, ({ totals, rate }) => money(totals.net * rate));

/** Checks every shipped report against figures worked out here, from the simulator's store. */
export async function expectTrueReports(agent, company) {
  const { invoices, owing, bills, receipts, parts, ordered, purchased } = readBooks(company);
  const { cast } = company.facts();
  const between = (from: string, to: string) => invoices.filter(({ date }) => date >= from && date <= to);
  const lastMonths = between(TODAY.set({ day: 1 }).subtract({ months: 11 }).toString(), TODAY.toString());
  async function run(name: string, params?: object) {
    const result = await readReport(agent, name, params);
    expect({ name, exact: result.exact, warnings: result.warnings }).toEqual({ name, exact: true, warnings: [] });
    return result;
  }
  const debt = (items) => sum(items, ({ amount }) => amount);

  const aging = await run("aging");
  const debts = group(
    owing,
    (item) => item.customer,
    (items) => [
      debt(items),
      debt(items.filter(({ days }) => days <= 0)),
      debt(items.filter(({ days }) => days > 30 && days <= 60)),
      debt(items.filter(({ days }) => days > 90)),
    ],
  );
  expect(keyed(aging.rows, "CUSTNAME", (row) => [row.total, row.not_due, row.days_31_60, row.days_over_90])).toEqual(
    debts,
  );
  expect(aging.rows.map(({ total }) => total)).toEqual(aging.rows.map(({ total }) => total).sort((a, b) => b - a));
  expect(aging).toMatchObject({ currency: cast.currency, totals: { total: debt(owing) } });

  const monthly = await run("sales_by_month");
  expect(monthly.rows).toHaveLength(12);
  for (const { month, total, year_before } of monthly.rows) {
    const before = `${Number(month.slice(0, 4)) - 1}${month.slice(4)}`;
    const isRunning = TODAY.toString().startsWith(month) && TODAY.add({ days: 1 }).day > 1;
    expect([total, year_before], month).toEqual([
      sales(between(`${month}-01`, `${month}-31`)),
      sales(between(`${before}-01`, isRunning ? ago({ years: 1 }) : `${before}-31`)),
    ]);
  }

  const cost = (lines) => sum(lines, (line) => money(line.cost * line.quantity * line.document.rate));
  const byCustomer = await run("margin", { by: "customer" });
  expect(keyed(byCustomer.rows, "code", (row) => [row.sales, row.cost])).toEqual(
    group(
      lastMonths,
      ({ party }) => party.code,
      (own) => [sales(own), cost(own.flatMap(({ lines }) => lines))],
    ),
  );
  const byFamily = await run("margin");
  const families = group(
    lastMonths.flatMap(({ lines }) => lines),
    ({ part }) => part.family?.code ?? null,
    (own) => own,
  );
  expect(keyed(byFamily.rows, "code", (row) => row.cost)).toEqual(
    Object.fromEntries(Object.entries(families).map(([code, own]) => [code, cost(own)])),
  );
  // An invoice's discount is rounded once, so a line's share of it is known only to the agora.
  for (const { code, sales: sold } of byFamily.rows) {
    const unrounded = sum(families[code], (line) => lineNet(line) * line.document.rate);
    expect(Math.abs(sold - unrounded), code).toBeLessThan(0.04 * Math.sqrt(families[code].length) + 0.04);
  }
  expect(byFamily.totals.sales).toBe(sales(lastMonths));

  const since = TODAY.subtract({ days: 90 });
  const recent = between(since.subtract({ years: 1 }).toString(), "9999");
  const buyers = group(
    recent,
    ({ party }) => party.code,
    (own) => own,
  );
  const lost = Object.entries(buyers).filter(([, own]) => {
    const bought = own.filter(({ isCredit }) => !isCredit);
    return bought.length > 0 && bought.every(({ date }) => date < since.toString());
  });
  expect(lost.length).toBeGreaterThan(0);
  expect(keyed((await run("lost_customers")).rows, "CUSTNAME", (row) => row.sales)).toEqual(
    Object.fromEntries(lost.map(([code, own]) => [code, sales(own.filter(({ date }) => date < since.toString()))])),
  );

  const open = (lines, { code }) =>
    sum(
      lines.filter(({ part }) => part.code === code),
      (line) => line.open,
    );
  const short = parts.filter((part) => open(ordered, part) > part.onHand);
  expect(short.map(({ code }) => code)).toContain(cast.short_part.PARTNAME);
  expect(keyed((await run("shortages")).rows, "PARTNAME", (row) => [row.needed, row.on_hand, row.on_order])).toEqual(
    keyed(short, "code", (part) => [open(ordered, part), part.onHand, open(purchased, part)]),
  );

  const lack = (part) => sum([part.minimum, part.committed, -part.onHand, -part.incoming], Number);
  expect(keyed((await run("reorder")).rows, "PARTNAME", (row) => row.to_order)).toEqual(
    keyed(
      parts.filter((part) => lack(part) > 0),
      "code",
      lack,
    ),
  );

  const worth = (part) => sum(part.balances, ({ quantity }) => money(quantity * part.cost));
  expect(keyed((await run("stock_value", { by: "part" })).rows, "code", (row) => row.value)).toEqual(
    keyed(
      parts.filter(({ onHand }) => onHand !== 0),
      "code",
      worth,
    ),
  );
  for (const by of ["family", "warehouse"])
    expect((await run("stock_value", { by })).totals.value).toBe(sum(parts, worth));

  expect(keyed((await run("stock_value", { by: "warehouse" })).rows, "code", (row) => row.name)).toEqual(
    group(
      parts.flatMap(({ balances }) => balances).filter(({ quantity }) => quantity !== 0),
      ({ warehouse }) => warehouse.code,
      ([{ warehouse }]) => warehouse.details().WARHSDES,
    ),
  );

  const tax = (documents, month: string) =>
    sum(
      documents.filter(({ date }) => date.startsWith(month)),
      ({ totals, rate }) => money(totals.tax * rate),
    );
  const vat = await run("vat");
  expect(vat.rows).toHaveLength(12);
  for (const { month, on_sales, on_purchases } of vat.rows)
    expect([on_sales, on_purchases], month).toEqual([tax(invoices, month), tax(bills, month)]);

  const billed = [({ totals }) => totals.total, ({ totals }) => totals.net];
  for (const [dataset, own, converted, documents, [whole, net = whole]] of [
    ["sales_invoices", "total_in_currency", "before_vat", invoices, billed],
    ["vendor_invoices", "total_in_currency", "before_vat", bills, billed],
    ["receipts", "received_in_currency", "received", receipts, [({ amount }) => amount]],
  ]) {
    const sql = `SELECT CODE, sum(${own}) AS own, sum(${converted}) AS converted FROM ${dataset} GROUP BY 1`;
    const answer = await agent.call("analyze", { sql });
    const rows = keyed(toObjects(answer), "CODE", (row) => row);
    expect(
      keyed(Object.values(rows), "CODE", (row) => row.own),
      dataset,
    ).toEqual(
      group(
        documents,
        ({ currency }) => currency,
        (some) => sum(some, whole),
      ),
    );
    expect(rows[cast.currency].converted, dataset).toBe(
      sum(
        documents.filter(({ currency }) => currency === cast.currency),
        net,
      ),
    );
    // A document's own rate is not in its form.
    expect(answer.exact, dataset).toBe(Object.keys(rows).length === 1);
  }

  const late = purchased.filter(({ due }) => daysSince(due) > 0);
  expect(late.map(({ document }) => document.number)).toContain(cast.late_purchase_order.ORDNAME);
  expect(
    (await run("late_purchases")).rows
      .map((row) => `${[row.ORDNAME, row.PARTNAME, row.open_quantity, row.days_late]}`)
      .sort(),
  ).toEqual(late.map((line) => `${[line.document.number, line.part.code, line.open, daysSince(line.due)]}`).sort());

  for (const { CUSTNAME } of [cast.customer, cast.debtor]) {
    const own = (all) => all.filter(({ party }) => party.code === CUSTNAME);
    const orders = new Set(own(ordered.map(({ document }) => document)));
    const dayAfter = (years: number) => TODAY.subtract({ years }).add({ days: 1 }).toString();
    expect((await run("customer_picture", { CUSTNAME })).rows).toMatchObject([
      {
        sales: sales(own(between(dayAfter(1), TODAY.toString()))),
        sales_year_before: sales(own(between(dayAfter(2), ago({ years: 1 })))),
        debt: debts[CUSTNAME]?.[0] ?? 0,
        open_orders: orders.size,
      },
    ]);
  }
}
