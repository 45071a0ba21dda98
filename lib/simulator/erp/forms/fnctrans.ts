import type { BookEntry, Document } from "../books";
import { isoDate } from "../days";
import { SALES_INVOICES } from "../document-kinds";
import { defineForm, plain } from "../form";
import { documentTotals } from "../totals";

const FNCITEMS = defineForm<BookEntry, Document>({
  name: "FNCITEMS",
  key: "KLINE",
  columns: "ACCNAME:16 ACCDES:48 DEBIT1:18.2 CREDIT1:18.2 DETAILS:24 KLINE:int",
  list({ country }, invoice) {
    const { total, net, tax } = documentTotals(invoice);
    const sides = [{ DEBIT1: total }, { CREDIT1: net }, { CREDIT1: tax }];
    return plain(country.accounts.map((account, at) => Object.assign({ KLINE: at + 1 }, account, sides[at])));
  },
});

/** The journal entry of each final sales invoice. */
export const FNCTRANS = defineForm<Document>({
  name: "FNCTRANS",
  key: "FNCNUM",
  columns: `BALDATE:date FNCDATE:date FNCNUM:8 FNCREF:16 DETAILS:24 SUMDEBIT:18.2 SUMCREDIT:18.2 FINAL:1
      BRANCHNAME:6`,
  list: ({ documents }) => SALES_INVOICES.flatMap((kind) => documents[kind]).filter(({ isFinal }) => isFinal),
  isLive: true,
  kept: {
    FNCNUM: ({ id }) => String(id),
    FNCREF: ({ number }) => number,
    BALDATE: ({ day }) => isoDate(day),
    FNCDATE: ({ dueDay }) => isoDate(dueDay),
    SUMDEBIT: (invoice) => documentTotals(invoice).total,
    SUMCREDIT: (invoice) => documentTotals(invoice).total,
    FINAL: () => "Y",
  },
  subforms: [FNCITEMS],
});
