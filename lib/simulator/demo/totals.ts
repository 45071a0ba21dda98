import type { Row, Value } from "@/lib/core/catalog/address";

export const VAT_PERCENT = 18;
export const TAXABLE = "001";
export const TAX_FREE = "002";

export function amount(value: Value | undefined): number {
  return Number(value ?? 0);
}

/** Half an agora rounds away from zero, even where binary arithmetic lands just short of it. */
export function money(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 100 + 1e-6)) / 100 || 0;
}

function vatRate({ TAXCODE }: Row): number {
  return TAXCODE === TAX_FREE ? 0 : VAT_PERCENT / 100;
}

export function withVat(price: number, document: Row = {}): number {
  return money(price * (1 + vatRate(document)));
}

function percentOf(part: number, whole: number): number {
  return whole === 0 ? 0 : money((100 * part) / whole);
}

function netPrice(line: Row): number {
  return amount(line.PRICE) * (1 - amount(line.PERCENT) / 100);
}

function extendedPrice(line: Row): number {
  return money(amount(line.TQUANT) * netPrice(line));
}

/** What a line of any document computes from its quantity, price and discount. */
export function lineTotals(line: Row, header: Row): Row {
  const quantity = amount(line.TQUANT);
  const net = netPrice(line);
  const total = extendedPrice(line);
  const kept = 1 - amount(header.PERCENT) / 100;
  const gross = withVat(total * kept, header);
  const profit = money(total * kept - quantity * amount(line.PURCHASEPRICE));
  return {
    QUANT: quantity,
    VPRICE: withVat(amount(line.PRICE), header),
    DISPRICE: money(net),
    QPRICE: total,
    VATPRICE: gross,
    TOTPRICE: gross,
    QPROFIT: profit,
    QPROFITPERCENT: percentOf(profit, total * kept),
    PRICEBAL: money(amount(line.TBALANCE) * net),
  };
}

export function documentTotals(header: Row, lines: readonly Row[]): Row {
  const sum = (of: (line: Row) => number): number => lines.reduce((total, line) => total + of(line), 0);
  const total = money(sum(extendedPrice));
  const discount = money((total * amount(header.PERCENT)) / 100);
  const net = money(total - discount);
  const vat = money(net * vatRate(header));
  const cost = money(sum((line) => amount(line.TQUANT) * amount(line.PURCHASEPRICE)));
  return {
    QPRICE: total,
    DISCOUNT: discount,
    DISPRICE: net,
    VAT: vat,
    TOTPRICE: money(net + vat),
    TOTQUANT: Math.round(sum((line) => amount(line.TQUANT)) * 1000) / 1000,
    TOTPURCHASEPRICE: cost,
    QPROFIT: money(net - cost),
    PROFITPERCENT: percentOf(net - cost, net),
  };
}
