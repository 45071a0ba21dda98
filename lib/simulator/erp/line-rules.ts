import type { Row } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import { closedDocument } from "@/lib/simulator/server/model/refusals";
import { type Document, findCard, findDocument, type Line, type LineValues, type Lot, type Part } from "./books";
import { isoDate, parseDay } from "./days";
import { DOCUMENT_KINDS } from "./document-kinds";
import type { FormRules, RowWrite } from "./form";
import { type Basis, isLocked, lineMovement } from "./header-rules";
import { addLine, changeLine, followSupply, openQuantity, removeLine } from "./operations";
import { agreedPrice, sellingPrice } from "./prices";
import * as refusals from "./refusals";
import { refuseUnknown } from "./rules";
import { findShortage, movesStock, nextLot, pickingOrder } from "./stock";
import { amount, money, roundQuantity } from "./totals";

type LineWrite = RowWrite<Document>;

/** What is left of `source` for this line to take. */
function available(source: Line, line: Line | undefined): number {
  return roundQuantity(openQuantity(source) + (line?.source === source ? line.quantity : 0));
}

function chooseLot({ parent, values, sent }: LineWrite, part: Part, line: Line | undefined): Lot | undefined {
  const name = sent.SERIALNAME;
  if (!part.shelfLifeDays || !movesStock(parent)) return undefined;
  if (line?.part === part && (!name || name === line.lot?.name)) return line.lot;
  const named = part.lots.find((lot) => lot.name === name);
  if (named) return named;
  if (parent.kind === "goodsReceipt") {
    const expiryDay = values.EXPDATE ? parseDay(String(values.EXPDATE)) : parent.day + part.shelfLifeDays;
    return nextLot(part, expiryDay, name ? String(name) : undefined);
  }
  if (name) return undefined;
  if (!parent.from) return part.lots.at(-1);
  const held = pickingOrder(part, parent.from);
  return (held.find(({ quantity }) => quantity >= amount(values.TQUANT)) ?? held[0])?.lot;
}

/** What every document's lines do on a write. With `basis`, a line supplies or bills one of that document's. */
export function lineRules(name: string, basis: Basis | undefined): FormRules<Line, Document> {
  function namedDocument({ books, parent, values }: LineWrite): Document | undefined {
    if (!basis || basis.follow || books.carried.has(parent.number)) return undefined;
    return values[basis.column] ? findDocument(books, basis.kind, values[basis.column]) : parent.basis;
  }

  function chooseSource(write: LineWrite, part: Part, line: Line | undefined): Line | undefined {
    const { values, isChanged } = write;
    if (line?.part === part && !isChanged(basis?.column ?? "") && !isChanged("OLINE")) return line.source;
    const candidates = namedDocument(write)?.lines.filter((candidate) => candidate.part === part) ?? [];
    if (write.sent.OLINE) return candidates.find(({ number }) => number === values.OLINE);
    return candidates.find((candidate) => available(candidate, line) > 0) ?? candidates[0];
  }

  /** What the write asks the books to hold. */
  function plan(write: LineWrite, line: Line | undefined): LineValues | undefined {
    const { books, values, isChanged } = write;
    const part = line && !isChanged("PARTNAME") ? line.part : findCard(books.parts, values.PARTNAME);
    if (!part) return undefined;
    const number = (column: string, otherwise = 0): number => (column in values ? amount(values[column]) : otherwise);
    return {
      part,
      quantity: number("TQUANT", line?.quantity),
      price: number("PRICE", line?.price),
      discountPercent: number("PERCENT", line?.discountPercent),
      cost: number("PURCHASEPRICE", line?.cost),
      source: chooseSource(write, part, line),
      lot: chooseLot(write, part, line),
    };
  }

  /** The prices that a part brings: those of the line that it supplies, or else today's. */
  function prices({ books, parent, sent }: LineWrite, { part, source }: LineValues): Row {
    const { party } = DOCUMENT_KINDS[parent.kind];
    const usual = party === "customers" ? sellingPrice(parent, part) : money(part.purchasePrice / parent.rate);
    return {
      PRICE: source?.price ?? usual,
      PURCHASEPRICE: source?.cost ?? money(part.cost / parent.rate),
      PRSOURCENAME: books.country.priceSources[agreedPrice(parent, part) === undefined ? "list" : "special"],
      ...(source && sent.PERCENT === undefined && { PERCENT: source.discountPercent }),
    };
  }

  function checkSource(write: LineWrite, planned: LineValues, line: Line | undefined): Localized | undefined {
    const { books, parent, sent } = write;
    const { part, source, quantity } = planned;
    if (!basis || basis.follow || books.carried.has(parent.number)) return undefined;
    const named = namedDocument(write);
    if (sent[basis.column] && !named) return refuseUnknown(name, basis.column, sent[basis.column], basis.form);
    if (named && named.party !== parent.party) return refusals.otherParty(named.number, parent.party?.code);
    if (named && !source && (sent[basis.column] || sent.OLINE)) return refusals.notInDocument(part.code, named.number);
    if (!source) return undefined;
    const { number, currency } = source.document;
    if (currency !== parent.currency) return refusals.otherCurrency(number, currency);
    if (quantity < 0) return refusals.NEGATIVE_QUANTITY;
    return quantity > available(source, line) ? refusals.overBalance(number, available(source, line)) : undefined;
  }

  function checkStock(
    { books, parent }: LineWrite,
    planned: LineValues | undefined,
    line?: Line,
  ): Localized | undefined {
    if (!movesStock(parent) || books.carried.has(parent.number)) return undefined;
    if (planned && planned.quantity < 0) return refusals.NEGATIVE_QUANTITY;
    const shortage = findShortage(
      line ? [lineMovement(line, parent)] : [],
      planned ? [lineMovement(planned, parent)] : [],
    );
    return shortage && refusals.notInStock(shortage);
  }

  function follow({ books, parent, day, now }: LineWrite, sources: (Line | undefined)[]): void {
    parent.isHeld = true;
    for (const source of sources) {
      if (!source) continue;
      source.document.isHeld = true;
      followSupply(books, source.document, day, now);
    }
  }

  return {
    refuse: ({ parent }) => (isLocked(parent) ? closedDocument(parent.status) : undefined),
    refuseDelete(write, line) {
      if (isLocked(write.parent)) return closedDocument(write.parent.status);
      return line.supplied > 0 ? refusals.alreadySupplied(line.supplied) : checkStock(write, undefined, line);
    },
    defaults({ parent }) {
      const due = isoDate(parent.dueDay);
      const { type = null } = DOCUMENT_KINDS[parent.kind];
      return { TQUANT: 1, DUEDATE: due, REQDATE: due, ICODE: parent.currency, TYPE: type, VATFLAGA: "Y" };
    },
    check(write, line) {
      const { books, values, sent, isChanged } = write;
      const planned = plan(write, line);
      // A missing part is refused as any blank mandatory column is.
      if (!planned) return values.PARTNAME ? refuseUnknown(name, "PARTNAME", values.PARTNAME, "LOGPART") : undefined;
      const isPriceChanged = isChanged("PRICE");
      if (planned.part !== line?.part) Object.assign(values, prices(write, planned));
      if (typeof sent.PRICE === "number" && (isPriceChanged || sent.PRICE !== values.PRICE)) {
        Object.assign(values, { PRICE: sent.PRICE, PRSOURCENAME: books.country.priceSources.typed });
      }
      if (line && line.supplied > 0 && (planned.part !== line.part || planned.quantity < line.supplied)) {
        return refusals.alreadySupplied(line.supplied);
      }
      if (sent.SERIALNAME && !planned.lot) return refusals.unknownLot(planned.part.code, sent.SERIALNAME);
      return checkSource(write, planned, line) ?? checkStock(write, planned, line);
    },
    create(write) {
      const line = addLine(write.parent, plan(write, undefined) as LineValues, amount(write.values.KLINE) || undefined);
      if (write.values.CLOSEDBOOL === "Y") changeLine(line, { isClosed: true });
      follow(write, [line.source]);
      return line;
    },
    update(write, line) {
      const { values, isChanged } = write;
      const { source } = line;
      const isClosed = isChanged("CLOSEDBOOL") ? values.CLOSEDBOOL === "Y" : line.isClosed;
      changeLine(line, { ...plan(write, line), isClosed, number: amount(values.KLINE) || line.number });
      follow(write, [source, line.source]);
    },
    remove(write, line) {
      removeLine(write.books, line);
      follow(write, []);
    },
  };
}
