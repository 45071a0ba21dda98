import type { Document, Part, Party } from "../erp/books";
import type { Day } from "../erp/days";
import {
  addLine,
  changeLine,
  finalise,
  openDocument,
  openFollowing,
  paymentDay,
  planProduction,
  produce,
  setStatus,
  supplyBasis,
} from "../erp/operations";
import { nextLot, onHand } from "../erp/stock";
import { type Item, roundNicely } from "./demand";
import { costToday, type HistoryRun } from "./run";

/** Purchasing and production: whatever keeps the warehouse full. */
export interface Supply {
  /** Has more of a part bought or made, if what is free of it is under its minimum. */
  review(part: Part): void;
  /** A purchase order that is sent today. */
  order(vendor: Party, quantities: [Part, number][], dueDay: Day): Document;
  /** With `expiryDay`, its lots expire then, and not after their usual life. */
  receive(purchase: Document, expiryDay?: Day): void;
  startWorkOrder(part: Part, quantity: number): Document;
}

/** The buyer waits so long, to send each vendor one order for several parts. */
const GATHERING_DAYS = 10;

/** What is left for new orders, once the open ones are supplied and the purchases have come. */
export function freeStock({ main }: HistoryRun, part: Part): number {
  return onHand(part, main) + part.incoming - part.committed;
}

function countOpeningStock(run: HistoryRun): void {
  const { books, firstDay, main } = run;
  const count = openDocument(books, "count", firstDay, { to: main });
  for (const { part, target } of run.items) {
    if (target === 0) continue;
    const cost = costToday(run, part);
    const lot = part.shelfLifeDays ? nextLot(part, firstDay + part.shelfLifeDays) : undefined;
    const quantity = Math.ceil(part.minimum + (target - part.minimum) * run.random.next());
    addLine(count, { part, quantity, price: cost, discountPercent: 0, cost, lot });
  }
  finalise(books, count);
}

/** Throws away the lots that would expire before the next working day could ship them. */
function disposeOfExpired(run: HistoryRun, perishable: readonly Item[], supply: Supply): void {
  const { books, calendar } = run;
  for (const { part } of perishable) {
    for (let at = part.balances.length - 1; at >= 0; at--) {
      const { lot, warehouse: from, quantity } = part.balances[at] as Part["balances"][number];
      if (!lot || lot.expiryDay > calendar.today + 4 || quantity < 0) continue;
      const disposal = openDocument(books, "writeOff", calendar.today, { from });
      const cost = costToday(run, part);
      addLine(disposal, { part, quantity, price: cost, discountPercent: 0, cost, lot });
      finalise(books, disposal);
      supply.review(part);
    }
  }
}

export function startSupply(run: HistoryRun): Supply {
  const { books, calendar, country, main } = run;
  const wanted = new Map<Party, Set<Item>>();
  const sources = new Map<Party, Party[]>();

  function shortfall(item: Item): number {
    const free = freeStock(run, item.part);
    if (item.isCutOff || free >= item.part.minimum) return 0;
    return Math.max(roundNicely(item.target - free), Math.ceil(item.part.minimum - free));
  }

  function bill(receipt: Document): void {
    if (receipt.isHeld) return;
    const invoice = openFollowing(books, "vendorInvoice", calendar.today, receipt);
    invoice.dueDay = paymentDay(books, invoice.partyDetails.PAYCODE, calendar.today);
    supplyBasis(books, invoice);
    finalise(books, invoice);
  }

  function receive(purchase: Document, expiryDay?: Day): void {
    if (purchase.isHeld || purchase.isClosed) return;
    const receipt = openFollowing(books, "goodsReceipt", calendar.today, purchase, { to: main });
    supplyBasis(books, receipt);
    for (const { lot } of receipt.lines) if (lot && expiryDay) lot.expiryDay = expiryDay;
    finalise(books, receipt);
    calendar.at(calendar.today + run.random.int(2, 9), () => bill(receipt));
  }

  function order(vendor: Party, quantities: [Part, number][], dueDay: Day): Document {
    const purchase = openDocument(books, "purchaseOrder", calendar.today, {
      party: vendor,
      dueDay: calendar.offWeekend(dueDay),
    });
    for (const [part, quantity] of quantities) {
      const cost = costToday(run, part);
      addLine(purchase, { part, quantity, price: cost, discountPercent: 0, cost });
    }
    setStatus(purchase, country.status.sent, calendar.today);
    return purchase;
  }

  function buyWanted(usual: Party): void {
    const { random } = run;
    const quantities = [...(wanted.get(usual) ?? [])]
      .map((item): [Part, number] => [item.part, shortfall(item)])
      .filter(([, quantity]) => quantity > 0);
    wanted.delete(usual);
    if (quantities.length === 0) return;
    if (!sources.has(usual)) sources.set(usual, run.vendors.secondSources(usual));
    const others = sources.get(usual) ?? [];
    const vendor = others.length > 0 && random.chance(0.25) ? random.pick(others) : usual;
    const leadDays = quantities.reduce((most, [part]) => Math.max(most, part.leadDays), 0);
    const purchase = order(vendor, quantities, calendar.today + leadDays);
    if (purchase.id % 3 === 0) purchase.given = { DETAILS: country.notes.restock };
    const delay = random.chance(0.08) ? random.int(3, 8) : random.int(-2, 0);
    calendar.at(Math.max(purchase.dueDay + delay, calendar.today + 1), () => receive(purchase));
  }

  function finish(workOrder: Document): void {
    if (workOrder.isHeld || workOrder.isClosed) return;
    if (workOrder.lines.every(({ part, quantity }) => onHand(part, main) >= quantity))
      produce(books, workOrder, calendar.today);
    else calendar.at(calendar.today + 3, () => finish(workOrder));
  }

  function startWorkOrder(part: Part, quantity: number): Document {
    const dueDay = calendar.offWeekend(calendar.today + run.random.int(4, 8));
    const workOrder = openDocument(books, "workOrder", calendar.today, { dueDay });
    planProduction(books, workOrder, part, quantity);
    setStatus(workOrder, country.status.released, calendar.today);
    for (const line of workOrder.lines) {
      changeLine(line, { cost: costToday(run, line.part) });
      review(line.part);
    }
    calendar.at(dueDay, () => finish(workOrder));
    return workOrder;
  }

  function review(part: Part): void {
    const item = run.items[part.id - 1];
    const quantity = item?.part === part ? shortfall(item) : 0;
    if (!item || quantity === 0) return;
    const { vendor } = part;
    if (part.components.length > 0) startWorkOrder(part, quantity);
    else if (vendor && wanted.has(vendor)) wanted.get(vendor)?.add(item);
    else if (vendor) {
      wanted.set(vendor, new Set([item]));
      calendar.at(calendar.today + (freeStock(run, part) < 0 ? 1 : GATHERING_DAYS), () => buyWanted(vendor));
    }
  }

  const supply = { review, order, receive, startWorkOrder };
  countOpeningStock(run);
  const perishable = run.items.filter(({ part }) => part.shelfLifeDays);
  if (perishable.length > 0) calendar.every(1, run.firstDay, () => disposeOfExpired(run, perishable, supply));
  return supply;
}
