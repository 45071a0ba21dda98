import type { Row } from "@/lib/core/catalog/address";
import type { Change, StoredRow } from "../../company";
import type { Books } from "../books";
import { SHEKEL } from "../records/lookups";
import { listPrice } from "../records/prices";
import { amount, lineTotals, money } from "../totals";

export function findRow(books: Books, form: string, column: string, code: unknown): StoredRow | undefined {
  return books.rows(form).find((row) => row.values[column] === code);
}

function agreedPrice(books: Books, header: Row, part: Row): number | undefined {
  const row = findRow(books, "CUSTOMERS", "CUSTNAME", header.CUSTNAME);
  const prices = row ? books.children([{ property: "CUSTOMERS", row }], "CUSTPARTPRICE_SUBFORM") : [];
  const agreed = prices.find(({ values }) => values.PARTNAME === part.PARTNAME);
  return agreed && amount(agreed.values.PRICE);
}

/** A part's price and cost in the document's currency. */
function prices(books: Books, header: Row, partName: unknown): Row {
  const part = findRow(books, "LOGPART", "PARTNAME", partName)?.values ?? {};
  const rate = amount(findRow(books, "CURRENCIES", "CODE", header.CODE)?.values.EXCH) || 1;
  const agreed = agreedPrice(books, header, part);
  const selling = agreed ?? listPrice({ PLNAME: header.PLNAME ?? null, CODE: SHEKEL }, part);
  return {
    PRICE: money((header.CUSTNAME ? selling : amount(part.PURPRICE)) / rate),
    PURCHASEPRICE: money(amount(part.COST) / rate),
    PRSOURCENAME: agreed === undefined ? "מחירון" : "מחיר מיוחד",
  };
}

/** A document's line with its defaults, balance and totals. */
export function completeLine(books: Books, { kind, sent, before, now }: Change, header: Row, given: Row): Row {
  const line = { ...given };
  if (line.PARTNAME !== before.PARTNAME) Object.assign(line, prices(books, header, line.PARTNAME));
  if (typeof sent.PRICE === "number" && (sent.PRICE !== before.PRICE || sent.PRICE !== line.PRICE)) {
    Object.assign(line, { PRICE: sent.PRICE, PRSOURCENAME: "ידני" });
  }
  if (kind === "create") {
    const due = header.DUEDATE ?? header.CURDATE ?? now.slice(0, 10);
    line.TQUANT ??= 1;
    line.DUEDATE ||= due;
    line.REQDATE ||= due;
    line.ICODE ||= header.CODE ?? null;
    Object.assign(line, { CODE: header.CODE ?? null, TYPE: header.TYPE ?? null, VATFLAGA: "Y" });
  }
  const supplied = amount(before.TQUANT) - amount(before.TBALANCE);
  line.TBALANCE = line.CLOSEDBOOL === "Y" ? 0 : Math.max(amount(line.TQUANT) - supplied, 0);
  return { ...line, ...lineTotals(line, header) };
}
