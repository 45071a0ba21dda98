import { expect, test } from "vitest";
import { createDemoCompany, SMALL } from "@/testing/demo-company";
import { columnLabel, defaultColumns, formTitle, nameColumn, rowNoun } from "./dictionary";
import forms from "./dictionary/forms.json" with { type: "json" };

test("a column is labelled by what it means on its form", () => {
  expect(columnLabel("ORDERS", "CDES")).toEqual({ he: "שם לקוח", en: "Customer Name" });
  expect(columnLabel("PORDERS", "CDES")).toEqual({ he: "שם ספק", en: "Vendor Name" });
  expect(rowNoun("ORDERS")?.many).toEqual({ he: "הזמנות", en: "orders" });
});

test("an unknown form gets only the labels that hold everywhere", () => {
  expect(columnLabel("ACME_FORM", "PARTNAME")?.he).toBe('מק"ט');
  expect([columnLabel("ACME_FORM", "CDES"), columnLabel("PARTBALANCE", "CUSTNAME")]).toEqual([undefined, undefined]);
  expect([formTitle("constructor"), columnLabel("ORDERS", "constructor")]).toEqual([undefined, undefined]);
});

test("default and name columns are real columns of their form", () => {
  const { schema } = createDemoCompany({ today: "2026-03-15", size: SMALL });
  for (const form of Object.keys(forms).filter((name) => schema.type(name))) {
    const wanted = [...(defaultColumns(form) ?? []), nameColumn(form) ?? []].flat();
    expect(
      schema.type(form)?.columns.map(({ name }) => name),
      form,
    ).toEqual(expect.arrayContaining(wanted));
  }
});
