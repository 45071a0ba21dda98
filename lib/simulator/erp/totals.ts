import type { Value } from "@/lib/core/catalog/address";
import type { Document, Line } from "./books";

export interface DocumentTotals {
  beforeDiscount: number;
  discount: number;
  net: number;
  tax: number;
  total: number;
  quantity: number;
  cost: number;
}

export function amount(value: Value | undefined): number {
  return Number(value ?? 0);
}

/** Half an agora rounds away from zero, even where binary arithmetic lands just short of it. */
export function money(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 100 + 1e-6)) / 100 || 0;
}

/** Priority keeps quantities to three places. */
export function roundQuantity(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}

export function withTax(price: number, taxPercent: number): number {
  return money(price * (1 + taxPercent / 100));
}

export function percentShare(part: number, whole: number): number {
  return whole === 0 ? 0 : money((100 * part) / whole);
}

/** Of one unit, after the line's discount. */
export function netPrice(line: Line): number {
  return line.price * (1 - line.discountPercent / 100);
}

export function extendedPrice(line: Line): number {
  return money(line.quantity * netPrice(line));
}

/** What the line comes to after the document's discount too, unrounded. */
export function lineNet(line: Line): number {
  return extendedPrice(line) * (1 - line.document.discountPercent / 100);
}

export function lineProfit(line: Line): number {
  return money(lineNet(line) - line.quantity * line.cost);
}

export function documentTotals(document: Document): DocumentTotals {
  if (document.totals) return document.totals;
  let [sum, quantity, cost] = [0, 0, 0];
  for (const line of document.lines) {
    sum += extendedPrice(line);
    quantity += line.quantity;
    cost += line.quantity * line.cost;
  }
  const beforeDiscount = money(sum);
  const discount = money((beforeDiscount * document.discountPercent) / 100);
  const net = money(beforeDiscount - discount);
  const tax = money((net * document.taxPercent) / 100);
  document.totals = {
    beforeDiscount,
    discount,
    net,
    tax,
    total: money(net + tax),
    quantity: roundQuantity(quantity),
    cost: money(cost),
  };
  return document.totals;
}
