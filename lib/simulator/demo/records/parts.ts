import type { Row } from "@/lib/core/catalog/address";
import { nth, seeded } from "../../random";
import { fromPart } from "../autofill";
import type { Calendar } from "../calendar";
import { money, withVat } from "../totals";
import { CONTROLLERS, EACH, FAMILIES, type Family } from "../words/catalogue";
import { attachment, type Draft, flag, plain, remarks } from "./draft";
import { DOLLAR, PRICELIST, SHEKEL, STATUS, WAREHOUSES } from "./lookups";
import { LEAST_MARGIN, listPrice } from "./prices";
import { VENDORS_PER_FAMILY } from "./vendors";
import type { World } from "./world";

const LEFTOVERS = ["A*1", "AB1", "TEST#7", "X/2'B"];

function familyCode(family: Family): string {
  return String(10 * (FAMILIES.indexOf(family) + 1));
}

export function isExported(part: Row): boolean {
  return part.FAMILYNAME === familyCode(CONTROLLERS);
}

function pricing(price: number, cost: number): Row {
  return {
    BASEPLPRICE: price,
    VATPRICE: withVat(price),
    WSPLPRICE: price < 20 ? price : money(price * 0.96),
    COST: cost,
    PRICE: cost,
    PURPRICE: cost,
    LASTPRICE: cost,
    BASEPLCODE: SHEKEL,
    WSPLCODE: SHEKEL,
    PURCODE: SHEKEL,
    CODE: SHEKEL,
  };
}

function familyParts(family: Family, position: number, vendors: Row[], day: Calendar): Row[] {
  const variants = family.products.flatMap(([he, en, unit, price, sizes], product) =>
    sizes.split(" ").map((size, step) => ({
      names: { PARTDES: he.replace("%", size), EPARTDES: en.replace("%", size), UNITNAME: unit, PUNITNAME: unit },
      // A larger shoe or glove costs no more.
      price: he.includes("מידה") ? price : Math.round(price * 1.3 ** step * 2) / 2,
      vendor: nth(vendors, position * VENDORS_PER_FAMILY + (product % VENDORS_PER_FAMILY)),
    })),
  );
  return variants.map(({ names, price, vendor }, index) => {
    const number = 100 * (position + 1) + index;
    const random = seeded("part", number);
    const usualCost = (price * family.costShare * random.int(94, 106)) / 100;
    const cost = number === 100 ? 10 : money(Math.min(usualCost, price * 0.87 - LEAST_MARGIN));
    return {
      ...names,
      ...pricing(price, cost),
      PARTNAME: `P-${number}`,
      BARCODE: `2900000${number}${random.int(100, 999)}`,
      FAMILYNAME: familyCode(family),
      FAMILYDES: family.he,
      SUPNAME: vendor.SUPNAME ?? null,
      SUPDES: vendor.SUPDES ?? null,
      INVFLAG: "Y",
      SERNFLAG: flag(family === CONTROLLERS),
      EXTFILEFLAG: flag(family === CONTROLLERS),
      CREATEDDATE: day(random.int(500, 2500)),
      CURDATE: day(random.int(3, 60)),
      COSTDATE: day(20),
      UDATE: `${day(random.int(5, 200))}T10:${random.int(10, 59)}:00`,
    };
  });
}

export function makeParts(vendors: Row[], day: Calendar): Row[] {
  const leftovers = LEFTOVERS.map((name) => ({
    ...pricing(10, 1),
    PARTNAME: name,
    PARTDES: `בדיקת ממשק ${name}`,
    UNITNAME: EACH,
    PUNITNAME: EACH,
    CREATEDDATE: day(310),
  }));
  const shared = {
    STATDES: STATUS.active,
    TYPE: "R",
    CONV: 1,
    OWNERLOGIN: "meir",
    BUYERLOGIN: "meir",
    USERLOGIN: "meir",
  };
  return [...FAMILIES.flatMap((family, position) => familyParts(family, position, vendors, day)), ...leftovers].map(
    (part, index) => ({ ...part, ...shared, PART: index + 1 }),
  );
}

function balance(part: Row, warehouse: Row, day: Calendar): Row[] {
  const random = seeded(`balance ${warehouse.WARHSNAME}`, Number(part.PART));
  if (!part.INVFLAG || !random.chance(warehouse.SELLFLAG ? 0.9 : 0.1)) return [];
  const quantity = warehouse.SELLFLAG ? random.int(4, Number(part.COST) < 40 ? 1800 : 140) : random.int(1, 6);
  const stock = { TBALANCE: quantity, BALANCE: quantity, LASTDATE: day(random.int(0, 25)) };
  return [{ ...warehouse, ...fromPart(part), ...stock, CUST: -1, ACT: 0, SERIAL: 0 }];
}

export function partBalances(part: Row, day: Calendar): Draft[] {
  return plain(WAREHOUSES.flatMap((warehouse) => balance(part, warehouse, day)));
}

function listed(list: Row, part: Row, since: string): Row[] {
  if (!part.FAMILYNAME || (list.CODE === DOLLAR && !isExported(part))) return [];
  const price = listPrice(list, part);
  const gross = list.CODE === DOLLAR ? price : withVat(price);
  return [{ ...list, ...fromPart(part), PRICE: price, VATPRICE: gross, QUANT: 1, PLDATE: since }];
}

export function partRows({ parts, day, pricesSince }: World): Draft[] {
  return parts.map((part) => ({
    values: part,
    subforms: () => ({
      PARTBALANCE: partBalances(part, day),
      PARTINCUSTPLISTS: plain(PRICELIST.flatMap((list) => listed(list, part, pricesSince))),
      PARTTEXT: isExported(part) ? remarks("אחריות לשנתיים. הסוללות אינן כלולות.") : [],
      PARTEXTFILE: isExported(part) ? attachment("דף מוצר", day(150), [`${part.PARTDES}`, `${part.EPARTDES}`]) : [],
    }),
  }));
}

export function familyRows({ parts }: World): Draft[] {
  return FAMILIES.map((family, index) => ({
    values: {
      FAMILY: index + 1,
      FAMILYNAME: familyCode(family),
      FAMILYDESC: family.he,
      EFAMILYDES: family.en,
      SELLFLAG: "Y",
    },
    subforms: () => ({ FAMILY_LOGPART: plain(parts.filter((part) => part.FAMILYNAME === familyCode(family))) }),
  }));
}

export function priceListRows({ parts, pricesSince }: World): Draft[] {
  return PRICELIST.map((list) => ({
    values: { ...list, PLDATE: pricesSince, USERLOGIN: "orit", UDATE: `${pricesSince}T09:00:00` },
    subforms: () => ({ PARTPRICE2: plain(parts.flatMap((part) => listed(list, part, pricesSince))) }),
  }));
}

export function warehouseRows({ parts, day }: World): Draft[] {
  return WAREHOUSES.map((warehouse) => ({
    values: warehouse,
    subforms: () => ({ WARHSBAL: plain(parts.flatMap((part) => balance(part, warehouse, day))) }),
  }));
}
