import type { Row } from "@/lib/core/catalog/address";
import { amount, money } from "../totals";
import { DOLLAR, DOLLAR_RATE } from "./lookups";

/** No generated line is sold for less than its part's cost and this much, after every discount. */
export const LEAST_MARGIN = 4;

export function listPrice(list: Row, part: Row): number {
  if (list.CODE === DOLLAR) return money(amount(part.BASEPLPRICE) / DOLLAR_RATE);
  return amount(list.PLNAME === "WHOLE" ? part.WSPLPRICE : part.BASEPLPRICE);
}

/** The first few customers have a price of their own for a handful of the dearer parts. */
export function specialPrice(customer: Row, part: Row): number | undefined {
  const isAgreed = amount(customer.CUST) <= 25 && (amount(customer.CUST) + amount(part.PART)) % 17 === 0;
  return isAgreed && amount(part.BASEPLPRICE) >= 40 ? money(amount(part.BASEPLPRICE) * 0.92) : undefined;
}
