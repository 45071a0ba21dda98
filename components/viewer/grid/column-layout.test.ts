import { expect, test } from "vitest";
import { figureWidth, gatherColumns, withTotalInView } from "./column-layout";

const column = (name, type = "text") => ({ field: { name, type }, width: 200, least: 60 });
const names = (columns) => columns.map(({ field }) => field.name);

test("a document's total and currency follow the columns that name it", () => {
  const usual = ["CUSTNAME", "CDES", "CURDATE", "ORDNAME", "ORDSTATUSDES", "CODE", "DETAILS", "TOTPRICE"];
  expect(withTotalInView(usual).slice(3, 7)).toEqual(["ORDNAME", "TOTPRICE", "CODE", "ORDSTATUSDES"]);
  expect(withTotalInView(["CODE", "NAME"])).toEqual(["CODE", "NAME"]);
});

test("a call's columns move up only when they are out of sight, and none is lost", () => {
  const columns = [column("PARTNAME"), column("PDES"), column("UNIT"), column("NOTE"), column("PRICE", "decimal")];
  const gather = (room) => gatherColumns(columns, { wanted: ["PRICE"], naming: ["PARTNAME", "PDES"], room, scale: 1 });
  expect(gather(1000)).toBe(columns);
  expect(names(gather(500))).toEqual(["PARTNAME", "PDES", "PRICE", "UNIT", "NOTE"]);
  expect(gather(500).map(({ width }) => width)).toEqual([150, 150, 200, 200, 200]);
  expect(names(gather(330))).toEqual(["PARTNAME", "PRICE", "PDES", "UNIT", "NOTE"]);
});

test("a column is as wide as its largest figure needs", () => {
  const field = { name: "TOTPRICE", type: "decimal", scale: 2 };
  const widthOf = (...values) =>
    figureWidth(
      field,
      values.map((TOTPRICE) => ({ TOTPRICE })),
    );
  expect(widthOf(0.125, -5_380_000, null)).toBe(widthOf(-5_380_000));
  expect(widthOf(5_380_000)).toBeGreaterThan(widthOf(528) + 30);
});
