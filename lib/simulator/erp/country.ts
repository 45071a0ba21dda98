import type { Row, Value } from "@/lib/core/catalog/address";
import type { BusinessFacts } from "@/lib/core/status/business-facts";
import type { Language, Localized } from "@/lib/core/text/language";
import type { Day } from "./days";

export interface Town {
  name: string;
  dial: string;
  /** What its zip codes begin with. */
  zip: string;
  /** An index into the country's zones. */
  zone: number;
}

/** A word as the rows have it, and in English. */
export interface Word {
  name: string;
  english: string;
}

/** What all businesses of one country share: language, money, working days, and the words of their rows. */
export interface Country {
  language: Language;
  name: string;
  code: string;
  currency: string;
  /** One of the zones that the server can keep its clock in. */
  zone: "israel" | "pacific";
  dateOrder: BusinessFacts["dateOrder"];
  taxName: Localized;
  taxPercent: number;
  /** VAT is charged on what a company buys; a sales tax is not, on goods for resale. */
  taxesPurchases: boolean;
  /** 0 is Sunday. */
  weekend: readonly number[];
  holidays(year: number): Day[];
  /** Credit limits are multiples of this. */
  creditStep: number;
  eachUnit: string;
  /** Each unit's full name, and its English. */
  units: Record<string, [string, string] | undefined>;
  status: Record<
    | "draft"
    | "confirmed"
    | "inProgress"
    | "completed"
    | "paid"
    | "cancelled"
    | "final"
    | "active"
    | "inactive"
    | "sent"
    | "closed"
    | "accepted"
    | "declined"
    | "expired"
    | "released"
    | "toDo"
    | "new"
    | "underWay",
    string
  >;
  priceSources: Record<"list" | "special" | "typed", string>;
  /** The logins of the people who sign each kind of document. */
  staff: { sales: string[] } & Record<"purchasing" | "warehouse" | "finance" | "service", string>;
  /** The company's own currency comes first, and that of its exports second. */
  currencies: Row[];
  taxes: Row[];
  /** From cash to the longest. */
  paymentTerms: Row[];
  priceLists: Row[];
  orderStatuses: Row[];
  /** A regular sale, a project and an export. */
  saleTypes: Row[];
  /** The last is for exports. */
  shipTypes: Row[];
  zones: Row[];
  /** One for each zone. */
  salesReps: Row[];
  users: Row[];
  /** Receivables, income and tax. */
  accounts: Row[];
  firstNames: Word[];
  surnames: Word[];
  brands: Word[];
  /** How a firm is named from {brand}, {surname}, {first}, {initial} and {trade}. */
  firmPatterns: Word[];
  towns: Town[];
  streets: string[];
  mobileDials: string[];
  address(street: string, number: number): string;
  /** `digits` has four of them. */
  phone(dial: string, digits: number): string;
  /** `digits` has five of them. */
  zip(town: Town, digits: number): string;
  /** `digits` has nine of them. */
  taxNumber(digits: number): string;
  notes: Record<
    | "packApart"
    | "customerOrder"
    | "quotationTerms"
    | "receivingHours"
    | "counterSale"
    | "bankTransfer"
    | "cashier"
    | "tradeTerms"
    | "freeFreight"
    | "warranty"
    | "dataSheet"
    | "secondAddressLine"
    | "salesManager"
    | "cancelled"
    | "creditNote"
    | "restock"
    | "branchRestock"
    | "lateDelivery"
    | "shortDated"
    | "repair"
    | "range"
    | "otherParts",
    string
  >;
  returnsWarehouse: Word;
  exportGroup: Word;
  lists: Record<
    "positions" | "customerRemarks" | "shippingRemarks" | "orderRemarks" | "returnReasons" | "tasks",
    string[]
  >;
}

/** Reads words that are set apart by commas. Where the English differs, it follows a slash. */
export function words(list: string): Word[] {
  return list.split(/,\s+/).map((pair) => {
    const [name = "", english = name] = pair.split("/");
    return { name, english };
  });
}

/** Reads name/dial/zip/zone, set apart by commas. */
export function towns(list: string): Town[] {
  return list.split(/,\s+/).map((entry) => {
    const [name = "", dial = "", zip = "", zone = ""] = entry.split("/");
    return { name, dial, zip, zone: Number(zone) - 1 };
  });
}

/** The first of `columns` is the row's internal number, and has no place in `rows`. */
export function table(columns: string, rows: Value[][]): Row[] {
  const names = columns.split(" ");
  return rows.map((row, index) => Object.fromEntries([index + 1, ...row].map((value, at) => [names[at], value])));
}

export function orderStatuses(status: Country["status"]): Row[] {
  return table("ORDSTATUS ORDSTATUSDES ESTATDES INITSTATFLAG CHANGEFLAG BOOLCLOSED PAYED CANCELFLAG", [
    [status.draft, "Draft", "Y", "Y"],
    [status.confirmed, "Confirmed", null, "Y"],
    [status.inProgress, "In Progress", null, "Y"],
    [status.completed, "Completed", null, null, "Y"],
    [status.paid, "Paid", null, null, "Y", "Y"],
    [status.cancelled, "Canceled", null, null, "Y", null, "Y"],
  ]);
}
