import type { Row } from "@/lib/core/catalog/address";
import type { Change, StoredRow } from "../../company";
import { documentNumber, seriesOf } from "../calendar";
import { SHEKEL, STATUS } from "../records/lookups";
import { TAXABLE } from "../totals";
import { EACH } from "../words/catalogue";

export const API_USER = "apidemo";

interface DocumentForm {
  /** The column of its number, and the number's prefix. */
  number: [column: string, prefix: string];
  lines?: string;
  defaults?: Row;
}

/** An invoice has a temporary number until a program in Priority makes it final. */
const TEMPORARY = "T";

function invoice(type: string, lines?: string): DocumentForm {
  return { number: ["IVNUM", TEMPORARY], lines, defaults: { IVTYPE: type, DEBIT: "D" } };
}

function stockDocument(type: string, prefix: string, defaults?: Row): DocumentForm {
  return { number: ["DOCNO", prefix], lines: `TRANSORDER_${type}`, defaults: { TYPE: type, ...defaults } };
}

const MAIN_WAREHOUSE = { WARHSNAME: "Main", LOCNAME: "0" };
const TO_MAIN_WAREHOUSE = { TOWARHSNAME: "Main", TOLOCNAME: "0" };

export const DOCUMENT_FORMS: ReadonlyMap<string, DocumentForm> = new Map(
  Object.entries<DocumentForm>({
    ORDERS: {
      number: ["ORDNAME", "SO"],
      lines: "ORDERITEMS",
      defaults: { ORDSTATUSDES: STATUS.draft, OBFLAG: "Y", ADVPERCENT: 100, CURVERSION: 1 },
    },
    CPROF: { number: ["CPROFNUM", "PQ"], lines: "CPROFITEMS", defaults: { ACTIVEFLAG: "Y" } },
    PORDERS: { number: ["ORDNAME", "PO"], lines: "PORDERITEMS" },
    DOCUMENTS_D: stockDocument("D", "SH"),
    DOCUMENTS_N: stockDocument("N", "RT", TO_MAIN_WAREHOUSE),
    DOCUMENTS_P: stockDocument("P", "GR", TO_MAIN_WAREHOUSE),
    DOCUMENTS_T: stockDocument("T", "WT"),
    DOCUMENTS_Q: {
      number: ["DOCNO", "SC"],
      defaults: { TYPE: "Q", CALLSTATUSCODE: "חדשה", ACTIVEFLAG: "Y", TECHNICIANLOGIN: "boris" },
    },
    AINVOICES: invoice("A", "AINVOICEITEMS"),
    CINVOICES: invoice("C", "CINVOICEITEMS"),
    EINVOICES: invoice("E", "EINVOICEITEMS"),
    PINVOICES: invoice("P", "PINVOICEITEMS"),
    TINVOICES: invoice("T"),
  }),
);

/** The highest counter among the codes that begin with `series`, plus one. */
function nextCounter(rows: readonly StoredRow[], column: string, series: string): number {
  const pattern = new RegExp(`^${series}(\\d{1,9})$`);
  return 1 + rows.reduce((most, { values }) => Math.max(most, Number(pattern.exec(`${values[column]}`)?.[1] ?? 0)), 0);
}

function documentDefaults({ number, defaults }: DocumentForm, { sent, now }: Change, siblings: StoredRow[]): Row {
  const [column, prefix] = number;
  const today = now.slice(0, 10);
  const series = prefix === TEMPORARY ? prefix : seriesOf(prefix, String(sent.CURDATE ?? sent.PDATE ?? today));
  const counter = nextCounter(siblings, column, series);
  const inAMonth = new Date(Date.parse(today) + 30 * 86_400_000).toISOString().slice(0, 10);
  return {
    [column]: prefix === TEMPORARY ? prefix + counter : documentNumber(series, counter),
    CURDATE: today,
    PDATE: today,
    IVDATE: today,
    STATUSDATE: today,
    STARTDATE: now,
    EXPIRYDATE: inAMonth,
    STATDES: STATUS.draft,
    CODE: SHEKEL,
    TAXCODE: TAXABLE,
    DOERNAME: API_USER,
    DOERLOGIN: API_USER,
    ...MAIN_WAREHOUSE,
    ...defaults,
  };
}

function formDefaults({ type, sent, now, ancestors }: Change, siblings: StoredRow[]): Row {
  const today = now.slice(0, 10);
  const card = { STATDES: STATUS.active, CREATEDDATE: today, STATUSDATE: today, CODE: SHEKEL, TAXCODE: TAXABLE };
  const parent = ancestors.at(-1)?.row.values ?? {};
  switch (type.name) {
    case "CUSTOMERS":
      return { ...card, CUSTNAME: String(nextCounter(siblings, "CUSTNAME", "")) };
    case "SUPPLIERS":
      return { ...card, SUPNAME: String(nextCounter(siblings, "SUPNAME", "")) };
    case "LOGPART":
      return { ...card, TYPE: "R", UNITNAME: EACH, PUNITNAME: sent.UNITNAME ?? EACH, CONV: 1, BASEPLCODE: SHEKEL };
    case "CUSTNOTESA":
      return { CURDATE: today, STATDES: "לבצוע" };
    case "WAREHOUSES":
      return { LOCNAME: "0", TYPE: "D" };
    case "CUSTPERSONNEL":
    case "SUPPERSONNEL":
      return { STATDES: STATUS.active, FIRM: parent.CUSTDES ?? parent.SUPDES ?? null };
    case "PHONEBOOK":
      return { STATDES: STATUS.active, NAMEA: sent.NAME ?? null, FIRMA: sent.FIRM ?? sent.CUSTNAME ?? null };
    default:
      return { CURDATE: today, FROMDATE: today, PLDATE: today };
  }
}

/** What a form puts in the columns that a new row leaves blank. */
export function newRowDefaults(change: Change, siblings: StoredRow[]): Row {
  const document = DOCUMENT_FORMS.get(change.type.name);
  return {
    OWNERLOGIN: API_USER,
    USERLOGIN: API_USER,
    UDATE: change.now,
    ...(document ? documentDefaults(document, change, siblings) : formDefaults(change, siblings)),
  };
}
