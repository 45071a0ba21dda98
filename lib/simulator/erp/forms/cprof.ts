import type { Document } from "../books";
import { isoDate } from "../days";
import { documentForm } from "../document-form";
import { flag } from "../form";
import { EXTFILES, SHIPTO2, textForm } from "./shared";

export const QUOTATION_DAYS = 30;

export const CPROF = documentForm({
  name: "CPROF",
  key: "CPROFNUM",
  columns: `CUSTNAME:16* CDES:48 NAME:37 POSITIONDES:32! PDATE:date* EXPIRYDATE:date* CPROFNUM:16 REFERENCE:16
      STATDES:24* ACTIVEFLAG:1! STATUSDATE:date! PLNAME:6 DETAILS:24 DOERLOGIN:20* AGENTCODE:16 AGENTNAME:32!
      STCODE:2 STDES:20! TYPECODE:3 TYPEDES:12! QPRICE:16.2! PERCENT:8.2 DISPRICE:16.2! VAT:16.2!
      TOTPRICE:16.2 CODE:3* TAXCODE:8* PAYCODE:3 PAYDES:24! BRANCHNAME:6 BRANCHDES:32!`,
  kind: "quotation",
  header: { number: "CPROFNUM", day: "PDATE", dueDay: "EXPIRYDATE", status: "STATDES" },
  defaults: ({ day }) => ({ EXPIRYDATE: isoDate(day + QUOTATION_DAYS) }),
  kept: {
    ACTIVEFLAG: ({ status }, { country }) => flag(status === country.status.draft || status === country.status.sent),
  },
  shown: {
    TYPECODE: (_, { country }) => country.saleTypes[0]?.TYPECODE,
    TYPEDES: (_, { country }) => country.saleTypes[0]?.TYPEDES,
  },
  lines: {
    name: "CPROFITEMS",
    key: "KLINE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 PURCHASEPRICE:13.2 ICODE:3 PERCENT:8.2
      QPRICE:16.2! TOTPRICE:16.2 CODE:3! SUPTIME:int BARCODE:22 REMARK1:12 KLINE:int`,
  },
  subforms: [SHIPTO2, textForm<Document>("CPROFTEXT", (_, { country }) => [country.notes.quotationTerms]), EXTFILES],
});
