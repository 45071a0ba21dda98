import type { Line } from "../books";
import { isoDate } from "../days";
import { LINE_KEPT, LINE_SHOWN } from "../document-cells";
import { defineForm, readOnly } from "../form";
import { openQuantity } from "../operations";
import { lineNet, money, netPrice } from "../totals";
import { allLines, fromHeader } from "./flat-lines";

/** The lines of all sales orders, open and closed. The columns that begin with B are in the company's currency. */
export const ORDISINGLE = defineForm<Line>({
  name: "ORDISINGLE",
  key: "KLINE ORD",
  columns: readOnly(`DUEDATE:date CDES:48 CUSTNAME:16 ORDNAME:16 LINE:int REFERENCE:25 PARTNAME:22 PDES:59 TQUANT:17.3
    TBALANCE:17.3 TUNITNAME:3 BASEPRICE:16.2 BPRICEBAL:13.2 QPRICE:16.2 ICODE:3 DISPRICE:16.2 OCODE:3 QUANT:17.3
    ABALANCE:17.3 UNITNAME:3 CURDATE:date ORDSTATUSDES:12 ORDI:int KLINE:int ORD:int`),
  list: (books) => allLines(books, ["order"]),
  isLive: true,
  kept: {
    ...LINE_KEPT,
    ...fromHeader("CDES REFERENCE DOERLOGIN"),
    ORD: ({ document }) => document.id,
    ORDNAME: ({ document }) => document.number,
    CUSTNAME: ({ document }) => document.party?.code,
    CURDATE: ({ document }) => isoDate(document.day),
    ORDSTATUSDES: ({ document }) => document.status,
    OCODE: ({ document }) => document.currency,
    LINE: ({ number }) => number,
    DISPRICE: (line) => money(lineNet(line)),
    BASEPRICE: (line) => money(lineNet(line) * line.document.rate),
    BPRICEBAL: (line) => money(openQuantity(line) * netPrice(line) * line.document.rate),
  },
  shown: LINE_SHOWN,
});
