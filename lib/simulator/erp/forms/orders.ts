import type { Document, Line, StatusChange } from "../books";
import { isoDate } from "../days";
import { headerValue, LINE_SHOWN } from "../document-cells";
import { documentForm } from "../document-form";
import { defineForm, flag } from "../form";
import { acceptQuotation } from "../operations";
import { API_USER } from "../rules";
import { documentTotals, money, percentShare } from "../totals";
import { attachmentsForm, countersForm, partBalanceForm, SHIPTO2, textForm } from "./shared";

interface LoggedStatus extends StatusChange {
  order: Document;
  step: number;
}

const changedBy = ({ order, time }: LoggedStatus): string => (time ? API_USER : String(headerValue(order, "DOERNAME")));

const STATUS_LOG = defineForm<LoggedStatus, Document>({
  name: "DOCTODOLISTLOG",
  key: "TODOLIST",
  columns: `UDATE:time! STATDES:24! OWNERLOGIN:20! INITIATORLOGIN:20! USERLOGIN:20! DETAILS:56 ACTIVE:1!
      TODOLIST:int!`,
  list: (_, order) => order.statusLog?.map((change, step) => ({ ...change, order, step })) ?? [],
  isLive: true,
  kept: {
    TODOLIST: ({ order, step }) => order.id * 100 + step,
    UDATE: ({ order, step, day, time }) => time ?? `${isoDate(day)}T08:${step % 6}${order.id % 10}:00`,
    STATDES: ({ status }) => status,
    OWNERLOGIN: ({ order }) => headerValue(order, "DOERNAME"),
    INITIATORLOGIN: changedBy,
    USERLOGIN: changedBy,
    ACTIVE: ({ order, step }) => flag(step + 1 === order.statusLog?.length),
  },
});

const profit = (order: Document): number => money(documentTotals(order).net - documentTotals(order).cost);

/** Every tenth customer sends its own order, which is kept with ours. */
const hasAttachment = ({ id }: Document): boolean => id % 10 === 0;

export const ORDERS = documentForm({
  name: "ORDERS",
  key: "ORDNAME",
  columns: `CUSTNAME:16* CDES:48 NAME:37 POSITIONDES:32! CURDATE:date* ORDNAME:16 BOOKNUM:16 DOCNO:16 PROJDES:32!
      ORDSTATUSDES:12* BOOLCLOSED:1 BOOLPCLOSED:1! FORECASTFLAG:1 CPROFNUM:16 PLNAME:6 DEALNAME:16 DETAILS:24
      STATUSDATE:date! DUEDATE:date AGENTCODE:16 AGENTNAME:32! BRANCHNAME:6 DCODE:4 CODEDES:48! STCODE:8
      STDES:48! TYPECODE:3 TYPEDES:12! REFERENCE:25 QPRICE:16.2! PERCENT:8.2 DISPRICE:16.2! VAT:16.2!
      TAXCODE:8* TOTPRICE:16.2 CODE:3* TOTPURCHASEPRICE:16.2! QPROFIT:16.2! PROFITPERCENT:16.2! LCODE:3
      LEXCH:13.6 PAYCODE:4 PAYDES:24! OBFLAG:1 ADVBAL:16.2! ADVPERCENT:6.2 ORDREFA:16 DOERNAME:20* WARHSNAME:4
      LOCNAME:14 WARHSDES:32! EXTFILEFLAG:1! BONUSFLAG:1 TOTQUANT:16.3! PIKALONEFLAG:1 DISTRLINECODE:3
      DISTRLINEDES:12! SHIPREMARK:32 CURVERSION:int! ORD:int#`,
  kind: "order",
  header: { number: "ORDNAME", day: "CURDATE", dueDay: "DUEDATE", status: "ORDSTATUSDES", closed: "BOOLCLOSED" },
  basis: { column: "CPROFNUM", kind: "quotation", form: "CPROF", follow: acceptQuotation },
  defaults: () => ({ OBFLAG: "Y", ADVPERCENT: 100, CURVERSION: 1 }),
  kept: {
    TOTPURCHASEPRICE: (order) => documentTotals(order).cost,
    QPROFIT: profit,
    PROFITPERCENT: (order) => percentShare(profit(order), documentTotals(order).net),
  },
  shown: {
    OBFLAG: () => "Y",
    ADVPERCENT: () => 100,
    EXTFILEFLAG: (order) => flag(hasAttachment(order)),
    TYPECODE: ({ rate }, { country }) => country.saleTypes[rate === 1 ? 0 : 2]?.TYPECODE,
    TYPEDES: ({ rate }, { country }) => country.saleTypes[rate === 1 ? 0 : 2]?.TYPEDES,
  },
  lines: {
    name: "ORDERITEMS",
    key: "KLINE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 VPRICE:13.2 PURCHASEPRICE:13.2 ICODE:3
      DUEDATE:date* CLOSEDBOOL:1 TBALANCE:17.3! PERCENT:8.2 DISPRICE:16.2! QPRICE:16.2! VATPRICE:16.2
      QPROFIT:16.2! QPROFITPERCENT:7.2! PRICEBAL:16.2! CODE:3! PRSOURCENAME:16! NUMPACK:int VATFLAGA:1
      COMMISSION:6.2 BARCODE:22 CUSTPARTNAME:22 YOURORDLINE:int QUANT:17.3! UNITNAME:3! PRDATE:date BUDCODE:30
      COSTCNAME:16 REMARK1:24 REMARK2:24 WARHSREMARK:24 ORDI:int# KLINE:int`,
    shown: {
      PRDATE: ({ document }) => isoDate(document.dueDay),
      COMMISSION: ({ document }) => document.partyDetails.COMMISSION,
    },
    subforms: [
      textForm<Line>("ORDERITEMSTEXT", ({ document, number }, { country }) =>
        number === 2 && document.id % 3 === 0 && document.given ? [country.notes.packApart] : undefined,
      ),
      partBalanceForm<Line>(({ part }) => part),
      countersForm<Line>(({ part }) => part),
    ],
  },
  subforms: [
    SHIPTO2,
    textForm<Document>("ORDERSTEXT", ({ remarks }) => remarks),
    attachmentsForm<Document>("EXTFILES", (order, books) => {
      if (!hasAttachment(order)) return undefined;
      const lines = order.lines.map((line) => `${line.quantity} x ${LINE_SHOWN.PDES?.(line, books)}`);
      return { title: books.country.notes.customerOrder, day: order.day, lines };
    }),
    STATUS_LOG,
  ],
});
