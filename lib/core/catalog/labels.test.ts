import { expect, test } from "vitest";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { realData } from "@/testing/real-data";
import { formTitle } from "./dictionary";
import titles from "./dictionary/titles.json" with { type: "json" };
import { withLabels } from "./labels";
import { searchableCatalog } from "./loader";
import { parseSchema } from "./parse-schema";

function labelsFor(form: string, names: string) {
  const columns = names
    .split(" ")
    .map((name) => ({ name, type: "text" as const, readOnly: false, mandatory: false, autoUnique: false }));
  return withLabels(form, columns).map(({ label }) => label.en);
}

test("a column that means several things is labelled only where its neighbour tells which", () => {
  expect(labelsFor("ACME", "CUSTNAME CDES")).toEqual(["Customer Number", "Customer Name"]);
  expect(labelsFor("ACME", "SUPNAME CDES")).toEqual(["Vendor Number", "Vendor Name"]);
  expect(labelsFor("ACME", "SERIALNAME CUSTNAME TBALANCE")).toEqual(["Work Order/Lot", "CUSTNAME", "TBALANCE"]);
  expect(labelsFor("STATUS", "CUSTNAME CUSTDES")[0]).toBe("CUSTNAME");
});

test("a profile's labels reach the screens and the tools, and are searched", async () => {
  const labels = { ORDERS: "חוזים", ORDERITEMS_SUBFORM: "סעיפים", "ORDERITEMS.PRICE": { he: "תעריף", en: "Rate" } };
  const { services, agentIn, order } = await startGuarded(profileOf({ labels }));
  const agent = await agentIn("reader");
  const catalog = await services.catalog.get();
  expect(catalog.subform(catalog.form("ORDERS"), "ORDERITEMS").title).toEqual({ he: "סעיפים", en: "סעיפים" });
  expect((await agent.call("find_forms", { query: "חוזה" })).forms[0]).toMatchObject({
    form: "ORDERS",
    title: "חוזים",
  });
  const described = await agent.call("describe_form", { form: "ORDERITEMS", parents: [order] });
  expect(JSON.stringify(described)).toMatch(/Rate.*תעריף/);
});

test("a form whose name ends in a small letter can be labelled", () => {
  expect(profileOf({ labels: { DOCUMENTS_p: "אתרים" } }).labels.get("DOCUMENTS_p").he).toBe("אתרים");
});

test("a real schema with no labels gets titles, and its forms are found as people call them", (context) => {
  const catalog = searchableCatalog(parseSchema(realData(context, "metadata/v2016-full.edmx.xml")));
  expect(Object.keys(titles).filter((name) => !catalog.schema.type(name))).toEqual([]);
  expect(catalog.names.filter(formTitle).length).toBeGreaterThan(200);
  expect(catalog.form("DOCUMENTS_p").fields[0]).toMatchObject({ name: "CUSTNAME", label: { he: "מס. לקוח" } });
  const queries = ["stock", "delivery notes", "תעודות משלוח", "פקודות עבודה", "vznbu,", "ספירת מלאי", "leads"];
  expect(queries.map((query) => catalog.search(query)[0].form).join(" ")).toBe(
    "LOGPART DOCUMENTS_D DOCUMENTS_D SERIAL ORDERS DOCUMENTS_C LEADS",
  );
});
