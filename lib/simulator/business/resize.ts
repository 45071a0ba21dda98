import { nth } from "@/lib/simulator/erp/random";
import { listParts } from "./catalogue";
import type { Business, ListedPart } from "./schema";

/** A large tenant of Priority Cloud. An order has four lines on average. */
export const LARGE_TENANT = { orders: 300_000, parts: 40_000, customers: 20_000 };

const MOST_LINES = 7;
/** Three years and part of a month, of which the earlier ones were slower. */
const YEARS_OF_ORDERS = 2.85;

/** The business's own parts, and then numbered models of those that it buys and sells. */
function growParts(business: Business, count: number): ListedPart[] {
  const own = listParts(business).map(({ isSold, product, path, ...part }) => part);
  const traded = own.filter(({ price, components }) => price > 0 && !components);
  const models = Array.from({ length: traded.length > 0 ? Math.max(count - own.length, 0) : 0 }, (_, index) => {
    const { code, name, english, family, unit, price, cost, shelf_life_days } = nth(traded, index);
    const model = 2 + Math.floor(index / traded.length);
    const names = { code: `${code}-${model}`, name: `${name} ${model}`, english: english && `${english} ${model}` };
    return { ...names, family, unit, price, cost, shelf_life_days };
  });
  return [...own, ...models];
}

/** The business with about this many orders, and with lines, parts and customers in the large tenant's proportions. */
export function resizeBusiness(business: Business, orders: number): Business {
  const share = orders / LARGE_TENANT.orders;
  const { sales, invented_customers: customers } = business;
  return {
    ...business,
    sales: { ...sales, orders_per_year: orders / YEARS_OF_ORDERS, most_lines: MOST_LINES, growth_percent: 9 },
    parts: growParts(business, Math.round(LARGE_TENANT.parts * share)),
    invented_customers: { ...customers, count: Math.max(customers.count, Math.round(LARGE_TENANT.customers * share)) },
  };
}
