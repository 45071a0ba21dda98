import type { Row } from "@/lib/core/catalog/address";

/** The values of `columns`. An entry TO=FROM takes a value under another name. */
export function copier(columns: string): (source: Row) => Row {
  const pairs = columns.split(/\s+/).map((entry) => entry.split("="));
  return (source) => {
    const copy: Row = {};
    for (const [to = "", from = to] of pairs) copy[to] = source[from] ?? null;
    return copy;
  };
}

/** What a customer's number brings into a document. */
export const fromCustomer = copier(`CUSTNAME CDES=CUSTDES ORDREFA=VATNUM IVREFA=VATNUM AGENTCODE AGENTNAME BRANCHNAME
  BRANCHDES PAYCODE PAYDES STCODE STDES CODE TAXCODE`);

export const fromVendor = copier("SUPNAME SUPDES CDES=SUPDES PAYCODE PAYDES CODE");

export const fromPart = copier("PARTNAME PARTDES PDES=PARTDES TUNITNAME=PUNITNAME UNITNAME BARCODE PART EXTPART=PART");
