import type { Books, Document, Line } from "../books";
import { isoDate, optionalDate } from "../days";
import { headerValue, LINE_KEPT, orderLineCells, origin } from "../document-cells";
import { DOCUMENT_KINDS, type DocumentKind } from "../document-kinds";
import { type Cells, flag } from "../form";
import { lineNet, money } from "../totals";

// What the forms that list the lines of many documents share.

/** The lines of all the documents of these kinds, in the order in which the documents were opened. */
export function allLines(
  { documents }: Books,
  kinds: readonly DocumentKind[],
  keep?: (document: Document) => boolean,
): Line[] {
  const all = kinds.flatMap((kind) => (keep ? documents[kind].filter(keep) : documents[kind]));
  return all.sort((a, b) => a.id - b.id).flatMap(({ lines }) => lines);
}

/** Columns that a line takes from its header. */
export function fromHeader(columns: string): Cells<Line> {
  return Object.fromEntries(
    columns.split(" ").map((name) => [name, ({ document }: Line) => headerValue(document, name)]),
  );
}

export function documentTitle({ document }: Line, { country }: Books): string | undefined {
  return DOCUMENT_KINDS[document.kind].title?.[country.language];
}

export function invoiceLineCells(order: DocumentKind, delivery: DocumentKind): Cells<Line> {
  return {
    ...LINE_KEPT,
    ...orderLineCells(order),
    IV: ({ document }) => document.id,
    IVNUM: ({ document }) => document.number,
    IVDATE: ({ document }) => isoDate(document.day),
    IVDES: documentTitle,
    FINAL: ({ document }) => flag(document.isFinal),
    TOTPERCENT: ({ document }) => document.discountPercent,
    DISPRICE: (line) => money(lineNet(line)),
    EXCH: ({ document }) => document.rate,
    CREDITFLAG: ({ document }) => flag(document.isCredit),
    ORDDATE: ({ document }) => optionalDate(origin(document, order)?.day),
    DOCNO: ({ source, document }) => (source?.document ?? origin(document, delivery))?.number,
  };
}
