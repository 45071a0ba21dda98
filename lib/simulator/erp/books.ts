import type { Row } from "@/lib/core/catalog/address";
import type { Country } from "./country";
import type { Day } from "./days";
import type { DocumentKind } from "./document-kinds";
import type { Numbering } from "./numbering";
import type { DocumentTotals } from "./totals";

/** Anything that a form shows as a row. It carries the values that the books have no use for. */
export interface BookEntry {
  /** What the history put in the row's columns. */
  given?: Row;
  /** What writes through the API put there. */
  typed?: Row;
}

/** A customer, vendor, part or warehouse. */
export interface Card extends BookEntry {
  id: number;
  code: string;
  /** Its address, terms and so on, made when they are first asked for. */
  details(): Row;
  /** Whether other rows name it, so that it cannot be deleted. */
  isInUse: boolean;
}

export interface Party extends Card {
  /** The main contact comes first. */
  contacts(): Row[];
  /** Final invoices less receipts, in the party's currency. */
  balance: number;
  /** The final invoices and credit notes that no receipt has settled. */
  openItems: Document[];
  specialPrices(): SpecialPrice[];
}

export interface SpecialPrice extends BookEntry {
  part: Part;
  price: number;
}

export type Warehouse = Card;

export interface Family {
  id: number;
  code: string;
  name: string;
  english?: string;
  isExported: boolean;
  isServiced: boolean;
}

export interface Part extends Card {
  family?: Family;
  vendor?: Party;
  price: number;
  wholesalePrice: number;
  purchasePrice: number;
  cost: number;
  minimum: number;
  leadDays: number;
  /** Set for a part that is kept in lots. */
  shelfLifeDays?: number;
  /** The bill of materials of a part that the company makes. */
  components: Component[];
  balances: Balance[];
  lots: Lot[];
  /** What open orders and work orders still need of it. */
  committed: number;
  /** What open purchase orders and work orders will still bring. */
  incoming: number;
}

export interface Component extends BookEntry {
  part: Part;
  /** For one unit of the parent. */
  quantity: number;
}

export interface Lot {
  id: number;
  name: string;
  expiryDay: Day;
}

export interface Balance extends BookEntry {
  part: Part;
  warehouse: Warehouse;
  lot: Lot | undefined;
  quantity: number;
  lastDay: Day;
}

export interface StatusChange extends BookEntry {
  status: string;
  day: Day;
  /** Set for a change that came through the API. */
  time?: string;
}

export interface Document extends BookEntry {
  kind: DocumentKind;
  id: number;
  number: string;
  day: Day;
  /** When the goods or the payment are due, or a quotation expires. */
  dueDay: Day;
  party: Party | undefined;
  /** The party's details on the day of the document. */
  partyDetails: Row;
  currency: string;
  /** Units of the company's currency to one of the document's. */
  rate: number;
  taxPercent: number;
  discountPercent: number;
  status: string;
  statusDay: Day;
  /** Kept for orders alone. */
  statusLog: StatusChange[] | undefined;
  /** Nothing more will be supplied against it. */
  isClosed: boolean;
  isFinal: boolean;
  isCancelled: boolean;
  isCredit: boolean;
  /** The history leaves it as it is: a person has touched it, or a story needs it. */
  isHeld: boolean;
  from: Warehouse | undefined;
  to: Warehouse | undefined;
  /** The document that it follows from, as a shipment does from an order. */
  basis: Document | undefined;
  lines: Line[];
  /** When an invoice was paid. */
  settledDay: Day | undefined;
  /** What a receipt received. */
  amount: number;
  /** The sum typed on a receipt's header, which stands until it has payments. */
  statedAmount?: number;
  /** What a work order makes. */
  product: { part: Part; quantity: number } | undefined;
  remarks: readonly string[] | undefined;
  totals: DocumentTotals | undefined;
}

export interface LineValues {
  part: Part;
  quantity: number;
  price: number;
  discountPercent: number;
  /** Of one unit, in the document's currency. */
  cost: number;
  /** The line that this one supplies or bills. */
  source?: Line | undefined;
  lot?: Lot | undefined;
}

export interface Line extends BookEntry, LineValues {
  document: Document;
  number: number;
  /** How much of it later documents have supplied or billed. */
  supplied: number;
  isClosed: boolean;
}

/** The small forms that hold codes, such as PAY, and other rows that the books make no use of, by form. */
export type Tables = Readonly<Record<string, () => Row[]>>;

/** Everything that the company knows. `operations.ts` changes it, and the forms show it. */
export interface Books {
  country: Country;
  /** The last day of the history. */
  today: Day;
  /** When the price lists were drawn up. */
  pricesSince: Day;
  /** Grows with each write and each new day, so that lists made from the books know when to be made again. */
  version: number;
  customers: Party[];
  vendors: Party[];
  parts: Part[];
  families: Family[];
  /** The main one comes first, and the one for returns last. */
  warehouses: Warehouse[];
  documents: Record<DocumentKind, Document[]>;
  /** The last internal number given, by the column that holds it. */
  lastIds: Record<string, number>;
  numbering: Numbering;
  /** The numbers of documents that were made with an earlier release, under its rules. */
  carried: ReadonlySet<string>;
  tables: Tables;
}

/** A card's values as they are now. */
export function currentDetails(card: Card): Row {
  return card.typed ? { ...card.details(), ...card.typed } : card.details();
}

export function findCard<T extends Card>(cards: readonly T[], code: unknown): T | undefined {
  return cards.find((card) => card.code === code);
}

export function findDocument(books: Books, kind: DocumentKind, number: unknown): Document | undefined {
  return books.documents[kind].findLast((document) => document.number === number);
}

export function newParty(id: number, code: string, rest: Pick<Party, "details"> & Partial<Party>): Party {
  const { details, contacts = () => [], specialPrices = once(() => []) } = rest;
  return { id, code, details, contacts, specialPrices, isInUse: false, balance: 0, openItems: [] };
}

export function newPart(id: number, code: string, rest: Pick<Part, "details"> & Partial<Part>): Part {
  const { details, family, vendor, price = 0, cost = 0, wholesalePrice = price, shelfLifeDays } = rest;
  return {
    id,
    code,
    details,
    family,
    vendor,
    price,
    wholesalePrice,
    purchasePrice: cost,
    cost,
    shelfLifeDays,
    isInUse: false,
    minimum: 0,
    leadDays: 0,
    components: [],
    balances: [],
    lots: [],
    committed: 0,
    incoming: 0,
  };
}

/** Calls `make` the first time, and gives its result from then on. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
