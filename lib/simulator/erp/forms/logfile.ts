import type { Line } from "../books";
import { isoDate } from "../days";
import { LINE_KEPT, LINE_SHOWN, origin } from "../document-cells";
import { DOCUMENT_KINDS, KIND_NAMES } from "../document-kinds";
import { defineForm, readOnly } from "../form";
import { movesStock } from "../stock";
import { money } from "../totals";
import { allLines, documentTitle, fromHeader } from "./flat-lines";

const MOVING = KIND_NAMES.filter((kind) => DOCUMENT_KINDS[kind].moves);

function partyCode({ document: { kind, party } }: Line, list: "customers" | "vendors"): string | undefined {
  return DOCUMENT_KINDS[kind].party === list ? party?.code : undefined;
}

/** Every movement of stock. Its quantity leaves WARHSNAME and enters TOWARHSNAME, and either may be blank. */
export const LOGFILE = defineForm<Line>({
  name: "LOGFILE",
  key: "DOC KLINE TYPE",
  columns: readOnly(`CURDATE:date DOCDES:16 LOGDOCNO:22 CUSTNAME:16 CUSTDES:48 SUPNAME:16 SUPDES:48 WARHSNAME:4
    PARTNAME:22 PDES:59 SERIALNAME:22 TQUANT:17.3 TUNITNAME:3 QUANT:17.3 UNITNAME:3 UCOST:13.2 COST:16.2 CODE:3
    TOWARHSNAME:4 FORSERIALNAME:22 DOC:int KLINE:int TYPE:1`),
  list: (books) => allLines(books, MOVING, movesStock).sort((a, b) => a.document.day - b.document.day),
  isLive: true,
  kept: {
    ...LINE_KEPT,
    ...fromHeader("CUSTDES SUPDES"),
    DOC: ({ document }) => document.id,
    TYPE: ({ document }) => DOCUMENT_KINDS[document.kind].type,
    LOGDOCNO: ({ document }) => document.number,
    DOCDES: documentTitle,
    CURDATE: ({ document }) => isoDate(document.day),
    CUSTNAME: (line) => partyCode(line, "customers"),
    SUPNAME: (line) => partyCode(line, "vendors"),
    WARHSNAME: ({ document }) => document.from?.code,
    TOWARHSNAME: ({ document }) => document.to?.code,
    FORSERIALNAME: ({ document }) => origin(document, "workOrder")?.number,
    UCOST: ({ cost, document }) => money(cost * document.rate),
    COST: ({ cost, quantity, document }) => money(cost * quantity * document.rate),
    CODE: (_, { country }) => country.currency,
  },
  shown: LINE_SHOWN,
});
