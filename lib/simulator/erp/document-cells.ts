import type { Row, Value } from "@/lib/core/catalog/address";
import type { Card, Document, Line, Part } from "./books";
import { isoDate, optionalDate } from "./days";
import { DOCUMENT_KINDS, type DocumentKind } from "./document-kinds";
import { type Cells, flag } from "./form";
import { openQuantity } from "./operations";
import { agreedPrice } from "./prices";
import { fromCustomer, fromVendor } from "./references";
import { documentTotals, extendedPrice, lineNet, lineProfit, money, netPrice, percentShare, withTax } from "./totals";

/** One column of a card, as it is now. */
export function cardValue(card: Card | undefined, column: string): Value | undefined {
  const typed = card?.typed?.[column];
  return typed === undefined ? card?.details()[column] : typed;
}

/** The nearest document of this kind among those that `document` follows from, itself included. */
export function origin(document: Document | undefined, kind: DocumentKind): Document | undefined {
  return !document || document.kind === kind ? document : origin(document.basis, kind);
}

function originLine(line: Line | undefined, kind: DocumentKind): Line | undefined {
  return !line || line.document.kind === kind ? line : originLine(line.source, kind);
}

const headers = new WeakMap<Row, Row>();

/** What all the documents of one customer or vendor open with. */
export function partyHeader({ kind, party, partyDetails }: Document): Row {
  const known = headers.get(partyDetails);
  if (known || !party) return known ?? partyDetails;
  const { NAME = null, POSITIONDES = null } = party.contacts()[0] ?? {};
  const { PLNAME = null, TAXCODE = null, OWNERLOGIN = null } = partyDetails;
  const brought = DOCUMENT_KINDS[kind].party === "vendors" ? fromVendor(partyDetails) : fromCustomer(partyDetails);
  const header = {
    ...brought,
    NAME,
    POSITIONDES,
    PLNAME,
    TAXCODE,
    OWNERLOGIN,
    DOERNAME: OWNERLOGIN,
    DOERLOGIN: OWNERLOGIN,
  };
  headers.set(partyDetails, header);
  return header;
}

/** One column of a document's header that the books do not keep. */
export function headerValue(document: Document, column: string): Value | undefined {
  const typed = document.typed?.[column];
  return typed === undefined ? (document.given?.[column] ?? partyHeader(document)[column]) : typed;
}

export const HEADER_KEPT: Cells<Document> = {
  CODE: ({ currency }) => currency,
  PERCENT: ({ discountPercent }) => discountPercent,
  QPRICE: (document) => documentTotals(document).beforeDiscount,
  DISCOUNT: (document) => documentTotals(document).discount,
  DISPRICE: (document) => documentTotals(document).net,
  VAT: (document) => documentTotals(document).tax,
  TOTPRICE: (document) => documentTotals(document).total,
  TOTQUANT: (document) => documentTotals(document).quantity,
  STATUSDATE: ({ statusDay }) => isoDate(statusDay),
  FINAL: ({ isFinal }) => flag(isFinal),
  IVRECONDATE: ({ settledDay }) => optionalDate(settledDay),
  IVALL: ({ lines }) => flag(lines.length > 0 && lines.every((line) => line.supplied >= line.quantity)),
  BOOLPCLOSED: ({ lines }) => flag(lines.some((line) => line.supplied > 0)),
};

export const HEADER_SHOWN: Cells<Document> = {
  TYPE: ({ kind }) => DOCUMENT_KINDS[kind].type,
  IVTYPE: ({ kind }) => DOCUMENT_KINDS[kind].type,
  DEBIT: ({ isCredit }) => (isCredit ? "C" : "D"),
  WARHSNAME: ({ from }, { warehouses }) => (from ?? warehouses[0])?.code,
  WARHSDES: ({ from }, { warehouses }) => cardValue(from ?? warehouses[0], "WARHSDES"),
  LOCNAME: () => "0",
  TOWARHSNAME: ({ to }) => to?.code,
  TOWARHSDES: ({ to }) => cardValue(to, "WARHSDES"),
  TOLOCNAME: ({ to }) => to && "0",
  PRINTEDBOOL: ({ status }, { country }) => flag(status !== country.status.draft),
  CURVERSION: () => 1,
};

/** The columns that describe a part, on any row that names one. */
export const PART_SHOWN: Cells<{ part: Part }> = {
  PDES: ({ part }) => cardValue(part, "PARTDES"),
  PARTDES: ({ part }) => cardValue(part, "PARTDES"),
  TUNITNAME: ({ part }) => cardValue(part, "PUNITNAME"),
  UNITNAME: ({ part }) => cardValue(part, "UNITNAME"),
  BARCODE: ({ part }) => cardValue(part, "BARCODE"),
};

const grossPrice = (line: Line): number => withTax(lineNet(line), line.document.taxPercent);

export const LINE_KEPT: Cells<Line> = {
  KLINE: ({ number }) => number,
  PARTNAME: ({ part }) => part.code,
  TQUANT: ({ quantity }) => quantity,
  QUANT: ({ quantity }) => quantity,
  PRICE: ({ price }) => price,
  PERCENT: ({ discountPercent }) => discountPercent,
  PURCHASEPRICE: ({ cost }) => cost,
  CODE: ({ document }) => document.currency,
  VPRICE: ({ price, document }) => withTax(price, document.taxPercent),
  DISPRICE: (line) => money(netPrice(line)),
  QPRICE: extendedPrice,
  VATPRICE: grossPrice,
  TOTPRICE: grossPrice,
  QPROFIT: lineProfit,
  QPROFITPERCENT: (line) => percentShare(lineProfit(line), lineNet(line)),
  TBALANCE: openQuantity,
  ABALANCE: openQuantity,
  PRICEBAL: (line) => money(openQuantity(line) * netPrice(line)),
  CLOSEDBOOL: (line) =>
    flag(line.isClosed || line.document.isClosed || (line.supplied > 0 && openQuantity(line) === 0)),
  ORDI: ({ document, number }) => document.id * 10_000 + number,
  SERIALNAME: ({ lot }) => lot?.name,
};

export const LINE_SHOWN: Cells<Line> = {
  ...PART_SHOWN,
  TYPE: ({ document }) => DOCUMENT_KINDS[document.kind].type,
  ICODE: ({ document }) => document.currency,
  DUEDATE: ({ document }) => isoDate(document.dueDay),
  REQDATE: ({ document }) => isoDate(document.dueDay),
  VATFLAGA: () => "Y",
  PRSOURCENAME: ({ document, part }, { country }) =>
    country.priceSources[agreedPrice(document, part) === undefined ? "list" : "special"],
};

/** The columns that name the order line behind a shipment's, a goods receipt's or an invoice's line. */
export function orderLineCells(kind: DocumentKind): Cells<Line> {
  return {
    ORDNAME: (line) => originLine(line, kind)?.document.number ?? line.typed?.ORDNAME ?? line.given?.ORDNAME,
    OLINE: (line) => originLine(line, kind)?.number ?? line.typed?.OLINE ?? line.given?.OLINE,
  };
}
