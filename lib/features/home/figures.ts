import type { QueryByExample } from "@/lib/core/entry/query-by-example";

export type FigureId =
  "openOrders" | "lateOrders" | "openQuotations" | "openPurchases" | "openCalls" | "ordersByMonth" | "topCustomers";

/** Writes a day as the company's people type it. */
export type TypedDay = (day: string) => string;

export interface HomeFigure {
  id: FigureId;
  form: string;
  /** As a person would type it, so that the figure and the rows that it leads to are one query. */
  example: (today: string, typedDay: TypedDay) => QueryByExample;
  /** Totalled for each currency apart. */
  amount?: string;
  /** Makes it a chart, with a bar for each month of a date or each value of a code. */
  bars?: { month: string } | { code: string; name: string };
}

export const CURRENCY_FIELD = "CODE";
export const MONTHS = 12;

/** The first day of the month that is `offset` months from that of `day`. */
export function monthStart(day: string, offset: number): string {
  return new Date(Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + offset)).toISOString().slice(0, 10);
}

const OPEN_ORDERS = { form: "ORDERS", example: () => ({ BOOLCLOSED: "!Y" }), amount: "TOTPRICE" };

export const FIGURES: HomeFigure[] = [
  { id: "openOrders", ...OPEN_ORDERS },
  {
    id: "lateOrders",
    ...OPEN_ORDERS,
    example: (today, typedDay) => ({ BOOLCLOSED: "!Y", DUEDATE: `<${typedDay(today)}` }),
  },
  { id: "openQuotations", form: "CPROF", example: () => ({ ACTIVEFLAG: "Y" }), amount: "TOTPRICE" },
  { id: "openPurchases", form: "PORDERS", example: () => ({ CLOSEDBOOL: "!Y" }), amount: "TOTPRICE" },
  { id: "openCalls", form: "DOCUMENTS_Q", example: () => ({ ACTIVEFLAG: "Y" }) },
  {
    id: "ordersByMonth",
    form: "ORDERS",
    example: (today, typedDay) => ({ CURDATE: `>=${typedDay(monthStart(today, 1 - MONTHS))}` }),
    amount: "TOTPRICE",
    bars: { month: "CURDATE" },
  },
  { id: "topCustomers", ...OPEN_ORDERS, bars: { code: "CUSTNAME", name: "CDES" } },
];
