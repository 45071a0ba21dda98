import { isoDate } from "../days";
import { orderLineCells } from "../document-cells";
import { documentForm } from "../document-form";
import { INVOICE_HEADER, INVOICE_SHOWN, setPaymentDay } from "./invoices";

export const PINVOICES = documentForm({
  name: "PINVOICES",
  key: "IVNUM DEBIT IVTYPE",
  columns: `SUPNAME:16* SUPDES:48 IVDATE:date* IVNUM:16! FINAL:1 BOOKNUM:16 DEBIT:1 STATDES:12 OWNERLOGIN:20
      DOCNO:16 ORDNAME:16 PAYDATE:date QPRICE:16.2! DISCOUNT:16.2 DISPRICE:16.2! VAT:16.2 TOTPRICE:16.2 CODE:3
      DETAILS:24 TOTQUANT:16.3! BRANCHNAME:6 IVTYPE:1`,
  kind: "vendorInvoice",
  header: INVOICE_HEADER,
  basis: { column: "DOCNO", kind: "goodsReceipt", form: "DOCUMENTS_P" },
  saved: setPaymentDay,
  shown: { ...INVOICE_SHOWN, PAYDATE: ({ dueDay }) => isoDate(dueDay), BOOKNUM: ({ id }) => String(310_000 + id * 7) },
  lines: {
    name: "PINVOICEITEMS",
    key: "KLINE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 ICODE:3 PERCENT:6.2 QPRICE:16.2! TOTPRICE:16.2
      CODE:3 ORDNAME:16 DOCNO:16 BARCODE:22 KLINE:int`,
    kept: { ...orderLineCells("purchaseOrder"), DOCNO: ({ source, typed }) => source?.document.number ?? typed?.DOCNO },
  },
});
