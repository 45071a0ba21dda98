import { expect, test } from "vitest";
import { profileOf } from "@/testing/profile";
import {
  expectTrueReports,
  readBooks,
  readReport,
  sales,
  smallBusiness,
  startAnalysis,
  TODAY,
  toObjects,
} from "@/testing/reports";

const company = smallBusiness();
const ALL_TIME = { from: "2000-01-01" };
const lastCall = ({ activity }) => activity.detail(activity.page().calls.at(-1).id);
const closing = (...forms) => ({ ...company, closedForms: new Set(forms) });
const names = (listed) => listed.map(({ name }) => name);

test("every report equals the books, past the row cap, and a second asking costs no call", async () => {
  const { agent, requestsDuring, as } = await startAnalysis({ company, quirks: { rowCap: 150 } });
  await expectTrueReports(agent, company);
  const other = await as("sales");
  expect(await requestsDuring(() => readReport(other, "margin", { by: "part" }))).toEqual([]);
});

test("a report reads only its period, from the flat form, in about a call for each page", async () => {
  const { agent, requestsDuring } = await startAnalysis({ company, quirks: { rowCap: 50 } });
  await readReport(agent, "sales_by_month", { from: TODAY.toString() });
  const from = TODAY.subtract({ months: 3 });
  const requests = await requestsDuring(() => readReport(agent, "sales_by_month", { from: from.toString() }));
  const read = readBooks(company).invoices.filter(({ date }) => date >= from.subtract({ years: 1 }).toString());
  const pages = Math.ceil(read.flatMap(({ lines }) => lines).length / 49);
  expect(pages).toBeGreaterThan(3);
  expect(requests.every(({ path }) => path.includes("SALESINVOICEITEMS"))).toBe(true);
  expect(requests.length).toBeLessThanOrEqual(pages + 2);
});

test("the log holds the chart, its words, and links that open the rows behind each figure", async () => {
  const { agent, services } = await startAnalysis({ company });
  const { reports } = await agent.call("run_report", {});
  expect(reports).toHaveLength(10);
  for (const { name } of reports) {
    const params = name === "customer_picture" ? { CUSTNAME: company.facts().cast.debtor.CUSTNAME } : { top: 1 };
    await agent.call("run_report", { name, params });
    const { analysis, sentence } = lastCall(services);
    expect(sentence.he).toContain(analysis.report.title.he);
    expect(names(analysis.columns)).toEqual(expect.arrayContaining([analysis.chart.x, ...analysis.chart.y]));
    for (const [{ form, where }] of analysis.links)
      expect((await agent.call("count_records", { form, where })).count, name).toBeGreaterThan(0);
  }

  const [family] = toObjects(await agent.call("run_report", { name: "margin" }));
  const [[{ form, where }]] = lastCall(services).analysis.links;
  const { groups } = await agent.call("aggregate_records", {
    form,
    where,
    measures: [{ fn: "sum", field: "EXTCOST" }],
  });
  expect(groups[0].values.sum_EXTCOST).toBe(family.cost);
});

test("a flat form that leaves lines out is not trusted", async () => {
  const newer = company
    .rows("SALESINVOICEITEMS")
    .filter(({ values }) => values.IVDATE > TODAY.subtract({ years: 1 }).toString());
  const rows = (form) => (form === "SALESINVOICEITEMS" ? newer : company.rows(form));
  const { agent } = await startAnalysis({ company: { ...company, rows } });
  const { totals } = await readReport(agent, "sales_by_month", ALL_TIME);
  expect(totals.total).toBe(sales(readBooks(company).invoices));
});

test("with forms closed, a report takes another way or says what it lacks", async () => {
  const open = await startAnalysis({ company });
  const { agent } = await startAnalysis({
    company: closing("EINVOICES", "OBLIGO", "ORDISINGLE", "WAREHOUSES", "PRDPART"),
  });
  for (const name of ["shortages", "stock_value"]) {
    const { rows } = await readReport(open.agent, name);
    expect(await readReport(agent, name)).toMatchObject({ exact: true, rows });
  }
  const { rows } = await readReport(open.agent, "aging");
  expect(await readReport(agent, "aging")).toMatchObject({
    exact: false,
    rows,
    warnings: [expect.stringContaining("OBLIGO")],
  });

  const monthly = await readReport(agent, "sales_by_month", ALL_TIME);
  expect(monthly).toMatchObject({
    exact: false,
    warnings: expect.arrayContaining([expect.stringContaining("EINVOICES")]),
  });
  expect(monthly.totals.total).toBe(sales(readBooks(company).invoices.filter(({ kind }) => kind !== "counterInvoice")));
  expect((await readReport(agent, "margin")).warnings.join()).toContain("cost today");

  expect(await agent.fail("run_report", { name: "reorder" })).toMatchObject({
    kind: "unsupported",
    message: expect.stringContaining("PRDPART"),
  });
  expect(names((await agent.call("run_report", {})).reports)).not.toContain("reorder");
});

test("a form that cannot be paged makes a report not exact", async () => {
  const { agent } = await startAnalysis({ company, quirks: { rowCap: 20, orderByIgnored: true } });
  expect(await readReport(agent, "stock_value")).toMatchObject({ exact: false });
});

test("wrong names and parameters are refused with the right ones, before any call", async () => {
  const { agent, requestsDuring } = await startAnalysis({ company });
  const refusal = async (name, params?) => Object.values(await agent.fail("run_report", { name, params })).join(" ");
  const requests = await requestsDuring(async () => {
    expect(await refusal("ageing")).toContain("aging, ");
    expect(await refusal("margin", { group: "part" })).toContain("by, from, to");
    expect(await refusal("margin", { by: "constructor" })).toContain("family, customer");
    expect(await refusal("margin", { from: "2026-02-30" })).toContain("YYYY-MM-DD");
    expect(await refusal("margin", { from: "2026-02-01", to: "2026-01-01" })).toContain("is after");
    expect(await refusal("customer_picture")).toContain("CUSTNAME needs a value");
  });
  expect(requests).toEqual([]);
  expect((await readReport(agent, "customer_picture", { CUSTNAME: "O'NEIL'; --" })).rows).toEqual([]);
});

test("a profile adds definitions, changes and removes ours, and gives instructions", async () => {
  const profile = profileOf({
    instructions: "Exports are in dollars.",
    datasets: {
      quotes: {
        title: "Quotations",
        counts: "Every quotation.",
        columns: { CPROFNUM: { label: "Number" }, PDATE: { label: "Date", type: "date" } },
        tables: { headers: { form: "CPROF", fields: ["CPROFNUM", "PDATE"] } },
        sql: "FROM headers",
      },
    },
    reports: {
      reorder: false,
      aging: { title: { he: "גבייה", en: "Collections" } },
      margin: { sql: "SELECT nothing FROM sales" },
      quote_count: {
        title: "Quotations",
        counts: "How many.",
        tables: { quotes: { form: "quotes", fields: ["CPROFNUM"] } },
        sql: "SELECT count(*) AS quotes FROM quotes",
        columns: { quotes: { label: "Quotations", type: "number" } },
      },
    },
  });
  const { agent } = await startAnalysis({ company }, { profile });
  expect(agent.client.getInstructions()).toContain("Exports are in dollars.");
  const listing = await agent.call("run_report", {});
  expect(listing.instructions).toBe("Exports are in dollars.");
  expect(names(listing.reports)).not.toContain("reorder");
  expect((await readReport(agent, "quote_count")).rows).toEqual([{ quotes: company.rows("CPROF").length }]);
  expect(await readReport(agent, "aging")).toMatchObject({ title: { en: "Collections" }, exact: true });
  expect((await agent.fail("run_report", { name: "margin" })).message).toMatch(/margin does not run.*nothing/);

  expect(() => profileOf({ reports: { mine: { title: "Mine" } } })).toThrow(/line \d+: reports.mine: needs counts/);
  expect(() => profileOf({ reports: { ageing: false } })).toThrow(/is not one of aging/);
});

test("find_forms and describe_form lead to the reports and datasets", async () => {
  const { agent } = await startAnalysis({ company });
  const leads = async (tool, input) => (await agent.call(tool, input)).see_also?.join("\n");
  expect(await leads("describe_form", { form: "AINVOICES" })).toMatch(/aging.*dataset sales.*CINVOICES, EINVOICES/s);
  expect(await leads("find_forms", { query: "מי חייב לנו" })).toContain("run_report aging");
  expect(await leads("find_forms", { query: "profit" })).toContain("run_report margin");
  expect(await leads("describe_form", { form: "PHONEBOOK" })).toBeUndefined();
});
