import { isoDate } from "../days";
import { documentForm } from "../document-form";
import { documentTotals } from "../totals";
import { INVOICE_HEADER, INVOICE_SHOWN } from "./invoices";

/** A sale at the counter is an invoice and its receipt in one, so it leaves the customer's balance as it was. */
export const EINVOICES = documentForm({
  name: "EINVOICES",
  key: "IVNUM DEBIT IVTYPE",
  columns: `CUSTNAME:16* CDES:48 NAME:37 IVDATE:date* IVNUM:16! FINAL:1 STATDES:12 OWNERLOGIN:20 ORDNAME:16
      BOOKNUM:16 PRINTEDBOOL:1 PLNAME:6 PERCENT:8.2 QPRICE:16.2! DISCOUNT:16.2 DISPRICE:16.2! VAT:16.2
      TOTPRICE:16.2 CASHPAYMENT:13.2 CODE:3 PAYDATE:date IVREFA:16 DETAILS:24 AGENTCODE:16 AGENTNAME:32!
      BRANCHNAME:6 WARHSNAME:4 TAXCODE:8 FNCNUM:8 STORNOFLAG:1 IVRECONDATE:date IV:int# DEBIT:1 IVTYPE:1`,
  kind: "counterInvoice",
  header: { ...INVOICE_HEADER, from: "WARHSNAME" },
  shown: {
    ...INVOICE_SHOWN,
    PAYDATE: ({ day }) => isoDate(day),
    CASHPAYMENT: (invoice) => documentTotals(invoice).total,
    DETAILS: (_, { country }) => country.notes.counterSale,
  },
  lines: {
    name: "EINVOICEITEMS",
    key: "KLINE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 ICODE:3 PERCENT:6.2 DISPRICE:16.2! QPRICE:16.2!
      TOTPRICE:16.2 CODE:3 BARCODE:22 KLINE:int`,
  },
});
