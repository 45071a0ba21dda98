import fc from "fast-check";
import { expect, test } from "vitest";
import { matchesPattern } from "./text-match";

test("a pattern matches what its regular expression does", () => {
  const of = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
  fc.assert(
    fc.property(of("ab"), of("ab*%"), (text, pattern) => {
      const expression = new RegExp(`^${pattern.replaceAll("%", ".").replaceAll("*", ".*")}$`);
      expect(matchesPattern(text, pattern)).toBe(expression.test(text));
    }),
    { seed: 7, numRuns: 5000 },
  );
});
