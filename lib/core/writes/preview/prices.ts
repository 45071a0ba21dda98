import type { Value } from "@/lib/core/catalog/address";
import { distinctCodes } from "@/lib/core/records/by-codes";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readSource, type SourceRow } from "./read-source";
import { CUSTOMER_LISTS, EXCHANGE_RATES, LIST_PRICES, SPECIAL_PRICES, type Trade, VAT_RATES } from "./sources";

/** What decides a document's prices. */
export interface PriceTerms {
  trade: Trade;
  party: Value | undefined;
  /** Without one, the customer's own. */
  list: Value | undefined;
  currency: string;
  day: string;
}

type Offer = SourceRow<"part" | "price" | "currency" | "from" | "until" | "least">;

/** Half an agora rounds away from zero, also where binary arithmetic lands just short of it. */
export function roundMoney(value: number): number {
  return (Math.sign(value) * Math.round(Number(Math.abs(value * 100).toPrecision(15)))) / 100 || 0;
}

/** Of the rows that hold on a day, the one that began last. */
function inForce<T extends SourceRow<"from" | "until">>(rows: T[], day: string): T | undefined {
  const dayIn = (value: Value | undefined): string => String(value ?? "").slice(0, 10);
  return rows
    .filter(({ from, until }) => dayIn(from) <= day && (!until || day <= dayIn(until)))
    .sort((a, b) => dayIn(b.from).localeCompare(dayIn(a.from)))[0];
}

export async function readVatPercent(
  queryContext: QueryContext,
  tax: Value | undefined,
  day: string,
): Promise<number | undefined> {
  const rate = tax ? inForce(await readSource(queryContext, VAT_RATES, { under: tax }), day) : undefined;
  return rate?.percent === undefined ? undefined : Number(rate.percent);
}

async function readListed(queryContext: QueryContext, { party, list }: PriceTerms, codes: string[]): Promise<Offer[]> {
  const under = list || (party && (await readSource(queryContext, CUSTOMER_LISTS, { under: party }))[0]?.list);
  return under ? readSource(queryContext, LIST_PRICES, { under, column: "part", codes }) : [];
}

/** Converts an offer's price into `target`. A price with no currency is in the company's own. */
async function readConverter(
  queryContext: QueryContext,
  offers: Offer[],
  target: string,
): Promise<(offer: Offer) => number | undefined> {
  const foreign = offers.map(({ currency }) => currency).filter((currency) => currency !== target);
  const codes = foreign.length > 0 ? distinctCodes([target, ...foreign]) : [];
  const rates = await readSource(queryContext, EXCHANGE_RATES, { column: "currency", codes });
  function worth(code: Value | undefined): number {
    const rate = rates.find(({ currency }) => currency === code);
    return code ? Number(rate?.worth) / (Number(rate?.quantity) || 1) : 1;
  }
  return ({ price, currency }) => {
    if (currency === target) return Number(price);
    const rate = worth(currency) / worth(target);
    return rate > 0 && Number.isFinite(rate) ? roundMoney(Number(price) * rate) : undefined;
  };
}

/** The price that Priority is likely to give each line: the customer's special one, its price list's, or the part's own. */
export async function readPrices(
  queryContext: QueryContext,
  terms: PriceTerms,
  lines: { part: string; quantity: number }[],
): Promise<{ prices: (number | undefined)[]; converted: boolean }> {
  const { trade, party, day } = terms;
  const codes = distinctCodes(lines.map(({ part }) => part));
  if (codes.length === 0) return { prices: [], converted: false };
  const [special, listed, own]: [Offer[], Offer[], Offer[]] = await Promise.all([
    trade.sells && party ? readSource(queryContext, SPECIAL_PRICES, { under: party, column: "part", codes }) : [],
    trade.sells ? readListed(queryContext, terms, codes) : [],
    readSource(queryContext, trade.partPrice, { column: "part", codes }),
  ]);
  const offers = lines.map(({ part, quantity }) => {
    const forPart = (rows: Offer[]): Offer[] => rows.filter((row) => row.part === part && Number(row.price) > 0);
    const [largestBreak] = forPart(listed)
      .filter(({ least }) => Number(least ?? 0) <= Math.max(Math.abs(quantity), 1))
      .sort((a, b) => Number(b.least) - Number(a.least));
    return inForce(forPart(special), day) ?? largestBreak ?? forPart(own)[0];
  });
  const convert = await readConverter(
    queryContext,
    offers.filter((offer) => offer !== undefined),
    terms.currency,
  );
  const converted = offers.some((offer) => offer && offer.currency !== terms.currency);
  return { prices: offers.map((offer) => offer && convert(offer)), converted };
}
