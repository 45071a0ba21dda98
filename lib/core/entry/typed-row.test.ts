import { expect, test } from "vitest";
import { remarkHtml } from "./remark";
import { readTypedRow } from "./typed-row";

const form = {
  fields: [
    { name: "PART", type: "text", maxLength: 5, mandatory: true },
    { name: "PRICE", type: "decimal", scale: 2 },
    { name: "DUE", type: "date" },
  ],
};
const stored = { PART: "P-1", PRICE: 1250.5, DUE: "2026-03-15T00:00:00+02:00" };

test("typed and pasted values get their field's type, in the form's order", () => {
  const { values } = readTypedRow(form, { DUE: "15.03.2026", PRICE: "\u200F 1,250.50 ", PART: " 007" }, {});
  expect(Object.entries(values)).toEqual([
    ["PART", "007"],
    ["PRICE", 1250.5],
    ["DUE", "2026-03-15"],
  ]);
});

test("the stored value, however it is written, is no change", () => {
  expect(readTypedRow(form, { PART: "P-1 ", PRICE: "1250.5", DUE: "15/3/2026" }, stored)).toEqual({
    values: {},
    faults: [],
  });
});

test("a cleared field is blank, and in a new row is left for Priority to fill", () => {
  expect(readTypedRow(form, { PRICE: "", DUE: " " }, stored).values).toEqual({ PRICE: 0, DUE: null });
  expect(readTypedRow(form, { PART: "", PRICE: "" }, {})).toEqual({ values: {}, faults: [] });
});

test.each([
  [{ PART: "" }, "mandatory"],
  [{ PART: "P-1000" }, "too_long"],
  [{ PRICE: "1,25" }, "ambiguous_separator"],
  [{ PRICE: "1.255" }, "too_many_decimals"],
  [{ PRICE: "12345678901234567" }, "too_long"],
  [{ DUE: "3/15/26" }, "month_first"],
])("%j is not sent: %s", (typed, fault) => {
  expect(readTypedRow(form, typed, stored)).toMatchObject({ values: {}, faults: [{ fault }] });
});

test("a typed remark stays text, with each line in its own direction", () => {
  expect(remarkHtml("a <b> & c\n\nשלום")).toBe(
    "<p dir=ltr>a &lt;b&gt; &amp; c</p><p dir=ltr><br></p><p dir=rtl>שלום</p>",
  );
});
