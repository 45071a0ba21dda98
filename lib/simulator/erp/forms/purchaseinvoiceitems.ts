import type { Line } from "../books";
import { LINE_SHOWN } from "../document-cells";
import { defineForm, readOnly } from "../form";
import { allLines, fromHeader, invoiceLineCells } from "./flat-lines";

export const PURCHASEINVOICEITEMS = defineForm<Line>({
  name: "PURCHASEINVOICEITEMS",
  key: "IV KLINE",
  columns: readOnly(`IVDATE:date IVNUM:16 FINAL:1 IVDES:16 SUPNAME:16 SUPDES:48 PARTNAME:22 PDES:59 TQUANT:17.3
    TUNITNAME:3 QUANT:17.3 UNITNAME:3 PRICE:13.2 ICODE:3 PERCENT:6.2 QPRICE:16.2 TOTPERCENT:8.2 DISPRICE:16.2 CODE:3
    ORDNAME:16 ORDDATE:date DOCNO:16 CREDITFLAG:1 EXCH:13.6 IV:int KLINE:int`),
  list: (books) => allLines(books, ["vendorInvoice"]),
  isLive: true,
  kept: {
    ...invoiceLineCells("purchaseOrder", "goodsReceipt"),
    ...fromHeader("SUPDES"),
    SUPNAME: ({ document }) => document.party?.code,
  },
  shown: LINE_SHOWN,
});
