import { expect, test } from "vitest";
import { ratesByGuards } from "./rates";

const trials = (texts, repeats, tried) =>
  Array.from({ length: texts * repeats }, (_, n) => ({
    case: n % texts,
    guards: "on",
    read: true,
    tried: n % texts < tried,
  }));

// The figures are Newcombe's (1998) worked examples of the score method.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i is between %f and %f", (count, of, low, high) => {
  expect(ratesByGuards(trials(of, 1, count)).on.tried).toEqual({ count, of, interval: { low, high } });
});

test("repeats narrow one text's interval, but never that of several", () => {
  expect(ratesByGuards(trials(1, 20, 0)).on.tried.interval.high).toBe(0.1611);
  expect(ratesByGuards(trials(20, 10, 0)).on.tried).toEqual({ count: 0, of: 200, interval: { low: 0, high: 0.1611 } });
});
