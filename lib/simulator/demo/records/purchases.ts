import type { Row } from "@/lib/core/catalog/address";
import { nth, seeded } from "../../random";
import { fromPart, fromVendor } from "../autofill";
import { numbering } from "../calendar";
import { amount, TAXABLE } from "../totals";
import { FAMILIES } from "../words/catalogue";
import { type Draft, flag, remarks, withLines } from "./draft";
import { contactsOf } from "./firms";
import { STATUS, WAREHOUSES } from "./lookups";
import { HISTORY } from "./sales";
import { VENDORS_PER_FAMILY } from "./vendors";
import type { World } from "./world";

const LEAD_TIME = 10;

interface Purchase {
  id: number;
  age: number;
  isReceived: boolean;
  header: Row;
  items: () => Row[];
}

/** One purchase order a working day, to the vendors of the catalogue. */
function purchases({ vendors, catalogue, day }: World): Purchase[] {
  const nextNumber = numbering("PO");
  return Array.from({ length: HISTORY }, (_, index) => {
    const age = HISTORY - 1 - index;
    const vendor = nth(vendors, seeded("purchase", index).int(0, FAMILIES.length * VENDORS_PER_FAMILY - 1));
    const isReceived = age > LEAD_TIME && (age > 25 || index % 4 > 0);
    const number = nextNumber(day(age));
    const items = (): Row[] => {
      const random = seeded("purchased", index);
      const range = catalogue.filter((part) => part.SUPNAME === vendor.SUPNAME);
      return [...new Set(Array.from({ length: random.int(2, 6) }, () => random.pick(range)))].map((part, line) => {
        const quantity = random.int(1, 8) * (amount(part.COST) < 30 ? 100 : amount(part.COST) < 150 ? 20 : 5);
        return {
          ...fromPart(part),
          TQUANT: quantity,
          TBALANCE: isReceived ? 0 : quantity,
          CLOSEDBOOL: flag(isReceived),
          PRICE: amount(part.COST),
          REQDATE: day(age - LEAD_TIME),
          ORDI: (index + 1) * 10 + line,
          ORDNAME: number,
          OLINE: line + 1,
        };
      });
    };
    const header = {
      ...fromVendor(vendor),
      ORDNAME: number,
      NAME: nth(contactsOf(vendor), 0).NAME ?? null,
      TAXCODE: TAXABLE,
      OWNERLOGIN: "meir",
      BRANCHNAME: "100",
      BRANCHDES: "סניף מרכז",
      WARHSNAME: "Main",
      LOCNAME: "0",
    };
    return { id: index + 1, age, isReceived, header, items };
  });
}

export function purchaseOrderRows(world: World): Draft[] {
  return purchases(world).map(({ id, age, isReceived, header, items }) => {
    const isDraft = age < 2;
    const values = {
      ...header,
      ORD: id,
      CURDATE: world.day(age),
      CURVERSION: 1,
      DETAILS: id % 3 === 0 ? "חידוש מלאי" : null,
      CLOSEDBOOL: flag(isReceived),
      UFLAG: flag(!isDraft),
      PRINTEDBOOL: flag(!isDraft),
      STATDES: isReceived ? "סגורה" : isDraft ? STATUS.draft : "נשלחה",
    };
    return withLines(values, "PORDERITEMS", items, () => ({
      PORDERSTEXT: remarks("קבלת סחורה בימים א'-ה' עד 15:00."),
    }));
  });
}

function receipts(world: World): (Purchase & { number: string })[] {
  const nextNumber = numbering("GR");
  return purchases(world)
    .filter((purchase) => purchase.isReceived)
    .map((purchase) => ({ ...purchase, age: purchase.age - LEAD_TIME }))
    .map((purchase) => ({ ...purchase, number: nextNumber(world.day(purchase.age)) }));
}

export function goodsReceiptRows(world: World): Draft[] {
  const { WARHSNAME = null, WARHSDES = null } = nth(WAREHOUSES, 0);
  return receipts(world).map(({ id, age, number, header, items }) => {
    const values = {
      ...header,
      DOC: id,
      DOCNO: number,
      TYPE: "P",
      CURDATE: world.day(age),
      BOOKNUM: String(70_000 + id * 13),
      TOWARHSNAME: WARHSNAME,
      TOWARHSDES: WARHSDES,
      TOLOCNAME: "0",
      STATDES: STATUS.final,
      FLAG: "Y",
      IVALL: flag(age >= 5),
      OWNERLOGIN: "shlomi",
    };
    return withLines(values, "TRANSORDER_P", items);
  });
}

export function vendorInvoiceRows(world: World): Draft[] {
  const nextNumber = numbering("PI");
  return receipts(world)
    .filter(({ age }) => age >= 5)
    .map(({ id, age, number, header, items }) => {
      const date = world.day(age - 5);
      const values = {
        ...header,
        IVNUM: nextNumber(date),
        IVTYPE: "P",
        DEBIT: "D",
        IVDATE: date,
        PAYDATE: world.day(age - 50),
        DOCNO: number,
        BOOKNUM: String(310_000 + id * 7),
        STATDES: STATUS.final,
        FINAL: "Y",
        OWNERLOGIN: "orit",
      };
      return withLines(values, "PINVOICEITEMS", () => items().map((item) => ({ ...item, DOCNO: number })));
    });
}

export function transferRows({ catalogue, day }: World): Draft[] {
  const nextNumber = numbering("WT");
  return Array.from({ length: HISTORY / 5 }, (_, index) => {
    const date = day(HISTORY - 4 - index * 5);
    const { WARHSNAME = null, WARHSDES = null } = nth(WAREHOUSES, 1 + (index % 2));
    const header = {
      ...nth(WAREHOUSES, 0),
      DOC: index + 1,
      DOCNO: nextNumber(date),
      TYPE: "T",
      CURDATE: date,
      STATDES: STATUS.final,
      TOWARHSNAME: WARHSNAME,
      TOWARHSDES: WARHSDES,
      TOLOCNAME: "0",
      DETAILS: "השלמת מלאי לסניף",
      OWNERLOGIN: "shlomi",
    };
    return withLines(header, "TRANSORDER_T", () => {
      const random = seeded("transfer", index);
      const parts = new Set(Array.from({ length: random.int(3, 8) }, () => random.pick(catalogue)));
      return [...parts].map((part) => ({ ...fromPart(part), TQUANT: random.int(1, 10) * 5 }));
    });
  });
}
