import { readNumber } from "@/lib/core/entry/number";
import type { SheetCell } from "./tables";

export const DECIMAL_MARKS = ["point", "comma"] as const;

export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const CURRENCIES: [code: string, written: RegExp][] = [
  ["ILS", /₪|ש["״'׳]{0,2}ח|ils|nis/i],
  ["USD", /(?:us)?\$|usd|דולר/i],
  ["EUR", /€|euro?|יורו|אירו/i],
  ["GBP", /£|gbp/i],
];

export function findCurrency(text: string): string | undefined {
  return CURRENCIES.find(([, written]) => written.test(text))?.[0];
}

/** The text as a number, if this is its decimal mark. */
export function parseAmount(text: string, mark: DecimalMark): number | undefined {
  const bare = CURRENCIES.reduce((rest, [, written]) => rest.replace(written, ""), text.normalize("NFKC"))
    .replace(/(?<=\d)['’](?=\d{3})/g, " ")
    .trim();
  const pointed = mark === "point" ? bare : bare.replace(/[.,]/g, (sign) => (sign === "." ? "," : "."));
  if (/^\d(\.\d+)?e[+-]?\d+$/i.test(pointed)) return Number(pointed);
  const parsed = readNumber(pointed);
  return "value" in parsed ? Number(parsed.value) : undefined;
}

/** The mark that a sheet's amounts show, as 12.50 does and 1.250 does not. Nothing, if they show neither or both. */
export function findDecimalMark(amounts: readonly SheetCell[], delimiter: string | undefined): DecimalMark | undefined {
  const shown = new Set<DecimalMark | undefined>();
  for (const amount of amounts) {
    const fitting = DECIMAL_MARKS.filter(
      (mark) => typeof amount === "string" && parseAmount(amount, mark) !== undefined,
    );
    if (fitting.length === 1) shown.add(fitting[0]);
  }
  // Where the comma is the decimal mark, Excel parts the cells with semicolons.
  if (shown.size === 0 && delimiter === ",") return "point";
  return shown.size === 1 ? [...shown][0] : undefined;
}
