import fc from "fast-check";
import { expect, test } from "vitest";
import { formatValue } from "@/lib/core/display/value";
import { readValue } from "./value";

const SEEDED = { seed: 20260315, numRuns: 1000 };

test.each([
  "15/3/26",
  "15.03.2026",
  "15-03-26",
  "2026-03-15",
  "150326",
  "15032026",
  " 15 / 03 / 26 ",
  "\u200f15/03/26\u200e",
])("reads %j as the fifteenth of March", (typed) => {
  expect(readValue("date", typed)).toEqual({ value: "2026-03-15" });
});

test.each([
  ["1,250.50", "1250.5"],
  ["\u202a-1,250.50\u202c", "-1250.5"],
  ["1,250.50-", "-1250.5"],
  ["(1,250.50)", "-1250.5"],
  ["−3", "-3"],
  ["1\u00a0250", "1250"],
  ["₪ 99.90", "99.9"],
  ["-$5", "-5"],
  [".5", "0.5"],
  ["007", "7"],
  ["-0.00", "0"],
  ["12345678901234567890.12", "12345678901234567890.12"],
])("reads the number %j as %s", (typed, value) => {
  expect(readValue("decimal", typed)).toEqual({ value });
});

test.each([
  ["decimal", "1,25", "ambiguous_separator"],
  ["decimal", "1.250,50", "ambiguous_separator"],
  ["decimal", "0,500", "ambiguous_separator"],
  ["decimal", "12 5", "not_a_number"],
  ["decimal", "1e5", "not_a_number"],
  ["decimal", "--5", "not_a_number"],
  ["integer", "2.5", "not_whole"],
  ["date", "03/15/26", "month_first"],
  ["date", "29/02/26", "no_such_day"],
  ["date", "15/3", "not_a_date"],
  ["datetime", "15/3/26 24:10", "no_such_time"],
] as const)("does not guess at the %s %j", (type, typed, fault) => {
  expect(readValue(type, typed)).toEqual({ fault });
});

test("keeps a time as precise as it was typed, and its digits whatever the zone", () => {
  expect(readValue("datetime", "15/3/26 9:30")).toEqual({ value: "2026-03-15T09:30" });
  expect(readValue("datetime", "2026-03-15T23:30:05-08:00")).toEqual({ value: "2026-03-15T23:30:05" });
  expect(readValue("datetime", "15/3/26")).toEqual({ value: "2026-03-15" });
});

test("reads back any date that the screen shows", () => {
  const dates = fc.date({ min: new Date("1900-01-01"), max: new Date("2199-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      const shown = formatValue({ type: "date" }, date.toISOString());
      expect(readValue("date", shown)).toEqual({ value: date.toISOString().slice(0, 10) });
    }),
    SEEDED,
  );
});

test("reads back any amount that the screen shows", () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(4), (units, scale) => {
      const amount = units / 10 ** scale;
      expect(readValue("decimal", formatValue({ type: "decimal", scale }, amount))).toEqual({ value: String(amount) });
    }),
    SEEDED,
  );
});
