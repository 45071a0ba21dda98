import { expect, test } from "vitest";
import { createRowCap } from "@/lib/core/records/row-cap";
import { createDemoCompany } from "@/testing/demo-company";
import { tinyCompany } from "@/testing/tiny-company";
import { startWorkbench } from "@/testing/workbench";
import { QUESTION_IDS } from "./questions";

const demo = createDemoCompany({ today: "2026-06-15" });
const orders = demo.rows("ORDERS").map(({ values }) => values);

async function asker(quirks = {}, company = demo) {
  const { workbench, services } = await startWorkbench({ company, quirks });
  const { signal } = new AbortController();
  const queryContext = {
    erp: services.erp,
    catalog: await services.catalog.get(),
    requestOptions: { signal, urgent: true },
    cursors: services.getCursors("screens"),
    rowCap: createRowCap(),
  };
  return (id) => workbench.compare(id, queryContext, signal);
}

test("on the demo company the naive request is wrong or fails, and the tool has the truth", async () => {
  const ask = await asker();
  expect(await ask("vendors")).toMatchObject({
    verdict: "wrong",
    naive: { status: 200, figure: 2000 },
    guarded: { exact: true, figure: demo.rows("SUPPLIERS").length },
  });

  const total = await ask("total");
  expect(total.verdict).toBe("wrong");
  const inCurrency = orders.filter(({ CODE }) => CODE === total.about);
  expect(total.guarded.figure).toBeCloseTo(inCurrency.reduce((sum, { TOTPRICE }) => sum + TOTPRICE, 0));

  const misspelt = await ask("misspelt");
  expect(misspelt).toMatchObject({ verdict: "wrong", naive: { figure: 2000 } });
  expect(misspelt.guarded).toMatchObject({
    calls: [{ problem: { kind: "unknown_field" } }, { problem: undefined }],
    figure: orders.filter(({ CUSTNAME }) => CUSTNAME === misspelt.about).length,
  });

  const search = await ask("search");
  expect(search).toMatchObject({ verdict: "failed", naive: { status: 501 } });
  const named = demo
    .rows("CUSTOMERS")
    .filter(({ values }) => values.CUSTDES.toLowerCase().includes(search.about.toLowerCase()));
  expect(search.guarded.figure).toBe(named.length);

  expect(await ask("lines")).toMatchObject({ verdict: "failed", naive: { status: 200, outcome: "broken" } });
});

test("on a tenant without the faults both ways agree, and it says so", async () => {
  const ask = await asker({
    rowCap: 100_000,
    textFunctionsRefused: false,
    filterWithExpandCut: false,
    firstCallNotFound: true,
  });
  for (const id of QUESTION_IDS.filter((id) => id !== "misspelt")) {
    const { verdict, guarded } = await ask(id);
    expect([id, verdict, guarded.figure > 0]).toEqual([id, "same", true]);
  }
});

test("a partial answer of ours convicts nobody", async () => {
  const rows = (form) => demo.rows(form).toReversed();
  const ask = await asker({ orderByIgnored: true }, { ...demo, rows });
  expect(await ask("vendors")).toMatchObject({ verdict: "undecided", guarded: { exact: false } });
});

test("a tenant that lacks the form, or keeps it closed, is told apart from an answer", async () => {
  await expect((await asker({}, tinyCompany()))("vendors")).rejects.toMatchObject({ kind: "unsupported" });
  await expect((await asker({ closedShare: 1 }))("vendors")).rejects.toMatchObject({ kind: "form_closed" });
});
