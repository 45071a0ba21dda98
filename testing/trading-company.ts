import type { Row } from "@/lib/core/catalog/address";
import type { StoredRow } from "@/lib/simulator/server/model/company";
import { entity, smallCompany } from "./small-company";

const TYPES = [
  entity(
    "ORDERS",
    ["ORDNAME"],
    {
      CUSTNAME: "text",
      CDES: "text",
      CURDATE: "date",
      ORDNAME: "text",
      BOOLCLOSED: "text",
      TOTPRICE: "decimal",
      CODE: "text",
    },
    ["ORDERITEMS", "ORDERSTEXT", "EXTFILES"],
  ),
  entity("ORDERITEMS", ["KLINE"], { PARTNAME: "text", TQUANT: "decimal", QPRICE: "decimal", KLINE: "integer" }),
  entity("ORDERSTEXT", [], { TEXT: "text" }),
  entity("EXTFILES", ["EXTFILENUM"], { EXTFILEDES: "text", EXTFILENAME: "text", EXTFILENUM: "integer" }),
  entity("USERS", ["USERLOGIN"], { USERLOGIN: "text" }),
];

export function order(number: number, values: Row = {}, lines: Row[] = []): StoredRow {
  return {
    values: {
      ORDNAME: `SO${String(number).padStart(6, "0")}`,
      CUSTNAME: "C100",
      CURDATE: "2026-05-01",
      TOTPRICE: 10,
      CODE: "ILS",
      ...values,
    },
    subforms: { ORDERITEMS_SUBFORM: lines.map((line, index) => ({ values: { KLINE: index + 1, ...line } })) },
  };
}

export function orders(count: number, make: (number: number) => StoredRow = order): StoredRow[] {
  return Array.from({ length: count }, (_, index) => make(index + 1));
}

/** Sales orders with exactly these rows, and one closed form. */
export function tradingCompany(rows: StoredRow[]) {
  return smallCompany(TYPES, { ORDERS: rows, USERS: [] }, ["USERS"]);
}
