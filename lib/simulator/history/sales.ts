import type { Row } from "@/lib/core/catalog/address";
import { nth, weighted } from "@/lib/simulator/erp/random";
import type { Document } from "../erp/books";
import type { Day } from "../erp/days";
import { QUOTATION_DAYS } from "../erp/forms/cprof";
import {
  acceptQuotation,
  addLine,
  cancel,
  finalise,
  openDocument,
  openFollowing,
  openQuantity,
  setStatus,
  supplyBasis,
} from "../erp/operations";
import { sellingPrice } from "../erp/prices";
import { onHand } from "../erp/stock";
import { money } from "../erp/totals";
import { startBilling } from "./billing";
import { type Buyer, type Item, roundNicely } from "./demand";
import { costToday, type HistoryRun, priceLevel } from "./run";
import { freeStock, type Supply } from "./supply";

export interface Sales {
  /** A customer who might order today. With `isOrdinary`, one at home who has no story, and who buys `item`. */
  pickBuyer(isOrdinary?: boolean, item?: Item): Buyer;
  /** A draft that opens with the `first` lines, and then has `others` more: by default, as many as chance gives. */
  draftOrder(buyer: Buyer, first?: [Item, number][], others?: number): Document;
  confirm(order: Document): void;
  /** Has an order confirmed, and shipped when it is due. */
  fulfil(order: Document): void;
  ship(order: Document): void;
  /** With `mayWin`, it may become an order before it expires. */
  quote(buyer: Buyer, mayWin: boolean): void;
  placeOrder(): void;
}

const MOST_TRIES = 20;
/** Once a part has run out, customers hear of it, and it is ordered only once in so many days. */
const BACKORDER_DAYS = 6;

function buys({ customer }: Buyer, { skippedBy }: Item): boolean {
  return skippedBy.length === 0 || !skippedBy.includes(String(customer.details().CTYPECODE));
}

export function startSales(run: HistoryRun, supply: Supply): Sales {
  const { books, business, calendar, country, main, customers: cast, parts } = run;
  const { most_lines, least_margin, order_details } = business.sales;
  const bill = startBilling(run);
  const sold = run.items.filter(({ weight }) => weight > 0);
  const exported = sold.filter(({ part }) => part.family?.isExported);
  const [pickSold, pickExported] = [weighted(sold), weighted(exported.length > 0 ? exported : sold)];
  const pickAnyBuyer = weighted(run.buyers);
  const hasStory = (buyer: Buyer): boolean => buyer === cast.featured || buyer === cast.debtor || buyer === cast.quiet;

  function pickBuyer(isOrdinary = false, item?: Item): Buyer {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const buyer = pickAnyBuyer(run.random);
      if (calendar.today < buyer.firstDay || calendar.today > buyer.lastDay) continue;
      const { INACTIVEFLAG, CODE } = buyer.customer.details();
      if (item && !buys(buyer, item)) continue;
      if (!INACTIVEFLAG && !(isOrdinary && (hasStory(buyer) || CODE !== country.currency))) return buyer;
    }
    return run.buyers.find((buyer) => !hasStory(buyer)) ?? cast.debtor ?? cast.featured;
  }

  function addItem(document: Document, { part }: Item, quantity: number, wanted = 0): void {
    const floor = (part.cost + least_margin) / document.rate / (1 - document.discountPercent / 100);
    const listed = sellingPrice(document, part);
    const former = money(listed * priceLevel(run, part));
    const price = former >= floor ? former : listed;
    const discountPercent = price * (1 - wanted / 100) >= floor ? wanted : 0;
    addLine(document, { part, quantity, price, discountPercent, cost: money(costToday(run, part) / document.rate) });
  }

  function maySell(item: Item, document: Document, buyer: Buyer): boolean {
    if (item.isUnsold || !buys(buyer, item) || document.lines.some(({ part }) => part === item.part)) return false;
    if (item !== parts.short && item !== parts.dead) return true;
    if (document.kind === "quotation" || buyer === cast.featured) return false;
    if (!item.isCutOff || onHand(item.part, main) > item.part.committed) return true;
    if (calendar.today - item.backorderDay < BACKORDER_DAYS) return false;
    item.backorderDay = calendar.today;
    return true;
  }

  function fill(document: Document, buyer: Buyer, count: number): void {
    const { random } = run;
    const isExport = document.rate !== 1;
    const wanted = document.lines.length + count;
    for (let tries = 0; document.lines.length < wanted && tries < count + MOST_TRIES; tries++) {
      const item = isExport ? pickExported(random) : pickSold(random);
      if (!maySell(item, document, buyer)) continue;
      const quantity = roundNicely(item.usual * (isExport ? 1.7 : buyer.scale) * (0.4 + 1.2 * random.next()));
      addItem(document, item, quantity, random.chance(0.2) ? random.pick([3, 5, 10]) : 0);
    }
    if (document.lines.length === 0) addItem(document, parts.featured, roundNicely(parts.featured.usual));
  }

  /** What the clerk typed beside the lines. */
  function notes(order: Document): Row {
    const { random } = run;
    if (random.chance(0.25)) order.remarks = [random.pick(country.lists.orderRemarks)];
    return {
      DETAILS: order_details.length > 0 && random.chance(0.55) ? random.pick(order_details) : null,
      REFERENCE: random.chance(0.4) ? `PO-${random.int(4000, 9999)}` : null,
      SHIPREMARK: random.chance(0.2) ? random.pick(country.lists.shippingRemarks) : null,
    };
  }

  /** Restocks what the order takes, and promises a later day if something has to be bought for it. */
  function promise(order: Document): void {
    let wait = 0;
    for (const { part } of order.lines) {
      if (freeStock(run, part) < 0) wait = Math.max(wait, part.leadDays + 2);
      supply.review(part);
    }
    order.dueDay = calendar.offWeekend(
      calendar.today + Math.max(run.random.int(2, business.sales.delivery_days * 2 - 2), wait),
    );
    order.given = notes(order);
  }

  function draftOrder(buyer: Buyer, first: [Item, number][] = [], others = run.random.int(1, most_lines)): Document {
    const order = openDocument(books, "order", calendar.today, { party: buyer.customer });
    if (first.length === 0 && run.random.chance(0.18)) order.discountPercent = run.random.pick([2, 3, 5]);
    for (const [item, quantity] of first) addItem(order, item, quantity);
    fill(order, buyer, others);
    promise(order);
    return order;
  }

  function confirm(order: Document): void {
    if (!order.isHeld && order.status === country.status.draft)
      setStatus(order, country.status.confirmed, calendar.today);
  }

  /** What is in stock goes out when the order is due. The rest follows in one shipment, when all of it has come. */
  function ship(order: Document): void {
    if (order.isHeld || order.isClosed) return;
    const isReady = order.lines.some(({ supplied }) => supplied > 0)
      ? order.lines.every((line) => onHand(line.part, main) >= openQuantity(line))
      : order.lines.some(({ part }) => onHand(part, main) > 0);
    if (isReady) {
      const shipment = openFollowing(books, "shipment", calendar.today, order, { from: main });
      supplyBasis(books, shipment);
      finalise(books, shipment);
      if (shipment.lines.length > 0) bill(shipment);
    }
    if (order.isClosed) return;
    for (const { part } of order.lines) supply.review(part);
    calendar.at(calendar.today + 3, () => ship(order));
  }

  function fulfil(order: Document): void {
    const { random } = run;
    if (random.chance(0.6)) confirm(order);
    else calendar.at(calendar.today + 1, () => confirm(order));
    const day: Day = order.dueDay + (random.chance(0.12) ? random.int(2, 12) : random.int(-1, 0));
    calendar.at(Math.max(day, calendar.today + 1), () => ship(order));
  }

  function withdraw(order: Document): void {
    if (order.isHeld) return;
    cancel(books, order, calendar.today);
    const leftover = order.id % 8 === 0 ? run.leftovers?.cancelled_details : undefined;
    order.given = { ...order.given, DETAILS: leftover ?? country.notes.cancelled };
  }

  function placeOrder(): void {
    const order = draftOrder(pickBuyer());
    if (run.random.chance(0.025)) calendar.at(calendar.today + 1, () => withdraw(order));
    else fulfil(order);
  }

  function win(quotation: Document): void {
    const order = openFollowing(books, "order", calendar.today, quotation);
    acceptQuotation(books, order, quotation);
    promise(order);
    fulfil(order);
  }

  function quote(buyer: Buyer, mayWin: boolean): void {
    const { random } = run;
    const dueDay = calendar.today + QUOTATION_DAYS;
    const quotation = openDocument(books, "quotation", calendar.today, { party: buyer.customer, dueDay });
    fill(quotation, buyer, random.int(Math.min(2, most_lines), most_lines));
    setStatus(quotation, country.status.sent, calendar.today);
    const outcome = mayWin ? random.int(0, 3) : 3;
    calendar.at(outcome < 3 ? calendar.today + random.int(3, 20) : dueDay + 1, () => {
      if (quotation.isHeld) return;
      if (outcome < 2) win(quotation);
      else setStatus(quotation, nth([country.status.declined, country.status.expired], outcome), calendar.today);
    });
  }

  return { pickBuyer, draftOrder, confirm, fulfil, ship, quote, placeOrder };
}
