import type { Row } from "@/lib/core/catalog/address";
import { copier } from "./form";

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

/** What a customer's number brings into a document. */
export const fromCustomer = copier(`CUSTNAME CUSTDES CDES=CUSTDES ORDREFA=VATNUM IVREFA=VATNUM AGENTCODE AGENTNAME
  BRANCHNAME BRANCHDES PAYCODE PAYDES STCODE STDES CODE TAXCODE`);

export const fromVendor = copier("SUPNAME SUPDES CDES=SUPDES PAYCODE PAYDES CODE");

export const fromPart = copier("PARTNAME PARTDES PDES=PARTDES TUNITNAME=PUNITNAME UNITNAME BARCODE PART EXTPART=PART");

/** A code comes before those that it brings. */
export const REFERENCES: readonly Reference[] = [
  { ...to("LOGPART", "PARTNAME"), brings: fromPart },
  { ...to("SUPPLIERS", "SUPNAME"), brings: fromVendor },
  { ...to("CUSTOMERS", "CUSTNAME"), brings: fromCustomer },
  to("LOGPART", "SONNAME", "SONDES=PARTDES UNITNAME SON=PART", "PARTNAME"),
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

/** The forms that show a part itself, or have a CODE of their own, and so do not refer to another by that column. */
const OWN_CODES: Record<string, string> = { PART: "PARTNAME", PRDPART: "PARTNAME", CUSTDESTS: "CODE" };

export function appliesTo({ column, form, code, only }: Reference, type: string): boolean {
  const isOwnKey = (form === type && column === code) || OWN_CODES[type] === column;
  return !isOwnKey && (only?.includes(type) ?? true);
}
