import { expect, test } from "vitest";
import { createDemoCompany, SMALL } from "@/testing/demo-company";
import { createCatalog } from "./catalog";
import { createFormSearch, matching } from "./search";

const { schema } = createDemoCompany({ today: "2026-05-01", size: SMALL });
const search = createFormSearch(schema);

test.each([
  ["ORDERS", "ORDERS"],
  ["sales order", "ORDERS"],
  ["הזמנות לקוח", "ORDERS"],
  ["ההזמנות של הלקוחות", "ORDERS"],
  ["הזמנת רכש", "PORDERS"],
  ["לספקים", "SUPPLIERS"],
  ["ספקימ", "SUPPLIERS"],
  ["ספק", "SUPPLIERS"],
  ["vendor", "SUPPLIERS"],
  ["suppliers", "SUPPLIERS"],
  ["לקוח", "CUSTOMERS"],
  ["customers", "CUSTOMERS"],
  ["קריאות שירות", "DOCUMENTS_Q"],
  ["\u200fמחסנים ", "WAREHOUSES"],
  ["logp", "LOGPART"],
  ["stock", "LOGPART"],
  ["delivery notes", "DOCUMENTS_D"],
  ["תעודות משלוח", "DOCUMENTS_D"],
  ["תעודת המשלוח", "DOCUMENTS_D"],
  ["vznbu,", "ORDERS"],
  [",gusu, nakuj", "DOCUMENTS_D"],
  ["הקמגםרד", "SUPPLIERS"],
])("%s finds %s first", (query, form) => {
  expect(search(query)[0].form).toBe(form);
});

test.each(["פקודות עבודה", 'פק"ע', "work orders"])("%s finds work orders, or nothing where there are none", (query) => {
  const plastics = createDemoCompany({ name: "plastics", today: "2026-05-01", size: SMALL }).schema;
  expect(createFormSearch(plastics)(query)[0].form).toBe("SERIAL");
  const sets = new Map([["USERSB", "AGENTS"]]);
  expect(createFormSearch({ ...schema, sets })(query)).toEqual([]);
});

test("a field's label finds the forms that have it, and nonsense finds none", () => {
  expect(search("ברקוד").map(({ form }) => form)).toContain("LOGPART");
  expect(search("qqqzzz")).toEqual([]);
});

test.each([
  ['מק"ט', "PARTNAME"],
  ["מק״ט", "PARTNAME"],
  ["מקט", "PARTNAME"],
  ["תיאור", "PARTDES"],
  ["descriptions", "PARTDES"],
])("%s finds the field %s", (query, name) => {
  const { fields } = createCatalog(schema).form("LOGPART");
  const found = matching(fields, query).map((field) => field.name);
  expect(found).toContain(name);
  expect(found.length).toBeLessThan(fields.length / 2);
});
