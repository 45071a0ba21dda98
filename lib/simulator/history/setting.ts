import type { Row } from "@/lib/core/catalog/address";
import type { Country } from "@/lib/simulator/erp/country";
import type { Business, Translated } from "../business/schema";
import type { Day } from "../erp/days";

/** What a company is made from. */
export interface Setting {
  business: Business;
  country: Country;
  /** The first day of the history, and the day on which the company is made. The stories are timed from the second. */
  firstDay: Day;
  madeOn: Day;
  /** Multiplies the number of orders, and with it all that follows from them. */
  size: number;
  leftovers: Business["leftovers"];
}

/** The codes 10, 20 and so on that families and groups have. */
export function groupCode(index: number): string {
  return String(10 * (index + 1));
}

export function branchCode(index: number): string {
  return String(100 * (index + 1));
}

/** The rows of a form of groups, whose columns are those of the internal number, the code, the name and its English. */
export function groupRows(columns: string, names: readonly Translated[]): Row[] {
  const [id = "", code = "", name = "", english = ""] = columns.split(" ");
  return names.map((each, index) => ({
    [id]: index + 1,
    [code]: groupCode(index),
    [name]: each.name,
    [english]: each.english ?? null,
  }));
}

/** When the card at `index` of `count` was opened: over the last 13 years, and a regular's before the history begins. */
export function openingDay({ madeOn, firstDay }: Setting, index: number, count: number, isRegular: boolean): Day {
  const day = madeOn - 10 - Math.floor(4600 * (1 - (index + 1) / count));
  return isRegular ? Math.min(day, firstDay - 30 - (index % 7) * 45) : day;
}
