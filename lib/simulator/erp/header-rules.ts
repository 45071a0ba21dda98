import type { Row } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import { closedDocument, DOCUMENT_NOT_DELETABLE } from "@/lib/simulator/server/model/refusals";
import { type Books, currentDetails, type Document, findCard, findDocument, type Line } from "./books";
import { parseDay } from "./days";
import { headerValue } from "./document-cells";
import { DOCUMENT_KINDS, type DocumentKind } from "./document-kinds";
import type { FormRules, RowWrite } from "./form";
import { TEMPORARY } from "./numbering";
import { discardDocument, followSupply, openDocument, revise, setStatus, supplyBasis } from "./operations";
import { TAXABLE, taxPercentFor } from "./prices";
import { FINAL_BY_PROGRAM, LINKED_DOCUMENT, notInStock, otherCurrency, otherParty } from "./refusals";
import { API_USER, filled, refuseUnknown } from "./rules";
import { findShortage, type Movement, movesStock } from "./stock";
import { amount } from "./totals";

/** Which of a form's columns hold what the books keep of a document. */
export interface HeaderColumns {
  number: string;
  day: string;
  status: string;
  closed?: string;
  dueDay?: string;
  /** The warehouses that its lines leave and enter. */
  from?: string;
  to?: string;
}

/** The document that one of this form may name, and take its lines from. */
export interface Basis {
  column: string;
  kind: DocumentKind;
  form: string;
  /** By default, it gets what is still open there, unless the request has lines of its own. */
  follow?(books: Books, document: Document, basis: Document): void;
}

export interface DocumentRules {
  name: string;
  kind: DocumentKind;
  header: HeaderColumns;
  basis?: Basis;
  defaults?(write: RowWrite): Row;
  /** What else a write sets in the books. */
  saved?(write: RowWrite, document: Document): void;
}

export function partyColumn(kind: DocumentKind): string {
  return DOCUMENT_KINDS[kind].party === "vendors" ? "SUPNAME" : "CUSTNAME";
}

export function isLocked({ isFinal, isClosed }: Document): boolean {
  return isFinal || isClosed;
}

export function lineMovement(
  { part, lot, quantity }: Omit<Movement, "from" | "to">,
  { from, to }: Pick<Document, "from" | "to">,
): Movement {
  return { part, lot, quantity, from, to };
}

/** The orders and shipments that a document's lines supply or bill. */
function suppliedDocuments(lines: readonly Line[]): Set<Document> {
  return new Set(lines.flatMap(({ source }) => source?.document ?? []));
}

/** What every document's header does on a write. */
export function headerRules({
  name,
  kind,
  header,
  basis,
  defaults,
  saved,
}: DocumentRules): FormRules<Document, object> {
  const { party: parties, awaits, prefix, id } = DOCUMENT_KINDS[kind];
  const isInvoice = id === "IV";
  const party = partyColumn(kind);

  function namedBasis({ books, values }: RowWrite): Document | undefined {
    return basis && findDocument(books, basis.kind, values[basis.column]);
  }

  /** What the write asks the books to hold. */
  function plan({ books, values, isChanged, rows }: RowWrite): Partial<Document> {
    const changes: Partial<Document> = {};
    const set = (column: string | undefined): boolean => column !== undefined && isChanged(column);
    const warehouse = (column = ""): Document["from"] => findCard(books.warehouses, values[column]);
    const named = parties && set(party) ? findCard(books[parties], values[party]) : undefined;
    if (named) Object.assign(changes, { party: named, partyDetails: currentDetails(named) });
    if (set(header.number)) changes.number = String(values[header.number]);
    if (set(header.day) && values[header.day]) changes.day = parseDay(String(values[header.day]));
    if (set(header.dueDay) && values[header.dueDay ?? ""])
      changes.dueDay = parseDay(String(values[header.dueDay ?? ""]));
    if (set(header.from)) changes.from = warehouse(header.from);
    if (set(header.to)) changes.to = warehouse(header.to);
    if (set("PERCENT")) changes.discountPercent = amount(values.PERCENT);
    if (set("TAXCODE")) changes.taxPercent = taxPercentFor(books, values.TAXCODE);
    if (set("DEBIT")) changes.isCredit = values.DEBIT === "C";
    if (set("CODE")) {
      changes.currency = String(values.CODE);
      changes.rate = amount(rows("CURRENCIES").find(({ CODE }) => CODE === values.CODE)?.EXCH) || 1;
    }
    if (set(header.status)) {
      const { cancelled, closed, final } = books.country.status;
      const status = values[header.status];
      changes.isCancelled = status === cancelled;
      if (!awaits) changes.isFinal = status === final;
      // An order's statuses say for themselves which of them close it.
      if (kind === "purchaseOrder") changes.isClosed = status === cancelled || status === closed;
      else if (kind !== "order" && kind !== "quotation") changes.isClosed = status === cancelled;
    }
    if (set(header.closed)) changes.isClosed = values[header.closed ?? ""] === "Y";
    return changes;
  }

  function checkBasis(write: RowWrite, document: Document | undefined): Localized | undefined {
    const { books, values, sent, isChanged } = write;
    if (!basis || !values[basis.column] || books.carried.has(String(values[header.number]))) return undefined;
    const isNew = isChanged(basis.column);
    if (!isNew && !isChanged(party) && !isChanged("CODE")) return undefined;
    const named = namedBasis(write);
    if (!named) return refuseUnknown(name, basis.column, values[basis.column], basis.form);
    if (named.party?.code !== values[party]) return otherParty(named.number, values[party]);
    if (isNew && named.isCancelled) return closedDocument(named.status);
    if (isNew && !document?.lines.length) {
      const terms = ["TAXCODE", "PAYCODE", "PAYDES"].map((column) => [column, headerValue(named, column) ?? null]);
      const agreed = { ...filled(Object.fromEntries(terms)), CODE: named.currency, PERCENT: named.discountPercent };
      Object.assign(values, agreed, filled(sent));
    }
    return (values.CODE ?? named.currency) === named.currency ? undefined : otherCurrency(named.number, named.currency);
  }

  function checkLines(write: RowWrite, document: Document): Localized | undefined {
    const { lines } = document;
    const changed = { ...document, ...plan(write) };
    const isLinked = lines.some((line) => line.source || line.supplied > 0);
    if (isLinked && (changed.party !== document.party || changed.currency !== document.currency))
      return LINKED_DOCUMENT;
    if (!awaits && changed.isCancelled && lines.some((line) => line.supplied > 0)) return LINKED_DOCUMENT;
    const movements = (state: Document): Movement[] =>
      movesStock(state) ? lines.map((line) => lineMovement(line, state)) : [];
    const shortage = findShortage(movements(document), movements(changed));
    return shortage && notInStock(shortage);
  }

  function apply(write: RowWrite, document: Document): void {
    const { books, values, isChanged, sentSubforms, day, now } = write;
    const changes = plan(write);
    revise(document, { ...changes, isHeld: true, totals: undefined });
    for (const card of [document.party, document.from, document.to]) if (card) card.isInUse = true;
    books.numbering.taken.add(document.number);
    if (isChanged(header.status)) setStatus(document, String(values[header.status]), day, now);
    if (changes.isCancelled)
      for (const supplied of suppliedDocuments(document.lines)) followSupply(books, supplied, day, now);
    saved?.(write, document);
    if (!basis || !isChanged(basis.column) || books.carried.has(document.number)) return;
    document.basis = namedBasis(write);
    if (!document.basis) return;
    document.basis.isHeld = true;
    if (basis.follow) basis.follow(books, document, document.basis);
    else if (document.lines.length === 0 && !sentSubforms.some((subform) => /^TRANSORDER|ITEMS_/.test(subform))) {
      supplyBasis(books, document, now);
    }
  }

  return {
    refuse({ books, sent, isChanged }, document) {
      const changed = Object.keys(sent).filter(isChanged);
      const isReopening = awaits && changed.every((column) => column === header.status || column === header.closed);
      if (document && isLocked(document) && changed.length > 0 && !isReopening) return closedDocument(document.status);
      const isFinalising = sent.FINAL === "Y" || sent[header.status] === books.country.status.final;
      return isInvoice && isFinalising && !document?.isFinal ? FINAL_BY_PROGRAM : undefined;
    },
    refuseDelete: () => DOCUMENT_NOT_DELETABLE,
    defaults(write) {
      const { books, sent, day, now } = write;
      const { country, numbering, warehouses } = books;
      const { type = null } = DOCUMENT_KINDS[kind];
      const date = sent[header.day];
      return {
        [header.number]: numbering.peek(isInvoice ? TEMPORARY : prefix, date ? parseDay(String(date)) : day),
        [header.day]: now.slice(0, 10),
        [header.status]: country.status.draft,
        [party]: namedBasis(write)?.party?.code ?? null,
        ...(isInvoice ? { IVTYPE: type, DEBIT: "D" } : { TYPE: type }),
        ...(header.to ? { TOWARHSNAME: warehouses[0]?.code ?? null, TOLOCNAME: "0" } : {}),
        CODE: country.currency,
        TAXCODE: TAXABLE,
        DOERNAME: API_USER,
        DOERLOGIN: API_USER,
        WARHSNAME: warehouses[0]?.code ?? null,
        LOCNAME: "0",
        ...defaults?.(write),
      };
    },
    check(write, document) {
      const { books, values, sent, isChanged } = write;
      const named = parties && isChanged(party) ? findCard(books[parties], values[party]) : undefined;
      if (named) {
        const { PLNAME = null, TAXCODE = values.TAXCODE ?? null } = currentDetails(named);
        Object.assign(values, { PLNAME, TAXCODE: TAXCODE ?? TAXABLE }, filled(sent));
      }
      return checkBasis(write, document) ?? (document && checkLines(write, document));
    },
    create(write) {
      const { books, values } = write;
      const day = parseDay(String(values[header.day] ?? write.now));
      const document = openDocument(books, kind, day, { number: String(values[header.number]) });
      if (document.statusLog) document.statusLog = [{ status: document.status, day: write.day, time: write.now }];
      apply(write, document);
      return document;
    },
    update: apply,
    remove({ books }, document) {
      discardDocument(books, document);
      if (!books.carried.has(document.number)) books.numbering.taken.delete(document.number);
    },
  };
}
