import { orderLineCells } from "../document-cells";
import { documentForm } from "../document-form";
import { INVOICE_HEADER, INVOICE_SHOWN, IVPAY, setPaymentDay } from "./invoices";
import { EXTFILES, SHIPTO2 } from "./shared";

export const AINVOICES = documentForm({
  name: "AINVOICES",
  key: "IVNUM DEBIT IVTYPE",
  columns: `CUSTNAME:16* CDES:48 NAME:37 IVDATE:date* IVNUM:16! FINAL:1 STATDES:12* OWNERLOGIN:20* ORDNAME:16
      REFERENCE:15 BOOKNUM:16 PRINTEDBOOL:1! PLNAME:6 PERCENT:8.2 QPRICE:16.2! DISCOUNT:16.2 DISPRICE:16.2!
      VAT:16.2 TOTPRICE:16.2 CODE:3* IVREFA:16 DETAILS:24 AGENTCODE:16 AGENTNAME:32! BRANCHNAME:6 WARHSNAME:4*
      LOCNAME:14* WARHSDES:32! STCODE:2 STDES:20! TAXCODE:8* FNCNUM:8! IVRECONDATE:date! STORNOFLAG:1!
      EXTFILEFLAG:1! TOTQUANT:16.3! IV:int# DEBIT:1 IVTYPE:1`,
  kind: "salesInvoice",
  header: INVOICE_HEADER,
  saved: setPaymentDay,
  shown: INVOICE_SHOWN,
  lines: {
    name: "AINVOICEITEMS",
    key: "KLINE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 ICODE:3 PERCENT:6.2 DISPRICE:16.2! QPRICE:16.2!
      TOTPRICE:16.2 CODE:3! ORDNAME:16! OLINE:int! BARCODE:22 KLINE:int`,
    kept: orderLineCells("order"),
  },
  subforms: [SHIPTO2, EXTFILES, IVPAY],
});
