import { closedDocument } from "@/lib/simulator/server/model/refusals";
import type { BookEntry, Document } from "../books";
import { isoDate } from "../days";
import { documentForm } from "../document-form";
import { defineForm, plain, type RowWrite } from "../form";
import { amount, money } from "../totals";
import { INVOICE_HEADER, INVOICE_SHOWN } from "./invoices";

/** What each payment that came through the API adds to its receipt. */
const paid = new WeakMap<BookEntry, number>();

function setPayment({ parent }: RowWrite<Document>, payment: BookEntry, sum: number): BookEntry {
  parent.amount = money(parent.amount - (paid.get(payment) ?? 0) + sum);
  paid.set(payment, sum);
  return payment;
}

const TPAYMENT2 = defineForm<BookEntry, Document>({
  name: "TPAYMENT2",
  key: "KLINE",
  columns: "PAYMENTCODE:3 PAYMENTNAME:40 QPRICE:16.2 CODE:3 DETAILS:24 PAYDATE:date KLINE:int",
  list: ({ country }, { amount: sum, day, currency }) =>
    plain([
      {
        KLINE: 1,
        PAYMENTCODE: "20",
        PAYMENTNAME: country.notes.bankTransfer,
        QPRICE: sum,
        PAYDATE: isoDate(day),
        CODE: currency,
      },
    ]),
  rules: {
    refuse: ({ parent }) => (parent.isFinal ? closedDocument(parent.status) : undefined),
    defaults: ({ parent }) => ({ CODE: parent.currency, PAYDATE: isoDate(parent.day) }),
    create: (write) => setPayment(write, {}, amount(write.values.QPRICE)),
    update: (write, payment) => setPayment(write, payment, amount(write.values.QPRICE)),
    remove: (write, payment) => setPayment(write, payment, 0),
  },
});

/** A receipt lowers the balance once it is final, and no write through the API can make it so. */
export const TINVOICES = documentForm({
  name: "TINVOICES",
  key: "IVNUM DEBIT IVTYPE",
  columns: `ACCNAME:16 CDES:48 NAME:37 CASHNAME:20 IVDATE:date* IVNUM:16! FINAL:1 STATDES:12 OWNERLOGIN:20
      QPRICE:16.2 TOTPRICE:16.2 ORDNAME:16 REFERENCE:15 CODE:3 DETAILS:24 PAYDATE:date AGENTCODE:16
      AGENTNAME:32! BRANCHNAME:6 CUSTNAME:16* DEBIT:1 IVTYPE:1`,
  kind: "receipt",
  header: INVOICE_HEADER,
  kept: {
    QPRICE: (receipt) => receipt.amount || receipt.statedAmount,
    TOTPRICE: (receipt) => receipt.amount || receipt.statedAmount,
    ACCNAME: ({ party }) => party?.code,
  },
  saved({ values, isChanged }, receipt) {
    const column = ["TOTPRICE", "QPRICE"].find(isChanged);
    if (column) receipt.statedAmount = amount(values[column]);
  },
  shown: { ...INVOICE_SHOWN, PAYDATE: ({ day }) => isoDate(day), CASHNAME: (_, { country }) => country.notes.cashier },
  subforms: [TPAYMENT2],
});
