import type { Document } from "../books";
import { isoDate } from "../days";
import { headerValue, origin } from "../document-cells";
import { type Cells, defineForm, type RowWrite, readOnly } from "../form";
import type { HeaderColumns } from "../header-rules";
import { paymentDay } from "../operations";
import { documentTotals } from "../totals";

// What the forms of invoices share.

export const INVOICE_HEADER: HeaderColumns = { number: "IVNUM", day: "IVDATE", status: "STATDES" };

export const INVOICE_SHOWN: Cells<Document> = {
  OWNERLOGIN: (_, { country }) => country.staff.finance,
  ORDNAME: (invoice) => (origin(invoice, "order") ?? origin(invoice, "purchaseOrder"))?.number,
  REFERENCE(invoice) {
    const order = origin(invoice, "order");
    return order && headerValue(order, "REFERENCE");
  },
  FNCNUM: ({ id, isFinal }) => (isFinal ? String(id) : null),
};

/** An invoice falls due by its customer's or vendor's terms. */
export function setPaymentDay({ books }: RowWrite, invoice: Document): void {
  invoice.dueDay = paymentDay(books, invoice.partyDetails.PAYCODE, invoice.day);
}

export const IVPAY = defineForm<Document, Document>({
  name: "IVPAY",
  key: "PAYDATE",
  columns: readOnly("PAYDATE:date PERCENT:6.2 TOTPRICE:16.2 CODE:3"),
  list: (_, invoice) => [invoice],
  isLive: true,
  kept: {
    PAYDATE: ({ dueDay }) => isoDate(dueDay),
    PERCENT: () => 100,
    TOTPRICE: (invoice) => documentTotals(invoice).total,
    CODE: ({ currency }) => currency,
  },
});
