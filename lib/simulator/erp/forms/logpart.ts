import { type BookEntry, findCard, newPart, type Part } from "../books";
import { cardRules, newCardValues } from "../card-rules";
import { cardValue } from "../document-cells";
import { type Cells, defineForm, plain } from "../form";
import { amount, withTax } from "../totals";
import { listedPrice } from "./pricelist";
import { attachmentsForm, countersForm, partBalanceForm, textForm } from "./shared";

/** What every form of parts takes from the books. */
export const PART_KEPT: Cells<Part> = {
  PARTNAME: ({ code }) => code,
  PART: ({ id }) => id,
  BASEPLPRICE: ({ price }) => price,
  WSPLPRICE: ({ wholesalePrice }) => wholesalePrice,
  PURPRICE: ({ purchasePrice }) => purchasePrice,

  INVLEVEL: ({ minimum }) => minimum,
  LEADTIME: ({ leadDays }) => leadDays,
  SUPNAME: ({ vendor }) => vendor?.code,
  SUPDES: ({ vendor }) => cardValue(vendor, "SUPDES"),
};

const NUMBERS = {
  BASEPLPRICE: "price",
  WSPLPRICE: "wholesalePrice",
  PURPRICE: "purchasePrice",
  INVLEVEL: "minimum",
  LEADTIME: "leadDays",
} as const;

export const PART_RULES = cardRules<Part>({
  list: "parts",
  code: "PARTNAME",
  make: (id, code, details) => newPart(id, code, { details }),
  defaults(write) {
    const { eachUnit, currency } = write.books.country;
    const units = { UNITNAME: eachUnit, PUNITNAME: write.sent.UNITNAME ?? eachUnit };
    return { ...newCardValues(write), ...units, TYPE: "R", CONV: 1, BASEPLCODE: currency };
  },
  saved({ books, values, isChanged }, part) {
    for (const [column, field] of Object.entries(NUMBERS)) if (isChanged(column)) part[field] = amount(values[column]);
    if (isChanged("SUPNAME")) part.vendor = findCard(books.vendors, values.SUPNAME);
    if (part.vendor) part.vendor.isInUse = true;
  },
});

const PARTINCUSTPLISTS = defineForm<BookEntry, Part>({
  name: "PARTINCUSTPLISTS",
  key: "QUANT PLDATE PLIST",
  columns: "PLNAME:6 PLDES:16! PRICE:13.2 VATPRICE:13.2 CODE:3 QUANT:17.3 UNITNAME:3 PLDATE:date PLIST:int",
  list: (books, part) => plain(books.country.priceLists.flatMap((list) => listedPrice(books, list, part))),
});

export const LOGPART = defineForm<Part>({
  name: "LOGPART",
  key: "PARTNAME",
  columns: `PARTNAME:22* BARCODE:22 PARTDES:59* EPARTDES:59 STATDES:12 TYPE:1 INVFLAG:1 NSFLAG:1 SERNFLAG:1
      SHOWINWEB:1 OWNERLOGIN:20 CREATEDDATE:date! PUNITNAME:3 UNITNAME:3 CONV:14.2 FAMILYNAME:8 FAMILYDES:32!
      SUPNAME:16 SUPDES:48! BASEPLPRICE:13.2 BASEPLCODE:3 VATPRICE:13.2 WSPLPRICE:13.2 WSPLCODE:3
      LASTPRICE:13.2! CODE:3! CURDATE:date! PRICE:13.2 COST:13.2! COSTDATE:date! MINPRICE:13.2 PURPRICE:13.2
      PURCODE:3 COMMISSION:6.2 EXTFILEFLAG:1! USERLOGIN:20! UDATE:time! SPEC1:48 SPEC2:20 BUYERLOGIN:20
      CONFIDENTIAL:1 PART:int#`,
  list: ({ parts }) => parts,
  isLive: true,
  kept: PART_KEPT,
  shown: {
    VATPRICE: ({ price }, { country }) => withTax(price, country.taxPercent),
    COST: ({ cost }) => cost,
    PRICE: ({ cost }) => cost,
    LASTPRICE: ({ cost, components }) => (components.length > 0 ? 0 : cost),
  },
  details: (part) => part.details(),
  subforms: [
    partBalanceForm<Part>((part) => part),
    countersForm<Part>((part) => part),
    PARTINCUSTPLISTS,
    textForm<Part>("PARTTEXT", ({ family }, { country }) =>
      family?.isServiced ? [country.notes.warranty] : undefined,
    ),
    attachmentsForm<Part>("PARTEXTFILE", (part, { country, pricesSince }) => {
      const lines = [part.code, String(cardValue(part, "PARTDES"))];
      return part.family?.isServiced ? { title: country.notes.dataSheet, day: pricesSince, lines } : undefined;
    }),
  ],
  rules: PART_RULES,
});
