import { orderLineCells } from "../document-cells";
import { documentForm } from "../document-form";
import { INVOICE_HEADER, INVOICE_SHOWN, IVPAY, setPaymentDay } from "./invoices";
import { EXTFILES } from "./shared";

export const CINVOICES = documentForm({
  name: "CINVOICES",
  key: "IVNUM DEBIT IVTYPE",
  columns: `CUSTNAME:16* CDES:48 NAME:37 IVDATE:date* IVNUM:16! FINAL:1 DEBIT:1* STATDES:12* OWNERLOGIN:20*
      DOCNO:16 ORDNAME:16 REFERENCE:15 BOOKNUM:16 PRINTEDBOOL:1! PLNAME:6 PERCENT:8.2 QPRICE:16.2!
      DISCOUNT:16.2 DISPRICE:16.2! VAT:16.2 TOTPRICE:16.2 CODE:3* IVREFA:16 DETAILS:24 AGENTCODE:16
      AGENTNAME:32! BRANCHNAME:6 TAXCODE:8* FNCNUM:8! STORNOFLAG:1! TOTQUANT:16.3! IVRECONDATE:date! IV:int#
      IVTYPE:1`,
  kind: "shipmentInvoice",
  header: INVOICE_HEADER,
  basis: { column: "DOCNO", kind: "shipment", form: "DOCUMENTS_D" },
  saved: setPaymentDay,
  shown: INVOICE_SHOWN,
  lines: {
    name: "CINVOICEITEMS",
    key: "KLINE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 ICODE:3 PERCENT:6.2 DISPRICE:16.2! QPRICE:16.2!
      TOTPRICE:16.2 CODE:3! ORDNAME:16! DOCNO:16! KLINE:int`,
    kept: { ...orderLineCells("order"), DOCNO: ({ source }) => source?.document.number },
  },
  subforms: [EXTFILES, IVPAY],
});
