import type { Line } from "../books";
import { isoDate } from "../days";
import { LINE_KEPT, LINE_SHOWN } from "../document-cells";
import { defineForm, flag, readOnly } from "../form";
import { openQuantity } from "../operations";
import { money, netPrice } from "../totals";
import { allLines } from "./flat-lines";

/** The lines of all purchase orders, open and closed. */
export const PORDISINGLE = defineForm<Line>({
  name: "PORDISINGLE",
  key: "KLINE ORD",
  columns: readOnly(`CURDATE:date ORDNAME:16 SUPNAME:16 PARTNAME:22 PDES:59 TQUANT:17.3 TBALANCE:17.3 TUNITNAME:3
    BPRICEBAL:13.2 CODE:3 QUANT:17.3 ABALANCE:17.3 UNITNAME:3 REQDATE:date DUEDATE:date UFLAG:1 ORDI:int KLINE:int ORD:int`),
  list: (books) => allLines(books, ["purchaseOrder"]),
  isLive: true,
  kept: {
    ...LINE_KEPT,
    ORD: ({ document }) => document.id,
    ORDNAME: ({ document }) => document.number,
    SUPNAME: ({ document }) => document.party?.code,
    CURDATE: ({ document }) => isoDate(document.day),
    DUEDATE: ({ document, typed }) => typed?.REQDATE ?? isoDate(document.dueDay),
    UFLAG: ({ document }, { country }) => flag(document.status !== country.status.draft),
    BPRICEBAL: (line) => money(openQuantity(line) * netPrice(line) * line.document.rate),
  },
  shown: LINE_SHOWN,
});
