import type { Row } from "@/lib/core/catalog/address";
import { type Books, currentDetails, type Document, type Line, type LineValues, type Part, type Party } from "./books";
import { type Day, endOfMonth } from "./days";
import { DOCUMENT_KINDS, type DocumentKind } from "./document-kinds";
import { taxPercentFor, usualRate } from "./prices";
import { addStock, movesStock, nextLot, pickingOrder } from "./stock";
import { amount, documentTotals, money, roundQuantity } from "./totals";

// Only these functions change stock and balances. The history calls them, and so does each write through the API.

const NO_DETAILS: Row = {};

type Header = Partial<Pick<Document, "number" | "party" | "from" | "to" | "dueDay" | "isCredit" | "given">>;

/** A draft with no lines, on its party's terms. */
export function openDocument(books: Books, kind: DocumentKind, day: Day, header: Header = {}): Document {
  const { prefix, id } = DOCUMENT_KINDS[kind];
  const { party } = header;
  const partyDetails = party ? currentDetails(party) : NO_DETAILS;
  const currency = String(partyDetails.CODE ?? books.country.currency);
  const status = books.country.status.draft;
  books.lastIds[id] = (books.lastIds[id] ?? 0) + 1;
  const document: Document = {
    kind,
    id: books.lastIds[id],
    number: header.number ?? books.numbering.take(prefix, day),
    day,
    dueDay: header.dueDay ?? day,
    party,
    partyDetails,
    currency,
    rate: currency === books.country.currency ? 1 : usualRate(books, currency),
    taxPercent: taxPercentFor(books, partyDetails.TAXCODE),
    discountPercent: 0,
    status,
    statusDay: day,
    statusLog: kind === "order" ? [{ status, day }] : undefined,
    isClosed: false,
    isFinal: false,
    isCancelled: false,
    isCredit: header.isCredit ?? false,
    isHeld: false,
    from: header.from,
    to: header.to,
    basis: undefined,
    lines: [],
    settledDay: undefined,
    amount: 0,
    product: undefined,
    remarks: undefined,
    totals: undefined,
    given: header.given,
    typed: undefined,
  };
  if (party) party.isInUse = true;
  books.documents[kind].push(document);
  return document;
}

/** A document on the terms of `basis`, as a shipment is on its order's. */
export function openFollowing(books: Books, kind: DocumentKind, day: Day, basis: Document, header?: Header): Document {
  const document = openDocument(books, kind, day, { party: basis.party, ...header });
  document.basis = basis;
  document.currency = basis.currency;
  document.rate = basis.rate;
  document.taxPercent = basis.taxPercent;
  document.discountPercent = basis.discountPercent;
  return document;
}

/** Takes back a document that has just been opened. */
export function discardDocument(books: Books, document: Document): void {
  for (const line of document.lines.toReversed()) removeLine(books, line);
  revise(document, { product: undefined });
  const all = books.documents[document.kind];
  all.splice(all.lastIndexOf(document), 1);
}

/** What later documents have yet to supply or bill. */
export function openQuantity(line: Line): number {
  return line.isClosed || line.document.isClosed ? 0 : Math.max(roundQuantity(line.quantity - line.supplied), 0);
}

function reserve(line: Line, sign: 1 | -1): void {
  const { awaits } = DOCUMENT_KINDS[line.document.kind];
  if (awaits) line.part[awaits] = roundQuantity(line.part[awaits] + sign * openQuantity(line));
}

/** Enters a line in the stock, and in the balance of the line that it supplies, or with -1 takes it out again. */
function post(line: Line, sign: 1 | -1): void {
  const { document, part, lot, source } = line;
  const quantity = sign * line.quantity;
  document.totals = undefined;
  reserve(line, sign);
  if (movesStock(document)) {
    if (document.from) addStock(part, document.from, lot, -quantity, document.day);
    if (document.to) addStock(part, document.to, lot, quantity, document.day);
  }
  if (!source || document.isCancelled) return;
  reserve(source, -1);
  source.supplied = roundQuantity(source.supplied + quantity);
  reserve(source, 1);
}

function register({ part, lot }: LineValues): void {
  part.isInUse = true;
  if (lot && lot.id > part.lots.length) part.lots.push(lot);
}

export function addLine(document: Document, values: LineValues, number?: number): Line {
  const line: Line = {
    document,
    number: number ?? (document.lines.at(-1)?.number ?? 0) + 1,
    part: values.part,
    quantity: values.quantity,
    price: values.price,
    discountPercent: values.discountPercent,
    cost: values.cost,
    source: values.source,
    lot: values.lot,
    supplied: 0,
    isClosed: false,
    given: undefined,
    typed: undefined,
  };
  register(line);
  document.lines.push(line);
  post(line, 1);
  return line;
}

export function changeLine(line: Line, changes: Partial<LineValues & Pick<Line, "isClosed" | "number">>): void {
  post(line, -1);
  Object.assign(line, changes);
  register(line);
  post(line, 1);
}

export function removeLine(books: Books, line: Line): void {
  const { document, source } = line;
  post(line, -1);
  document.lines.splice(document.lines.indexOf(line), 1);
  if (source) followSupply(books, source.document, document.day);
}

/** Changes a header, and with it whatever its lines do to the stock and to other documents. */
export function revise(document: Document, changes: Partial<Document>): void {
  postAll(document, -1);
  Object.assign(document, changes);
  postAll(document, 1);
}

function postAll(document: Document, sign: 1 | -1): void {
  const { lines, product, isClosed } = document;
  for (const line of lines) post(line, sign);
  if (product && !isClosed) product.part.incoming = roundQuantity(product.part.incoming + sign * product.quantity);
}

export function setStatus(document: Document, status: string, day: Day, time?: string): void {
  if (status === document.status) return;
  document.status = status;
  document.statusDay = day;
  document.statusLog?.push({ status, day, time });
}

export function cancel(books: Books, document: Document, day: Day): void {
  revise(document, { isCancelled: true, isClosed: true });
  setStatus(document, books.country.status.cancelled, day);
}

/** Closes an order or a purchase order that is wholly supplied, and opens it again if a supply is taken back. */
export function followSupply(books: Books, document: Document, day: Day, time?: string): void {
  const { kind, lines, isCancelled } = document;
  if (isCancelled || (kind !== "order" && kind !== "purchaseOrder")) return;
  const { status } = books.country;
  const isDone = lines.every((line) => line.isClosed || line.supplied >= line.quantity);
  const isBegun = lines.some((line) => line.supplied > 0);
  // With nothing left open, closing it changes no balance.
  if (isDone) document.isClosed = true;
  else if (document.isClosed) revise(document, { isClosed: false });
  if (kind === "purchaseOrder") setStatus(document, isDone ? status.closed : status.sent, day, time);
  else setStatus(document, isDone ? status.completed : isBegun ? status.inProgress : status.confirmed, day, time);
}

/** Adds lines that take `values.quantity` out of the document's warehouse, lot by lot, or as much as there is. */
export function addPickedLines(document: Document, values: LineValues): void {
  let wanted = values.quantity;
  for (const { lot, quantity: held } of pickingOrder(values.part, document.from)) {
    const quantity = Math.min(wanted, held);
    if (quantity <= 0) continue;
    const { part, price, discountPercent, cost, source } = values;
    addLine(document, { part, quantity, price, discountPercent, cost, source, lot });
    wanted = roundQuantity(wanted - quantity);
  }
}

/** The lot in which a part arrives on `day`, if it is kept in lots. */
function arrivingLot(part: Part, day: Day): LineValues["lot"] {
  return part.shelfLifeDays ? nextLot(part, day + part.shelfLifeDays) : undefined;
}

/** Gives a document what is still open on its basis. A shipment gets only what its warehouse holds. */
export function supplyBasis(books: Books, document: Document, time?: string): void {
  const { basis, from, to, day } = document;
  if (!basis) return;
  for (const source of basis.lines) {
    const { part, price, discountPercent, cost } = source;
    const values = { part, quantity: openQuantity(source), price, discountPercent, cost, source };
    if (values.quantity === 0) continue;
    if (from && movesStock(document)) addPickedLines(document, values);
    else addLine(document, to ? { ...values, lot: arrivingLot(part, day) } : values);
  }
  if (document.lines.length > 0) followSupply(books, basis, day, time);
}

/** Gives an order the lines of its quotation, at the prices that were quoted. */
export function acceptQuotation(books: Books, order: Document, quotation: Document): void {
  for (const { part, quantity, price, discountPercent, cost } of quotation.lines) {
    addLine(order, { part, quantity, price, discountPercent, cost });
  }
  setStatus(quotation, books.country.status.accepted, order.day);
}

/** When payment falls due under the terms with this code. */
export function paymentDay({ country }: Books, terms: unknown, day: Day): Day {
  const { NEXTMONTH, DAYS } = country.paymentTerms.find(({ PAYCODE }) => PAYCODE === terms) ?? {};
  return (NEXTMONTH ? endOfMonth(day) : day) + amount(DAYS);
}

/** Makes a document final. An invoice gets its real number, and is charged to its customer. */
export function finalise(books: Books, document: Document): void {
  const { kind, party, day, isCredit } = document;
  const { prefix, creditPrefix } = DOCUMENT_KINDS[kind];
  document.isFinal = true;
  // An array that has grown keeps room for more, and a history has tens of thousands of them.
  document.lines = document.lines.slice();
  setStatus(document, books.country.status.final, day);
  if (!party || !creditPrefix) return;
  document.number = books.numbering.take(isCredit ? creditPrefix : prefix, day);
  party.balance = money(party.balance + documentTotals(document).total);
  party.openItems.push(document);
}

/** A final receipt for these invoices and credit notes, which settles them. */
export function receiveMoney(books: Books, customer: Party, items: readonly Document[], day: Day): Document {
  const receipt = openDocument(books, "receipt", day, { party: customer });
  for (const item of items) {
    item.settledDay = day;
    receipt.amount = money(receipt.amount + documentTotals(item).total);
  }
  if (items.length === 1) receipt.basis = items[0];
  customer.openItems = customer.openItems.filter((item) => item.settledDay === undefined);
  customer.balance = money(customer.balance - receipt.amount);
  finalise(books, receipt);
  return receipt;
}

/** Sets what a work order makes, and lists the components that it needs. */
export function planProduction(books: Books, workOrder: Document, part: Part, quantity: number): void {
  for (const line of workOrder.lines.toReversed()) removeLine(books, line);
  revise(workOrder, { product: { part, quantity } });
  part.isInUse = true;
  for (const { part: component, quantity: each } of part.components) {
    const { cost } = component;
    addLine(workOrder, {
      part: component,
      quantity: roundQuantity(each * quantity),
      price: cost,
      discountPercent: 0,
      cost,
    });
  }
}

/** Issues a work order's components from the main warehouse, puts what it made there, and closes it. */
export function produce(books: Books, workOrder: Document, day: Day): void {
  const [main] = books.warehouses;
  if (!workOrder.product) return;
  const { part, quantity } = workOrder.product;
  const issue = openFollowing(books, "kitIssue", day, workOrder, { from: main });
  supplyBasis(books, issue);
  finalise(books, issue);
  const report = openFollowing(books, "production", day, workOrder, { to: main });
  const { cost } = part;
  addLine(report, { part, quantity, price: cost, discountPercent: 0, cost, lot: arrivingLot(part, day) });
  finalise(books, report);
  revise(workOrder, { isClosed: true });
  setStatus(workOrder, books.country.status.closed, day);
}
