import { nth } from "@/lib/simulator/erp/random";
import type { Document, Party } from "../erp/books";
import { changeLine } from "../erp/operations";
import { exposure, localBalance } from "../erp/receivables";
import { onHand } from "../erp/stock";
import { amount } from "../erp/totals";
import { type Item, roundNicely } from "./demand";
import type { HistoryRun } from "./run";
import type { Sales } from "./sales";
import { freeStock, type Supply } from "./supply";

// What there is to find. A story only steers the company's ordinary work, and times are in days before it is made.

interface Company {
  run: HistoryRun;
  sales: Sales;
  supply: Supply;
}

const QUIET_DAYS = 150;
/** With its draft, the featured customer has one more than this open. */
const OPEN_ORDERS = 11;

/** The debtor and the customer who goes quiet order steadily, however small the company. */
function standingOrders({ run, sales }: Company): void {
  const { calendar, customers, madeOn, firstDay } = run;
  if (customers.quiet) customers.quiet.lastDay = madeOn - QUIET_DAYS;
  for (const buyer of [customers.debtor, customers.quiet]) {
    if (!buyer) continue;
    calendar.every(21, firstDay + (buyer.customer.id % 21), () => {
      if (calendar.today <= buyer.lastDay) sales.fulfil(sales.draftOrder(buyer, [], run.business.sales.most_lines));
    });
  }
}

/** The customer of the scenarios has a queue of open orders, the older of them late, and an open quotation. */
function featuredCustomer({ run, sales }: Company): void {
  const { calendar, madeOn } = run;
  const { featured } = run.customers;
  if (run.buyers.length > 1) featured.lastDay = madeOn - 100;
  const queue: Document[] = [];
  calendar.every(2, madeOn + 1 - 2 * OPEN_ORDERS, () => {
    const order = sales.draftOrder(featured);
    order.dueDay = calendar.offWeekend(calendar.today + 9);
    sales.confirm(order);
    if (queue.push(order) > OPEN_ORDERS) sales.ship(queue.shift() as Document);
  });
  calendar.every(14, madeOn - 5, () => sales.quote(featured, false));
}

/** From two months ago, all that is bought of a part is one order that does not come. */
function delayPurchase({ run, supply }: Company, item: Item, placed: (purchase: Document) => void): void {
  const { calendar, madeOn, country } = run;
  const { part } = item;
  calendar.at(madeOn - 62, () => {
    item.isCutOff = true;
  });
  calendar.at(madeOn - 45, () => {
    const purchase = supply.order(part.vendor as Party, [[part, roundNicely(item.target)]], calendar.today + 21);
    purchase.remarks = [country.notes.lateDelivery];
    placed(purchase);
    calendar.at(madeOn, () =>
      changeLine(nth(purchase.lines, 0), { quantity: roundNicely(part.committed + item.target) }),
    );
  });
}

function shortage(company: Company, item: Item): void {
  const { run, sales } = company;
  const { calendar, madeOn, main } = run;
  const { part } = item;
  delayPurchase(company, item, (purchase) => {
    run.documents.latePurchase = purchase;
  });
  function order(quantity: number): void {
    const placed = sales.draftOrder(sales.pickBuyer(true, item), [[item, quantity]], 1);
    placed.dueDay = calendar.offWeekend(calendar.today + 3);
    sales.confirm(placed);
    calendar.at(placed.dueDay, () => sales.ship(placed));
  }
  // Two orders take what is left, and those after them have to wait.
  for (const [age, share] of [
    [31, 0.5],
    [22, 1],
  ] as const) {
    calendar.at(madeOn - age, () => {
      const left = Math.ceil((onHand(part, main) - (share === 1 ? 0 : part.committed)) * share);
      if (left > 0) order(left);
    });
  }
  for (const age of [17, 13, 9, 6])
    calendar.at(madeOn - age, () => order(roundNicely(item.usual * (0.8 + run.random.next()))));
}

/** A large order needs a work order, and that needs more of a component than is left. */
function waitingWorkOrder(company: Company, component: Item): void {
  const { run, sales, supply } = company;
  const uses = ({ part }: Item): number => part.components.find((each) => each.part === component.part)?.quantity ?? 0;
  const product = run.items.find((item) => uses(item) > 0 && item.weight > 0) ?? (run.items.find(uses) as Item);
  delayPurchase(company, component, () => undefined);
  run.calendar.at(run.madeOn - 18, () => {
    const quantity = roundNicely(Math.max((onHand(component.part) / uses(product)) * 1.3 + 1, product.usual * 4));
    for (const { part, quantity: each } of product.part.components) {
      if (part === component.part || !part.vendor) continue;
      supply.receive(supply.order(part.vendor, [[part, roundNicely(each * quantity * 1.1)]], run.calendar.today));
    }
    run.documents.waitingWorkOrder = supply.startWorkOrder(product.part, quantity);
    if (product.weight === 0) return;
    const ordered = roundNicely(
      Math.max(freeStock(run, product.part) - product.part.minimum, onHand(product.part) + product.usual),
    );
    sales.fulfil(sales.draftOrder(sales.pickBuyer(true, product), [[product, ordered]], 0));
  });
}

/** A large purchase, just before the part stopped selling. */
function deadStock({ run, supply }: Company, item: Item): void {
  const { calendar, madeOn, business, size } = run;
  const { part } = item;
  const { orders_per_year, order_value } = business.sales;
  calendar.at(madeOn - 560, () => {
    const quantity = roundNicely(Math.max((orders_per_year * size * order_value * 0.012) / part.cost, item.usual * 10));
    item.isUnsold = true;
    supply.receive(supply.order(part.vendor as Party, [[part, quantity]], calendar.today), madeOn + 720);
  });
}

/** Every ten days the buyer takes a bargain with a short life, and more of it than will sell in time. */
function expiringLots({ run, supply }: Company): void {
  const { calendar, madeOn, parts } = run;
  const candidates = run.items.filter(
    (item) =>
      item.part.shelfLifeDays &&
      item.part.vendor &&
      item.weight > 0 &&
      item.target > 0 &&
      item !== parts.short &&
      item !== parts.dead,
  );
  const shortest = candidates.sort((a, b) => amount(a.part.shelfLifeDays) - amount(b.part.shelfLifeDays)).slice(0, 12);
  let turn = 0;
  if (shortest.length === 0) return;
  calendar.every(10, madeOn - 26, () => {
    const { part, dailyUse, usual } = nth(shortest, 5 * turn++);
    const purchase = supply.order(
      part.vendor as Party,
      [[part, roundNicely(dailyUse * 90 + usual * 8)]],
      calendar.today,
    );
    purchase.given = { DETAILS: run.country.notes.shortDated };
    supply.receive(purchase, calendar.today + 38);
  });
}

export function planStories(company: Company): void {
  const { short, missing, dead } = company.run.parts;
  standingOrders(company);
  featuredCustomer(company);
  expiringLots(company);
  if (short) shortage(company, short);
  if (missing) waitingWorkOrder(company, missing);
  if (dead) deadStock(company, dead);
}

/** Everyone's limit covers what they owe, unless the business gives it. The debtor's does not. */
function setCreditLimits({ books, buyers, business, country, customers }: HistoryRun): void {
  const step = country.creditStep;
  for (const [index, buyer] of buyers.entries()) {
    const { customer } = buyer;
    if (!customer.isInUse) continue;
    const details = customer.details();
    const { orders, unbilledShipments, draftInvoices } = exposure(books, customer);
    const balance = localBalance(customer);
    const covering = Math.ceil(((balance + unbilledShipments + draftInvoices + orders / 2) * 1.3) / step) * step;
    const isGiven = business.customers?.[index]?.credit_limit !== undefined;
    let limit = isGiven ? amount(details.MAX_CREDIT) : Math.max(amount(details.MAX_CREDIT), covering);
    if (buyer === customers.debtor)
      limit = Math.min(limit, roundNicely((balance * 0.7) / step / 2) * step * 2, roundNicely(balance * 0.8));
    details.MAX_CREDIT = limit;
    details.MAX_OBLIGO = limit * 1.5;
  }
}

/** The last orders of the day on which the company is made, which stay drafts. */
export function finishStories({ run, sales }: Company): void {
  const { parts, customers, leftovers, documents, country } = run;
  const { featured } = parts;
  documents.draft = sales.draftOrder(
    customers.featured,
    [[featured, featured.part.price <= 50 ? 100 : roundNicely(featured.usual)]],
    6,
  );
  documents.draft.remarks = [nth(country.lists.orderRemarks, 1)];
  sales.fulfil(sales.draftOrder(sales.pickBuyer(true)));
  const newest = sales.draftOrder(sales.pickBuyer(true));
  if (leftovers?.planted) {
    newest.given = { ...newest.given, DETAILS: leftovers.planted.details };
    newest.remarks = leftovers.planted.remarks;
    documents.planted = newest;
  } else run.calendar.at(run.madeOn + 1, () => sales.fulfil(newest));
  setCreditLimits(run);
}
