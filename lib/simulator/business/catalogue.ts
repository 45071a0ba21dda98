import { nth, seeded } from "@/lib/simulator/erp/random";
import { money } from "../erp/totals";
import type { Business, ListedFamily, ListedPart } from "./schema";

/** A part as the business lists or invents it, with its code and prices settled. */
export interface CataloguePart extends ListedPart {
  code: string;
  price: number;
  cost: number;
  isSold: boolean;
  /** Parts of one family with the same number come from one vendor. */
  product: number;
  /** Where the file has it. */
  path: PropertyKey[];
}

/** The deepest that the history's price lists and discounts go together. */
const LOWEST_SHARE = 0.87;
const USUAL_COST_PERCENT = 65;

/** Gives a row with no code the next number that no other row has. */
export function codeGiver(rows: readonly { code?: string }[], prefix: string, first: number): () => string {
  const taken = new Set(rows.map(({ code }) => code));
  let number = first;
  return () => {
    while (taken.has(prefix + number)) number++;
    return prefix + number++;
  };
}

function inventedParts({ sales }: Business, family: ListedFamily, position: number): CataloguePart[] {
  let next = 100 * (position + 1);
  return family.products.flatMap(
    ({ name, unit, sizes = [""], price: prices, cost: given, components, story }, product) => {
      const priceAt = (step: number): number =>
        Array.isArray(prices) ? nth(prices, step) : step === 0 ? prices : Math.round(prices * 1.3 ** step * 2) / 2;
      return sizes.map((size, step): CataloguePart => {
        const price = priceAt(step);
        const number = next++;
        const random = seeded("part", number);
        const usualCost = (price * family.cost_percent * random.int(94, 106)) / 10_000;
        const highestCost = Math.max(price * LOWEST_SHARE - sales.least_margin, price / 10);
        const cost = (step === 0 ? given : undefined) ?? money(Math.min(usualCost, highestCost));
        const scaled = Object.entries(components ?? {}).map(([code, quantity]) => {
          // A larger bucket takes more resin, but still one handle.
          const more = Number.isInteger(quantity) ? 1 : price / (priceAt(0) || 1);
          return [code, Math.max(Math.round(quantity * more * 1000), 1) / 1000];
        });
        return {
          code: family.prefix + number,
          barcode: family.sold ? `2900000${number}${random.int(100, 999)}` : undefined,
          name: name.name.replace("%", String(size)),
          english: name.english?.replace("%", String(size)),
          family: family.name.name,
          unit,
          price: family.sold ? price : 0,
          cost: family.sold ? cost : price,
          components: components && Object.fromEntries(scaled),
          story: step === 0 ? story : undefined,
          isSold: family.sold,
          product,
          path: ["families", position, "products", product],
        };
      });
    },
  );
}

function ownParts({ families, sales }: Business, parts: readonly ListedPart[]): CataloguePart[] {
  const nextCode = codeGiver(parts, "P-", 100);
  const known = new Map(families.map((family) => [family.name.name, family]));
  const components = new Set(parts.flatMap((part) => Object.keys(part.components ?? {})));
  return parts.map((part, index) => {
    const random = seeded("own part", index);
    const share = ((known.get(part.family ?? "")?.cost_percent ?? USUAL_COST_PERCENT) * random.int(94, 106)) / 10_000;
    const invented = Math.max(Math.round((sales.order_value / 300) * 8 ** random.next()), 15);
    const isSold = Boolean(part.price) || !components.has(part.code ?? "");
    const price = part.price || (part.cost ? money(part.cost / share) : invented);
    const cost = part.cost || Math.max(money(price * share), 0.01);
    const code = part.code ?? nextCode();
    return { ...part, code, price: isSold ? price : 0, cost, isSold, product: index, path: ["parts", index] };
  });
}

export function listParts(business: Business): CataloguePart[] {
  if (business.parts) return ownParts(business, business.parts);
  return business.families.flatMap((family, position) => inventedParts(business, family, position));
}
