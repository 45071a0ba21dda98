/** Columns of a form, or of a subform by the path to it. Each is keyed by what it means to an estimate. */
export interface PreviewSource<Column extends string = string> {
  path: [form: string, subform?: string];
  columns: Record<Column, string>;
  /** Another path to the same data. A role that sees either may be told it. */
  alsoAt?: PreviewSource["path"];
}

/** What differs between selling and buying. */
export interface Trade {
  party: PreviewSource<"code" | "currency" | "tax">;
  partPrice: PreviewSource<"part" | "price" | "currency">;
  sells: boolean;
  takesStock: boolean;
}

export interface PreviewedDocument extends Trade {
  lines: string;
  /** Given one of these, Priority copies lines or prices from another document. */
  basedOn: string[];
  /** Whether its total comes off the customer's credit. */
  usesCredit?: boolean;
}

const SALE: Trade = {
  party: { path: ["CUSTOMERS"], columns: { code: "CUSTNAME", currency: "CODE", tax: "TAXCODE" } },
  partPrice: { path: ["LOGPART"], columns: { part: "PARTNAME", price: "BASEPLPRICE", currency: "BASEPLCODE" } },
  sells: true,
  takesStock: true,
};

const PURCHASE: Trade = {
  party: { path: ["SUPPLIERS"], columns: { code: "SUPNAME", currency: "CODE", tax: "TAXCODE" } },
  partPrice: { path: ["LOGPART"], columns: { part: "PARTNAME", price: "PURPRICE", currency: "PURCODE" } },
  sells: false,
  takesStock: false,
};

export const DOCUMENTS: ReadonlyMap<string, PreviewedDocument> = new Map(
  Object.entries({
    ORDERS: { ...SALE, lines: "ORDERITEMS", basedOn: ["CPROFNUM", "DEALNAME"], usesCredit: true },
    CPROF: { ...SALE, lines: "CPROFITEMS", basedOn: [] },
    DOCUMENTS_D: { ...SALE, lines: "TRANSORDER_D", basedOn: ["ORDNAME"] },
    DOCUMENTS_N: { ...SALE, lines: "TRANSORDER_N", basedOn: ["ORDNAME", "ODOCNO"], takesStock: false },
    AINVOICES: { ...SALE, lines: "AINVOICEITEMS", basedOn: ["ORDNAME"] },
    CINVOICES: { ...SALE, lines: "CINVOICEITEMS", basedOn: ["ORDNAME", "DOCNO"] },
    EINVOICES: { ...SALE, lines: "EINVOICEITEMS", basedOn: ["ORDNAME"] },
    PORDERS: { ...PURCHASE, lines: "PORDERITEMS", basedOn: [] },
    DOCUMENTS_P: { ...PURCHASE, lines: "TRANSORDER_P", basedOn: ["ORDNAME"] },
    PINVOICES: { ...PURCHASE, lines: "PINVOICEITEMS", basedOn: ["ORDNAME", "DOCNO"] },
  }),
);

/** The columns of a document, and of its lines, from which its total is worked out. */
export const HEADER_MONEY = ["QPRICE", "PERCENT", "DISPRICE", "VAT", "TOTPRICE", "CODE", "TAXCODE"];
export const LINE_MONEY = ["PARTNAME", "TQUANT", "PRICE", "PERCENT", "QPRICE"];

export const SPECIAL_PRICES = {
  path: ["CUSTOMERS", "CUSTPARTPRICE"],
  columns: { part: "PARTNAME", price: "PRICE", currency: "CODE", from: "FROMDATE", until: "EXPIRYDATE" },
} satisfies PreviewSource;

export const CUSTOMER_LISTS = { path: ["CUSTOMERS", "CUSTPLIST"], columns: { list: "PLNAME" } } satisfies PreviewSource;

export const LIST_PRICES = {
  path: ["PRICELIST", "PARTPRICE2"],
  alsoAt: ["LOGPART", "PARTINCUSTPLISTS"],
  columns: { part: "PARTNAME", price: "PRICE", currency: "CODE", least: "QUANT" },
} satisfies PreviewSource;

export const EXCHANGE_RATES = {
  path: ["CURRENCIES"],
  columns: { currency: "CODE", worth: "EXCH", quantity: "EXCHQUANT" },
} satisfies PreviewSource;

export const VAT_RATES = {
  path: ["TAXES", "TAXPERCENT"],
  columns: { from: "FROMDATE", percent: "TAXPERCENT1" },
} satisfies PreviewSource;

/** The first that can be read is used. A customer's card has the limit, but not what is left of it. */
export const CREDIT: PreviewSource[] = [
  { path: ["OBLIGO"], columns: { customer: "CUSTNAME", limit: "MAX_CREDIT", left: "CREDIT_REST", currency: "CODE" } },
  { path: ["CUSTOMERS"], columns: { customer: "CUSTNAME", limit: "MAX_CREDIT", currency: "OBCODE" } },
];

/** The first that can be read is used, and its rows are added up. */
export const STOCK: PreviewSource<"balance">[] = [
  { path: ["LOGPART", "LOGCOUNTERS"], columns: { balance: "BALANCE" } },
  { path: ["LOGPART", "PARTBALANCE"], columns: { balance: "BALANCE" } },
];

export const STOCKED_PARTS = {
  path: ["LOGPART"],
  columns: { part: "PARTNAME", stocked: "INVFLAG" },
} satisfies PreviewSource;

/** In any form, these say whose a row is or what it is for. */
export const IDENTITY = ["CUSTNAME", "SUPNAME", "PARTNAME"];

/** In any form, these are a row's terms. */
export const TERMS = ["TQUANT", "TUNITNAME", "PRICE", "PERCENT", "CODE", "ICODE", "PLNAME", "TAXCODE", "PAYCODE"];

/** A row's own money, in a form for which there is no estimate. */
export const AMOUNTS = ["QPRICE", "TOTPRICE"];
