import { expect, test } from "vitest";
import { createNameSearch } from "./name-search";

const ROWS = [
  ["10023", 'הגליל חומרי בניין בע"מ', "Galil Building Supplies"],
  ["10024", "כהן ובניו אינסטלציה"],
  ["100", "ג'ורג' מ.ש. שיווק תל-אביב"],
  ["P-100", "צינור 16 מ״מ"],
  ["P-1001", "צינור 160 מ״מ"],
  ["10025", "כהן"],
  ["$", "דולר"],
];
const search = createNameSearch(ROWS);

test.each([
  ["בנין חמרי גליל", "10023"],
  ["לגליל", "10023"],
  ["supply galil ltd", "10023"],
  ["כוהן", "10025 10024"],
  ["חברת כהן ובניו בעמ", "10024"],
  ["גורג תל אביב", "100"],
  ["p100", "P-100 P-1001"],
  ["צינורות 16", "P-100 P-1001"],
  ["אינסטלצייה", "10024"],
  ["אינסטרציה", "10024", "slip"],
  ["biulding", "10023", "slip"],
  ["fvi ucbhu", "10024", "layout"],
  ["עשךןך", "10023", "layout"],
  ["10026", ""],
  ["כהן חשמל", ""],
  ["***", ""],
  ["$", "$"],
])("%s finds %s", (query, codes, guess = undefined) => {
  const found = search(query);
  expect([found.indexes.map((index) => ROWS[index][0]).join(" "), found.guess]).toEqual([codes, guess]);
});

test("a whole code comes before the longer ones that hold it", () => {
  expect(search("100").indexes[0]).toBe(2);
});
