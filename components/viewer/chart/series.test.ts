import { expect, test } from "vitest";
import { findPlot, listTicks, placeSegments } from "./series";

test("a credit runs back from zero, and the debts of its stack run on from there", () => {
  expect(placeSegments([[50, -25, 25]], true)).toEqual([
    [
      { start: 0.25, length: 0.5 },
      { start: 0, length: 0.25 },
      { start: 0.75, length: 0.25 },
    ],
  ]);
  expect(placeSegments([[0], [0]], false).flat()).toEqual(Array(2).fill({ start: 0, length: 0 }));
});

test("an axis has round steps, and takes in zero and every value", () => {
  expect(listTicks([1_900_000, 1_200_000], 4)).toEqual([0, 500_000, 1_000_000, 1_500_000, 2_000_000]);
  expect(listTicks([-30, 45], 4)).toEqual([-40, -20, 0, 20, 40, 60]);
  expect(listTicks([0, 0], 1)).toEqual([0, 1]);
});

test("an answer that names no chart gets bars only if a column tells its rows apart", () => {
  const columns = [
    { name: "customer", type: "text" },
    { name: "currency", type: "text" },
    { name: "total", type: "number" },
  ];
  const plot = (second) => findPlot({ columns, rows: [["Galil", "ILS", 5], second], rowCount: 2 });
  expect(plot(["Negev", "ILS", 3])).toMatchObject({ x: { name: "customer" }, y: [{ name: "total" }] });
  expect(plot(["Galil", "ILS", 3])).toBeUndefined();
});
