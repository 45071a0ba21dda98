import type { Row, Value } from "@/lib/core/catalog/address";
import { type Decimal, isBelow, product, sum, toDecimal, toNumber } from "@/lib/core/records/decimal";
import { isolated } from "@/lib/core/text/isolated";
import { localize } from "@/lib/core/text/localize";
import type { PriceFloor } from "./price-floor-schema";
import type { Breach } from "./rule-kind";

/** `worth` in the rule's currency buys `quantity` of this one. */
export interface ExchangeRate {
  code: string;
  worth: number;
  quantity: number;
}

/** One line as a write would leave it. */
export interface PricedLine {
  stored?: Row;
  written: Row;
  headerDiscount: Value | undefined;
  part: { name: string; cost: number; listPrices: number[] };
  /** Each currency that its price may turn out to be in. */
  rates: ExchangeRate[];
}

const BELOW = "a line's price after discounts would be below its floor";

export const plainBreach = (why: string, next: string, reason: "credit" | "uncheckable"): Breach => ({
  why,
  next,
  reason: localize(`writes.reasons.${reason}`),
});
const shareLeft = (percent: number): Decimal => product(sum(toDecimal(100), toDecimal(-percent)), toDecimal(0.01));

/** Why a line may not be sold so, if it may not. The arithmetic is exact: 14 is allowed and 13.9995 is not. */
export function findBreach(
  rule: PriceFloor,
  { stored, written, headerDiscount, part, rates }: PricedLine,
): Breach | undefined {
  const line = { ...stored, ...written };
  const discounts = [Number(line.PERCENT ?? 0), Number(headerDiscount ?? 0)];
  if (Number(line.TQUANT) < 0 || discounts.some((percent) => percent > 100))
    return plainBreach(
      "a negative quantity or a discount over 100% takes money off the document",
      "A person enters credits in Priority itself.",
      "credit",
    );

  const floor = sum(...[part.cost, ...Object.values(rule.add)].map(toDecimal));
  const terms = [`cost ${part.cost}`, ...Object.entries(rule.add).map(([name, amount]) => `${name} ${amount}`)];
  const least = `${toNumber(floor)} ${rule.currency}`;
  const below = (price: string, next: string, source = ""): Breach => ({
    why: `${part.name} would sell at ${source}${price}, below its floor of ${least} (${terms.join(" + ")})`,
    whyPlainly: BELOW,
    next,
    reason: localize("writes.reasons.belowFloor", {
      part: isolated(part.name),
      price: isolated(price),
      floor: isolated(least),
    }),
  });

  // Given a new part, Priority may keep the line's price or fetch another, so both must pass.
  if (!("PRICE" in written) && line.PARTNAME !== stored?.PARTNAME) {
    if (discounts.some((percent) => percent > 0))
      return plainBreach(
        "a discount would apply to a price that Priority has yet to fill in",
        "Give the line's PRICE too.",
        "uncheckable",
      );
    const lowest = Math.min(...part.listPrices);
    if (isBelow(toDecimal(lowest), floor))
      return below(`${lowest} ${rule.currency}`, "Give the line's PRICE.", "its list price of ");
    if (!stored) return undefined;
  }
  const net = product(toDecimal(Number(line.PRICE ?? 0)), ...discounts.map(shareLeft));
  const short = rates.find(({ worth, quantity }) =>
    isBelow(product(net, toDecimal(worth)), product(floor, toDecimal(quantity))),
  );
  return short && below(`${toNumber(net)} ${short.code}`, "Keep the price after all discounts at the floor or above.");
}
