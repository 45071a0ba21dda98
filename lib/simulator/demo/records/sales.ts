import type { Row } from "@/lib/core/catalog/address";
import { nth, type Random, seeded } from "../../random";
import { type Calendar, numbering } from "../calendar";
import { amount, money } from "../totals";
import { BIG_CUSTOMERS, GALIL_TOOLS, priceListOf } from "./customers";
import { DOLLAR, DOLLAR_RATE, STATUS } from "./lookups";
import { LEAST_MARGIN, listPrice, specialPrice } from "./prices";
import type { World } from "./world";

/** In working days: about a year and a half. */
export const HISTORY = 380;
const GALIL_OPEN_ORDERS = 12;
const GALIL_SPACING = 9;
/** No order stays open for longer. */
const OPEN_AGE = 40;

/** The story of one order, from which its shipment, invoice and receipt follow. Times are ages in working days. */
export interface Sale {
  id: number;
  number: string;
  customer: Row;
  status: string;
  age: number;
  dueAge: number;
  shipAge?: number;
  percent: number;
  /** Galil Tools' draft, which opens with part P-100 at its list price. */
  isFeatured: boolean;
}

function pickCustomer(random: Random, buyers: Row[], age: number): Row {
  if (random.chance(0.3)) return nth(buyers, Math.min(random.int(0, BIG_CUSTOMERS - 1), random.int(0, BIG_CUSTOMERS)));
  if (random.chance(0.03)) return nth(buyers, age > OPEN_AGE ? GALIL_TOOLS : 0);
  return nth(buyers, random.int(GALIL_TOOLS + 1, random.chance(0.6) ? 200 : buyers.length - 1));
}

function statusOf(random: Random, age: number, dueAge: number): string {
  if (age <= 1) return random.chance(0.5) ? STATUS.draft : STATUS.confirmed;
  if (random.chance(0.025)) return STATUS.canceled;
  const isOpen = age <= OPEN_AGE && random.chance(dueAge <= 0 ? 0.85 : 0.3 - dueAge / 100);
  if (isOpen) return random.chance(0.3) ? STATUS.inProgress : STATUS.confirmed;
  return age > random.int(45, 85) ? STATUS.paid : STATUS.completed;
}

const SHIPPED: readonly string[] = [STATUS.inProgress, STATUS.completed, STATUS.paid];

export function makeSales(count: number, customers: Row[], day: Calendar): Sale[] {
  const buyers = customers.filter((customer) => customer.AGENTCODE && !customer.INACTIVEFLAG);
  const exporters = buyers.filter((customer) => customer.CODE === DOLLAR);
  const nextNumber = numbering("SO");
  return Array.from({ length: count }, (_, index) => {
    const fromEnd = count - 1 - index;
    const random = seeded("sale", fromEnd);
    const age = Math.floor((fromEnd * HISTORY) / Math.max(count, 2000));
    const dueAge = age - random.int(3, 15);
    const galilOrder = (fromEnd - 2) / GALIL_SPACING;
    const isGalil = Number.isInteger(galilOrder) && galilOrder < GALIL_OPEN_ORDERS;
    const isFeatured = galilOrder === 0;
    const usual = fromEnd % 150 === 13 ? random.pick(exporters) : pickCustomer(random, buyers, age);
    const customer = isGalil ? nth(customers, GALIL_TOOLS) : usual;
    const galilStatus = galilOrder % 4 === 3 && age > 1 ? STATUS.inProgress : STATUS.confirmed;
    const openStatus = isGalil ? galilStatus : statusOf(random, age, dueAge);
    const status = isFeatured || fromEnd === 0 ? STATUS.draft : openStatus;
    return {
      id: index + 1,
      number: nextNumber(day(age)),
      customer,
      status,
      age,
      dueAge,
      shipAge: SHIPPED.includes(status) ? Math.min(age - 1, Math.max(dueAge + random.int(-1, 3), 1)) : undefined,
      percent: !isFeatured && random.chance(0.18) ? random.pick([2, 3, 5]) : 0,
      isFeatured,
    };
  });
}

function quantityOf(random: Random, price: number, isBig: boolean): number {
  const sizes =
    price < 40 ? [10, 12, 20, 24, 30, 50, 60, 100] : price < 200 ? [2, 4, 5, 6, 10, 12, 20] : [1, 1, 2, 3, 4];
  return random.pick(sizes) * (isBig ? random.int(1, 3) : 1);
}

/** A basket at the customer's prices, none of them under the floor once `percent` is taken off the whole. */
export function basket(world: World, random: Random, customer: Row, percent: number, first?: Row): Row[] {
  const isExport = customer.CODE === DOLLAR;
  const range = isExport ? world.exports : world.catalogue;
  const picked = Array.from({ length: random.int(first ? 2 : 1, 6) }, () => random.pick(range));
  return [...new Set(first ? [first, ...picked] : picked)].map((part) => {
    const special = specialPrice(customer, part);
    const price = special ?? listPrice(priceListOf(customer), part);
    const wanted = part !== first && random.chance(0.2) ? random.pick([3, 5, 10]) : 0;
    const lowest = price * (1 - wanted / 100) * (1 - percent / 100);
    return {
      PART: part.PART ?? null,
      PARTNAME: part.PARTNAME ?? null,
      PDES: part.PARTDES ?? null,
      TUNITNAME: part.PUNITNAME ?? null,
      UNITNAME: part.UNITNAME ?? null,
      BARCODE: part.BARCODE ?? null,
      TQUANT: part === first ? 100 : quantityOf(random, price, isExport || amount(customer.CUST) <= BIG_CUSTOMERS),
      PRICE: price,
      PERCENT: lowest >= amount(part.COST) + LEAST_MARGIN ? wanted : 0,
      PURCHASEPRICE: money(amount(part.COST) / (isExport ? DOLLAR_RATE : 1)),
      PRSOURCENAME: special ? "מחיר מיוחד" : "מחירון",
    };
  });
}

/** What the totals of the order, and of the documents that follow from it, depend on. */
export function termsOf({ percent, customer }: Sale): Row {
  return { PERCENT: percent, CODE: customer.CODE ?? null, TAXCODE: customer.TAXCODE ?? null };
}

/** The order's lines, each with the balance that is still to be supplied. */
export function orderedItems(world: World, sale: Sale): Row[] {
  const random = seeded("basket", world.sales.length - sale.id);
  const items = basket(world, random, sale.customer, sale.percent, sale.isFeatured ? world.parts[0] : undefined);
  return items.map((item, index) => {
    const quantity = amount(item.TQUANT);
    const isWaiting = sale.status === STATUS.draft || sale.status === STATUS.confirmed;
    const isShort = sale.status === STATUS.inProgress && index === items.length - 1;
    item.TBALANCE = isWaiting ? quantity : isShort ? Math.ceil(quantity / 2) : 0;
    return item;
  });
}

export function shippedItems(world: World, sale: Sale): Row[] {
  return orderedItems(world, sale)
    .map((item, index) =>
      Object.assign(item, {
        TQUANT: amount(item.TQUANT) - amount(item.TBALANCE),
        ORDNAME: sale.number,
        OLINE: index + 1,
      }),
    )
    .filter((item) => item.TQUANT > 0);
}
