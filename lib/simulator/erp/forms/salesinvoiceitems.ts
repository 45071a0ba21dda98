import type { Line } from "../books";
import { LINE_SHOWN } from "../document-cells";
import { SALES_INVOICES } from "../document-kinds";
import { defineForm, readOnly } from "../form";
import { money } from "../totals";
import { allLines, fromHeader, invoiceLineCells } from "./flat-lines";

/** The lines of all three kinds of sales invoice, drafts too. DUTYCOST and EXTCOST are in the company's currency. */
export const SALESINVOICEITEMS = defineForm<Line>({
  name: "SALESINVOICEITEMS",
  key: "IV KLINE",
  columns: readOnly(`IVDATE:date IVNUM:16 FINAL:1 IVDES:16 CUSTNAME:16 CDES:48 PARTNAME:22 PDES:59 TQUANT:17.3
    TUNITNAME:3 QUANT:17.3 UNITNAME:3 PRICE:13.2 ICODE:3 PERCENT:6.2 QPRICE:16.2 TOTPERCENT:8.2 DISPRICE:16.2 CODE:3
    DUTYCOST:13.2 EXTCOST:16.2 ORDNAME:16 OLINE:int ORDDATE:date DOCNO:16 BRANCHNAME:6 CREDITFLAG:1 AGENTCODE:16
    EXCH:13.6 IV:int KLINE:int`),
  list: (books) => allLines(books, SALES_INVOICES),
  isLive: true,
  kept: {
    ...invoiceLineCells("order", "shipment"),
    ...fromHeader("CDES BRANCHNAME AGENTCODE"),
    CUSTNAME: ({ document }) => document.party?.code,
    DUTYCOST: ({ cost, document }) => money(cost * document.rate),
    EXTCOST: ({ cost, quantity, document }) => money(cost * quantity * document.rate),
  },
  shown: LINE_SHOWN,
});
