import { expect, test } from "vitest";
import { forModel } from "./model-text";

test("a row of many long texts is cut to fit too, and each cut is stated", () => {
  const warnings = [];
  const row = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`NOTE${index}`, "א".repeat(3000)]));
  const shown = forModel({ ...row, NAME: "short" }, (warning) => warnings.push(warning));
  expect(JSON.stringify(shown).length).toBeLessThan(10_000);
  expect([shown.NAME, warnings.length]).toEqual(["short", 20]);
});
