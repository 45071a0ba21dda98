import type { Row } from "@/lib/core/catalog/address";
import { type BookEntry, type Books, currentDetails, type Part } from "../books";
import { isoDate } from "../days";
import { defineForm, plain } from "../form";
import { listPrice, usualRate } from "../prices";
import { fromPart } from "../references";
import { money, withTax } from "../totals";

/** The part's row in a price list, if it has one. */
export function listedPrice(books: Books, list: Row, part: Part): Row[] {
  const isAbroad = list.CODE !== books.country.currency;
  if (!part.family || part.price === 0 || (isAbroad && !part.family.isExported)) return [];
  const PRICE = money(listPrice(list.PLNAME, part) / usualRate(books, list.CODE));
  const VATPRICE = isAbroad ? PRICE : withTax(PRICE, books.country.taxPercent);
  return [
    { ...list, ...fromPart(currentDetails(part)), PRICE, VATPRICE, QUANT: 1, PLDATE: isoDate(books.pricesSince) },
  ];
}

const PARTPRICE2 = defineForm<BookEntry>({
  name: "PARTPRICE2",
  key: "QUANT EXTPART",
  columns: "PARTNAME:22 PARTDES:59! QUANT:17.3 UNITNAME:3 PRICE:13.2 VATPRICE:13.2 CODE:3 EXTPART:int",
  list: (books, { given = {} }) => plain(books.parts.flatMap((part) => listedPrice(books, given, part))),
});

export const PRICELIST = defineForm<BookEntry>({
  name: "PRICELIST",
  key: "PLNAME",
  columns: "PLNAME:6 PLDES:16 CODE:3 PLDATE:date EPLDES:20 INACTIVE:1 USERLOGIN:20! UDATE:time! PLIST:int#",
  list: ({ country }) => plain(country.priceLists),
  shown: {
    PLDATE: (_, { pricesSince }) => isoDate(pricesSince),
    UDATE: (_, { pricesSince }) => `${isoDate(pricesSince)}T09:00:00`,
    USERLOGIN: (_, { country }) => country.staff.finance,
  },
  subforms: [PARTPRICE2],
});
