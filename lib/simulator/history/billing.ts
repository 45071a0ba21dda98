import { nth } from "@/lib/simulator/erp/random";
import type { Document, Party } from "../erp/books";
import type { Day } from "../erp/days";
import { origin } from "../erp/document-cells";
import { TEMPORARY } from "../erp/numbering";
import { addLine, finalise, openFollowing, paymentDay, receiveMoney, setStatus, supplyBasis } from "../erp/operations";
import { documentTotals } from "../erp/totals";
import type { HistoryRun } from "./run";

/** The newest invoices of each form wait for the bookkeeper. */
const DRAFTS = 3;
const SHIPMENTS_PER_RETURN = 45;

/** The debtor paid on time until this many days ago, and has slipped since by up to so many. */
const SLIPPING_SINCE = 640;
const WORST_DELAY = 115;

/** Returns what invoices a shipment, and then collects the money. */
export function startBilling(run: HistoryRun): (shipment: Document) => void {
  const { books, calendar, country, madeOn } = run;
  const drafts = { salesInvoice: [] as Document[], shipmentInvoice: [] as Document[] };
  const payDays = new Map<Document, Day>();
  const unpaidInvoices = new Map<Document | undefined, number>();
  const isBig = ({ id }: Party): boolean => run.buyers[id - 1]?.isBig ?? false;

  /** Each customer has its habit, and its day of the week for paying. */
  function payDay(customer: Party, { day, dueDay }: Document): Day {
    if (dueDay === day) return day + (customer.id % 4);
    const slipped = Math.min(Math.max(dueDay - (madeOn - SLIPPING_SINCE), 0) / 500, 1) * WORST_DELAY;
    const habit = customer.id % 11 === 0 && !isBig(customer) ? 20 + (customer.id % 25) : ((customer.id * 7) % 12) - 4;
    const earliest = dueDay + (customer === run.customers.debtor?.customer ? Math.round(slipped) : habit);
    return earliest + ((customer.id + 6 * earliest) % 7);
  }

  function collect(customer: Party): void {
    const items = customer.openItems.filter(
      (item) => item.isCredit || (payDays.get(item) ?? Number.NaN) <= calendar.today,
    );
    if (items.reduce((sum, item) => sum + documentTotals(item).total, 0) <= 0) return;
    receiveMoney(books, customer, items, calendar.today);
    for (const item of items) {
      const order = origin(item, "order");
      if (!payDays.delete(item) || !order) continue;
      const left = (unpaidInvoices.get(order) ?? 1) - 1;
      if (left > 0) unpaidInvoices.set(order, left);
      else unpaidInvoices.delete(order);
      if (left === 0 && !order.isHeld && order.status === country.status.completed)
        setStatus(order, country.status.paid, calendar.today);
    }
  }

  function charge(invoice: Document): void {
    const { party: customer } = invoice;
    if (invoice.isHeld || !customer) return;
    finalise(books, invoice);
    // A few occasional customers never pay at all.
    if (customer.id > 150 && invoice.id % 97 === 0) return;
    const day = payDay(customer, invoice);
    payDays.set(invoice, day);
    calendar.at(day, () => collect(customer));
  }

  /** A tenth of the first line comes back, and is credited. */
  function takeBack(shipment: Document, invoice: Document): void {
    const { part, price, discountPercent, cost, lot, source, quantity: shipped } = nth(shipment.lines, 0);
    if (part === run.parts.short?.part || part === run.parts.dead?.part) return;
    const values = { part, price, discountPercent, cost, quantity: Math.min(Math.ceil(shipped / 10), shipped) };
    const given = { ORDNAME: source?.document.number ?? null, OLINE: source?.number ?? null };
    const reason = { DETAILS: run.random.pick(country.lists.returnReasons) };
    const returned = openFollowing(books, "return", calendar.today, shipment, {
      to: books.warehouses[run.business.sites.length],
      given: reason,
    });
    addLine(returned, { ...values, lot }).given = given;
    finalise(books, returned);
    const number = books.numbering.take(TEMPORARY, calendar.today);
    const credit = openFollowing(books, invoice.kind, calendar.today, shipment, {
      number,
      isCredit: true,
      given: { DETAILS: country.notes.creditNote },
    });
    addLine(credit, { ...values, quantity: -values.quantity }).given = given;
    finalise(books, credit);
  }

  return (shipment) => {
    const { today } = calendar;
    const kind = shipment.party && isBig(shipment.party) ? "shipmentInvoice" : "salesInvoice";
    const invoice = openFollowing(books, kind, today, shipment, { number: books.numbering.take(TEMPORARY, today) });
    invoice.dueDay = paymentDay(books, invoice.partyDetails.PAYCODE, today);
    supplyBasis(books, invoice);
    unpaidInvoices.set(shipment.basis, (unpaidInvoices.get(shipment.basis) ?? 0) + 1);
    if (drafts[kind].push(invoice) > DRAFTS) charge(drafts[kind].shift() as Document);
    if (books.documents.shipment.length % SHIPMENTS_PER_RETURN === 5) {
      calendar.at(today + run.random.int(4, 12), function whenBilled() {
        if (invoice.isFinal) takeBack(shipment, invoice);
        else if (!invoice.isHeld) calendar.at(calendar.today + 7, whenBilled);
      });
    }
  };
}
