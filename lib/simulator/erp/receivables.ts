import type { Books, Document, Line, Party } from "./books";
import { SALES_INVOICES } from "./document-kinds";
import { openQuantity } from "./operations";
import { documentTotals, lineNet, money } from "./totals";

/** What a customer will owe beyond its balance, in the company's currency and with tax. */
export interface Exposure {
  orders: number;
  unbilledShipments: number;
  draftInvoices: number;
}

export function localTotal(document: Document): number {
  return money(documentTotals(document).total * document.rate);
}

/** The customer's balance in the company's currency. */
export function localBalance({ openItems }: Party): number {
  return money(openItems.reduce((sum, item) => sum + localTotal(item), 0));
}

function openValue(line: Line): number {
  const open = openQuantity(line);
  const { taxPercent, rate } = line.document;
  return open === 0 ? 0 : ((lineNet(line) * open) / line.quantity) * (1 + taxPercent / 100) * rate;
}

const NONE: Exposure = { orders: 0, unbilledShipments: 0, draftInvoices: 0 };
const known = new WeakMap<Books, { version: number; byCustomer: Map<Party | undefined, Exposure> }>();

/** All customers' are worked out in one pass, which holds until the books change. */
export function exposure(books: Books, customer: Party): Exposure {
  const kept = known.get(books);
  if (kept?.version === books.version) return kept.byCustomer.get(customer) ?? NONE;
  const byCustomer = new Map<Party | undefined, Exposure>();
  function add({ party, isCancelled }: Document, part: keyof Exposure, value: number): void {
    if (value === 0 || isCancelled) return;
    const sums = byCustomer.get(party) ?? { ...NONE };
    byCustomer.set(party, { ...sums, [part]: money(sums[part] + value) });
  }
  const open = ({ lines }: Document): number => lines.reduce((sum, line) => sum + openValue(line), 0);
  for (const order of books.documents.order) if (!order.isClosed) add(order, "orders", open(order));
  for (const shipment of books.documents.shipment) add(shipment, "unbilledShipments", open(shipment));
  for (const invoice of SALES_INVOICES.flatMap((kind) => books.documents[kind])) {
    if (!invoice.isFinal) add(invoice, "draftInvoices", localTotal(invoice));
  }
  known.set(books, { version: books.version, byCustomer });
  return byCustomer.get(customer) ?? NONE;
}
