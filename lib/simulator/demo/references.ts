import type { Row } from "@/lib/core/catalog/address";
import { copier, fromCustomer, fromPart, fromVendor } from "./autofill";
import { priceListOf } from "./records/customers";

/** A column that holds the code of a row in another form. */
export interface Reference {
  column: string;
  form: string;
  /** The column of `form` that holds the code. */
  code: string;
  /** The values that the code brings with it. */
  brings(source: Row): Row;
  /** Set where other forms use the column's name for something else. */
  only?: string[];
}

function to(form: string, column: string, brings = column, code = column): Reference {
  return { column, form, code, brings: copier(brings) };
}

function ofCustomer(customer: Row): Row {
  const { CUSTDES = null } = customer;
  return { ...fromCustomer(customer), CUSTDES, PLNAME: priceListOf(customer).PLNAME ?? null };
}

/** A code comes before those that it brings. */
export const REFERENCES: readonly Reference[] = [
  { ...to("LOGPART", "PARTNAME"), brings: fromPart },
  { ...to("SUPPLIERS", "SUPNAME"), brings: fromVendor },
  { ...to("CUSTOMERS", "CUSTNAME"), brings: ofCustomer },
  to("CUSTOMERS", "MCUSTNAME", "MCUSTDES=CUSTDES", "CUSTNAME"),
  to("AGENTS", "AGENTCODE", "AGENTNAME"),
  to("BRANCHES", "BRANCHNAME", "BRANCHDES"),
  to("COUNTRIES", "COUNTRYNAME"),
  to("CTYPE", "CTYPECODE", "CTYPENAME"),
  to("CURRENCIES", "CODE"),
  to("FAMILY_LOG", "FAMILYNAME", "FAMILYDES=FAMILYDESC"),
  to("PAY", "PAYCODE", "PAYDES"),
  to("PRICELIST", "PLNAME", "PLDES PLIST"),
  to("SHIPTYPES", "STCODE", "STDES"),
  to("SUPTYPES", "SUPTYPECODE", "SUPTYPEDES"),
  to("TAXES", "TAXCODE", "TAXDES"),
  to("UNIT", "UNITNAME"),
  to("WAREHOUSES", "WARHSNAME", "WARHSDES"),
  to("WAREHOUSES", "TOWARHSNAME", "TOWARHSDES=WARHSDES", "WARHSNAME"),
  to("ZONES", "ZONECODE", "ZONEDES"),
  { ...to("ORDSTATUS", "ORDSTATUSDES", "BOOLCLOSED"), only: ["ORDERS"] },
  { ...to("CPROFTYPES", "TYPECODE", "TYPEDES"), only: ["ORDERS", "CPROF"] },
];

export function appliesTo({ column, form, code, only }: Reference, type: string): boolean {
  const isOwnKey = form === type && column === code;
  return !isOwnKey && (only?.includes(type) ?? true);
}
