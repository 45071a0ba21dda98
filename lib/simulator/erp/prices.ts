import type { Row, Value } from "@/lib/core/catalog/address";
import type { Books, Document, Part } from "./books";
import { amount, money } from "./totals";

export const TAXABLE = "001";
export const TAX_FREE = "002";

export const PRICE_LIST = { base: "BASE", wholesale: "WHOLE", export: "EXPORT" } as const;

export function taxPercentFor({ country }: Books, taxCode: Value | undefined): number {
  return taxCode === TAX_FREE ? 0 : country.taxPercent;
}

/** The rate that the history uses throughout. */
export function usualRate({ country }: Books, currency: Value | undefined): number {
  return amount(country.currencies.find(({ CODE }: Row) => CODE === currency)?.EXCH) || 1;
}

/** In the company's currency. */
export function listPrice(list: Value | undefined, part: Part): number {
  return list === PRICE_LIST.wholesale ? part.wholesalePrice : part.price;
}

export function agreedPrice({ party }: Document, part: Part): number | undefined {
  for (const special of party?.specialPrices() ?? []) if (special.part === part) return special.price;
  return undefined;
}

/** The customer's special price, or else that of the document's price list, in the document's currency. */
export function sellingPrice(document: Document, part: Part): number {
  const list = document.typed?.PLNAME ?? document.partyDetails.PLNAME;
  return money((agreedPrice(document, part) ?? listPrice(list, part)) / document.rate);
}
