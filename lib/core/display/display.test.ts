import { expect, test } from "vitest";
import { isFlag } from "@/lib/core/catalog/flag";
import { sampleField, sampleForm } from "@/testing/sample-form";
import { newestFirst } from "./newest-first";
import { recordLayout } from "./record-layout";
import { formatValue, getDirection } from "./value";

test("shows a date's own digits in any zone", () => {
  expect(formatValue({ type: "date" }, "2026-05-01T00:00:00+03:00")).toBe("01/05/26");
  expect(formatValue({ type: "datetime" }, "2026-05-01T23:45:00-08:00")).toBe("01/05/26 23:45");
  expect(formatValue({ type: "date" }, "1948-05-14T00:00:00Z")).toBe("14/05/1948");
});

test("pads an amount to its scale and never rounds it", () => {
  expect(formatValue({ type: "decimal", scale: 2 }, -1250.5)).toBe("-1,250.50");
  expect(formatValue({ type: "decimal", scale: 0 }, 1.0000005)).toBe("1.0000005");
  expect(formatValue({ type: "integer" }, 85082)).toBe("85082");
});

test("codes run left to right, and anything with Hebrew right to left", () => {
  expect(["03-5550100", "-1,250.50", "SN4 צינור"].map(getDirection)).toEqual(["ltr", "ltr", "rtl"]);
});

test("a one-letter code is not a yes/no field", () => {
  const names = ["BOOLCLOSED", "INACTIVE", "DEBIT", "IVTYPE", "UFLAG"];
  expect(names.filter((name) => isFlag({ name, type: "text", maxLength: 1 }))).toEqual(["BOOLCLOSED", "INACTIVE"]);
});

test("documents open on their newest rows, and tables of codes in their own order", () => {
  const [number, day] = [sampleField("DOCNO"), sampleField("CURDATE", "date")];
  const counter = sampleField("DOC", "integer", { autoUnique: true });
  expect(newestFirst(sampleForm("A", ["DOCNO"], [number, day, counter]))).toEqual([
    { field: "DOC", direction: "desc" },
  ]);
  expect(newestFirst(sampleForm("A", ["DOCNO"], [number, day]))).toEqual([{ field: "DOCNO", direction: "desc" }]);
  expect(newestFirst(sampleForm("A", ["DOCNO"], [number, counter]))).toBeUndefined();
  const customer = [sampleField("CUSTNAME"), sampleField("CUSTDES"), day, counter];
  expect(newestFirst(sampleForm("A", ["CUSTNAME"], customer))).toBeUndefined();
});

test.each(["ORDERS", "X_UNKNOWN"])("the record view of %s holds each field once, with the key on top", (name) => {
  const fields = Array.from({ length: 30 }, (_, index) => sampleField(`F${index}`, index % 2 ? "decimal" : "text"));
  const form = sampleForm(name, ["LAST"], [...fields, sampleField("QPRICE", "decimal"), sampleField("LAST")]);
  const { fixed, tabs } = recordLayout(form);
  expect(fixed.map((field) => field.name)).toContain("LAST");
  const placed = [...fixed, ...tabs.flatMap((tab) => tab.fields)];
  expect(placed.map((field) => field.name).sort()).toEqual(form.fields.map((field) => field.name).sort());
  expect(tabs.map((tab) => tab.id)).toEqual(name === "ORDERS" ? ["prices", "misc"] : ["general", "amounts"]);
});
