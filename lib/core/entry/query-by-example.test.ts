import fc from "fast-check";
import { expect, test } from "vitest";
import { compileCondition } from "@/lib/core/records/condition";
import { sample } from "@/testing/sample";
import { sampleField } from "@/testing/sample-form";
import { readExample } from "./query-by-example";

const FIELDS = [
  sampleField("NAME"),
  sampleField("CLOSED", "text", { maxLength: 1 }),
  sampleField("LINE", "integer"),
  sampleField("PRICE", "decimal"),
  sampleField("DAY", "date"),
  sampleField("AT", "datetime"),
];

test.each([
  ["NAME", "10023", [["eq", "10023"]]],
  ["NAME", " \u200fAB* ", [["like", "AB*"]]],
  ["NAME", "A%C", [["like", "A%C"]]],
  ["NAME", "!AB*", [["not_like", "AB*"]]],
  ["NAME", "!טיוטא", [["ne", "טיוטא"]]],
  ["NAME", "=A*1", [["eq", "A*1"]]],
  ["NAME", "O'NEIL or 1 eq 1", [["like", "O'NEIL or 1 eq 1"]]],
  ["NAME", "etc...", [["like", "etc..."]]],
  ["NAME", "=", [["is_empty"]]],
  ["DAY", "!", [["not_empty"]]],
  ["NAME", "*", []],
  ["CLOSED", "ט", [["eq", "Y"]]],
  ["CLOSED", "n", [["ne", "Y"]]],
  ["PRICE", ">= 1,250.50", [["ge", "1250.5"]]],
  ["PRICE", "<>0", [["ne", "0"]]],
  ["PRICE", "=", [["eq", "0"]]],
  ["DAY", "<01/01/26", [["lt", "2026-01-01"]]],
  [
    "DAY",
    "1.1.26..31.3.26",
    [
      ["ge", "2026-01-01"],
      ["le", "2026-03-31"],
    ],
  ],
])("reads %s %j", (field, typed, conditions) => {
  const where = conditions.map(([op, value]) => ({ field, op, value }));
  expect(readExample(FIELDS, { [field]: typed })).toEqual({ where, faults: [] });
});

test("names every field whose condition cannot be read", () => {
  expect(
    readExample(FIELDS, { PRICE: "1*", LINE: ">", DAY: "1/1/26..soon", NOPE: "1", CLOSED: "open" }).faults,
  ).toEqual([
    { field: "PRICE", fault: "pattern_needs_text" },
    { field: "LINE", fault: "missing_value" },
    { field: "DAY", fault: "not_a_date" },
    { field: "NOPE", fault: "unknown_field" },
    { field: "CLOSED", fault: "not_yes_or_no" },
  ]);
});

test("whatever is typed gives a fault or conditions that the server takes, and is never dropped", () => {
  const pieces = [..."<>=!*%.,/-:() 019aא'\u200f", "..", "15/3/26", "29.02.2024", " 9:30", "1,250"];
  const typing = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join("")),
    fc.string({ unit: "grapheme" }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...FIELDS), typing, (field, typed) => {
      const { where, faults } = readExample(FIELDS, { [field.name]: typed });
      for (const condition of where) compileCondition(field, condition);
      if (/[^\s*\p{Cf}]/u.test(typed)) expect(where.length > 0).toBe(faults.length === 0);
    }),
    { seed: 20260315, numRuns: sample(20_000, 2000) },
  );
});
