import { expect, test } from "vitest";
import { formatValue } from "@/lib/core/display/value";
import { readExample } from "@/lib/core/entry/query-by-example";
import { readTyped } from "@/lib/core/entry/typed-row";
import { listFigures, readFigure } from "@/lib/features/home/read-figure";
import { openQueryContext } from "@/lib/features/scenarios/scenario-context";
import { scenarioWith, startDemo } from "@/testing/demo";
import { createDemoCompany, createGeneratedCompany, SMALL } from "@/testing/demo-company";
import { demoOn } from "@/testing/shipped-scenarios";

const today = "2026-03-04";

test("the American business is in English and dollars, in its own zone, and its dates go month first", async () => {
  const { services, simulator } = await demoOn(today, {}, { name: "wholesale-us", size: SMALL });
  expect(services.profile).toMatchObject({
    timezone: "America/Los_Angeles",
    branding: { language: "en" },
    rules: [{ currency: "USD" }],
  });
  const queryContext = await openQueryContext(services, new AbortController().signal);
  const { fields } = queryContext.catalog.form("ORDERS");
  const due = fields.find(({ name }) => name === "DUEDATE");
  expect(formatValue(due, today)).toBe("03/04/26");
  expect(["3/4/26", "030426", today, "15/3/26", "soon"].map((typed) => readTyped(due, typed))).toEqual([
    { value: today },
    { value: today },
    { value: today },
    { fault: "day_first" },
    { fault: "not_a_month_first_date" },
  ]);

  const figure = listFigures(queryContext.catalog, today).find(({ id }) => id === "lateOrders");
  const { example, count } = await readFigure(queryContext, figure, today);
  const late = simulator.company.rows("ORDERS").filter(({ values }) => !values.BOOLCLOSED && values.DUEDATE < today);
  expect([example.DUEDATE, count]).toEqual(["<03/04/2026", late.length]);
  expect(readExample(fields, example).where.at(-1).value).toBe(today);
});

test("where parts cost a few agorot, the demo's floor is their cost", async () => {
  const { services } = await demoOn(today, {}, { name: "plastics", size: SMALL });
  expect(services.profile.rules[0].add).toEqual({});
});

test("a form that is only filler says so, in a result and to the screen, and one of the books does not", async () => {
  const metadata = createDemoCompany({ today, size: SMALL }).metadata("en").body.replaceAll("CUSTNOTESA", "PRIV_NOTES");
  const { play, said, services } = await startDemo(() => createGeneratedCompany(metadata, { today, size: SMALL }));
  const counts = ["PRIV_NOTES", "ORDERS"].map(
    (form) =>
      `  - { call: count_records, with: { form: ${form} }, as: rows }\n  - reply: "{{ rows.warnings | join }}."`,
  );
  await play(scenarioWith(counts.join("\n")));
  expect(said()).toEqual([expect.stringContaining("only filler"), "."]);
  const catalog = await services.catalog.get();
  const [notes, orders] = [catalog.form("PRIV_NOTES"), catalog.form("ORDERS")];
  const forms = [notes, catalog.subform(notes, "CUSTNOTESTEXT"), orders, catalog.subform(orders, "ORDERITEMS")];
  expect(forms.map(({ filler }) => filler)).toEqual([true, true, undefined, undefined]);
});
