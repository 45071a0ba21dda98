import type { Localized } from "@/lib/core/text/language";

export interface KindRules {
  /** What its numbers begin with, and a credit note's. */
  prefix: string;
  creditPrefix?: string;
  /** The column of its internal number. Kinds that share it share one counter. */
  id: "ORD" | "PORD" | "PROF" | "DOC" | "IV" | "SERIAL";
  /** Priority's letter for it, in TYPE or IVTYPE. */
  type?: string;
  party?: "customers" | "vendors";
  /** What its open lines do to a part: wait for it, or promise it. */
  awaits?: "committed" | "incoming";
  /** When its lines move stock. A shipment's do as soon as they are typed, as in Priority. */
  moves?: "atOnce" | "whenFinal";
  /** How a list of movements or of invoice lines names it. */
  title?: Localized;
}

const KINDS = {
  quotation: { prefix: "PQ", id: "PROF", party: "customers" },
  order: { prefix: "SO", id: "ORD", party: "customers", awaits: "committed" },
  shipment: {
    prefix: "SH",
    id: "DOC",
    type: "D",
    party: "customers",
    moves: "atOnce",
    title: { he: "משלוחים ללקוח", en: "Shipment" },
  },
  return: {
    prefix: "RT",
    id: "DOC",
    type: "N",
    party: "customers",
    moves: "atOnce",
    title: { he: "החזרה מלקוח", en: "Customer Return" },
  },
  salesInvoice: {
    prefix: "IN",
    creditPrefix: "CR",
    id: "IV",
    type: "A",
    party: "customers",
    title: { he: "חשבוניות מס", en: "Sales Invoice" },
  },
  shipmentInvoice: {
    prefix: "IC",
    creditPrefix: "CC",
    id: "IV",
    type: "C",
    party: "customers",
    title: { he: "חשבוניות מרכזות", en: "Multi-Shipment" },
  },
  counterInvoice: {
    prefix: "OV",
    id: "IV",
    type: "E",
    party: "customers",
    moves: "whenFinal",
    title: { he: "חשבוניות קופה", en: "Counter Invoice" },
  },
  receipt: { prefix: "RC", id: "IV", type: "T", party: "customers" },
  purchaseOrder: { prefix: "PO", id: "PORD", party: "vendors", awaits: "incoming" },
  goodsReceipt: {
    prefix: "GR",
    id: "DOC",
    type: "P",
    party: "vendors",
    moves: "atOnce",
    title: { he: "קבלות סחורה מספק", en: "Goods Receipt" },
  },
  vendorInvoice: {
    prefix: "PI",
    id: "IV",
    type: "P",
    party: "vendors",
    title: { he: "חשבוניות ספק", en: "Vendor Invoice" },
  },
  transfer: { prefix: "WT", id: "DOC", type: "T", moves: "atOnce", title: { he: "העברה בין מחסנים", en: "Transfer" } },
  count: { prefix: "CT", id: "DOC", type: "C", moves: "atOnce", title: { he: "ספירות מלאי", en: "Inventory Count" } },
  writeOff: { prefix: "DS", id: "DOC", type: "X", moves: "atOnce", title: { he: "השמדת מלאי", en: "Disposal" } },
  workOrder: { prefix: "WO", id: "SERIAL", awaits: "committed" },
  kitIssue: { prefix: "KI", id: "DOC", type: "K", moves: "atOnce", title: { he: "ניפוק לזיווד", en: "Issue to Kit" } },
  production: { prefix: "PR", id: "DOC", type: "S", moves: "atOnce", title: { he: "דיווח ייצור", en: "Production" } },
} satisfies Record<string, KindRules>;

export type DocumentKind = keyof typeof KINDS;

export const DOCUMENT_KINDS: Readonly<Record<DocumentKind, KindRules>> = KINDS;

export const KIND_NAMES = Object.keys(KINDS) as DocumentKind[];

/** The kinds in which a sale is billed. */
export const SALES_INVOICES = ["salesInvoice", "shipmentInvoice", "counterInvoice"] as const;
