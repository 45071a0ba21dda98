import type { Row } from "@/lib/core/catalog/address";
import { nth, seeded } from "@/lib/simulator/erp/random";
import type { CataloguePart } from "../business/catalogue";
import { type Family, newPart, once, type Part } from "../erp/books";
import { isoDate } from "../erp/days";
import { flag } from "../erp/form";
import { money } from "../erp/totals";
import { groupCode, type Setting } from "./setting";
import { type makeVendors, VENDORS_PER_FAMILY } from "./vendors";

/** A list with fewer than two families is cut into this many, so that one can be told from the others. */
const RANGES = 3;

/** The name of each part's family. */
function familyNames({ country }: Setting, listed: readonly CataloguePart[]): string[] {
  const names = listed.map(({ family }) => family ?? country.notes.otherParts);
  if (listed.some(({ family }) => family)) return names;
  return listed.map((_, index) => `${country.notes.range} ${1 + Math.floor((index * RANGES) / listed.length)}`);
}

function partDetails({ country, firstDay, madeOn }: Setting, part: Part, row: Partial<CataloguePart>): Row {
  const random = seeded("part details", part.id);
  const { currency, staff } = country;
  const unit = row.unit ?? country.eachUnit;
  return {
    PART: part.id,
    PARTNAME: part.code,
    PARTDES: row.name ?? null,
    EPARTDES: row.english ?? null,
    BARCODE: row.barcode ?? null,
    STATDES: country.status.active,
    TYPE: row.components ? "P" : "R",
    UNITNAME: unit,
    PUNITNAME: unit,
    CONV: 1,
    FAMILYNAME: part.family?.code ?? null,
    FAMILYDES: part.family?.name ?? null,
    INVFLAG: flag(part.family !== undefined),
    SERNFLAG: flag(part.family?.isServiced ?? false),
    EXTFILEFLAG: flag(part.family?.isServiced ?? false),
    BASEPLCODE: currency,
    WSPLCODE: currency,
    PURCODE: currency,
    CODE: currency,
    OWNERLOGIN: staff.purchasing,
    BUYERLOGIN: staff.purchasing,
    USERLOGIN: staff.purchasing,
    CREATEDDATE: isoDate(firstDay - random.int(30, 2500)),
    COSTDATE: isoDate(madeOn - 28),
    UDATE: `${isoDate(madeOn - random.int(7, 280))}T10:${random.int(10, 59)}:00`,
  };
}

/** The parts in the order of `listed`, and after them any that are left over from tests. */
export function makeParts(
  setting: Setting,
  listed: readonly CataloguePart[],
  vendors: ReturnType<typeof makeVendors>,
): { parts: Part[]; families: Family[] } {
  const { business } = setting;
  const names = familyNames(setting, listed);
  const described = new Map(business.families.map((family) => [family.name.name, family]));
  const families = new Map(
    [...new Set(names)].map((name, index): [string, Family] => {
      const { name: known, exported = false, serviced = false } = described.get(name) ?? {};
      return [
        name,
        {
          id: index + 1,
          code: groupCode(index),
          name,
          english: known?.english,
          isExported: exported,
          isServiced: serviced,
        },
      ];
    }),
  );
  const perFamily = business.parts
    ? Math.max(Math.floor(Math.min(vendors.suppliers, listed.length / 2) / families.size), 1)
    : VENDORS_PER_FAMILY;

  const parts = listed.map((row, index) => {
    const family = families.get(nth(names, index)) as Family;
    const usual = nth(vendors.all, ((family.id - 1) * perFamily + (row.product % perFamily)) % vendors.suppliers);
    const { price, cost } = row;
    const part: Part = newPart(index + 1, row.code, {
      details: once(() => partDetails(setting, part, row)),
      family,
      vendor: row.components ? undefined : (vendors.named.get(row.vendor ?? "") ?? usual),
      price,
      wholesalePrice: price < 20 || price * 0.9 < cost ? price : money(price * 0.96),
      cost,
      shelfLifeDays: row.shelf_life_days ?? described.get(family.name)?.shelf_life_days,
    });
    part.isInUse = true;
    if (part.vendor) part.vendor.isInUse = true;
    return part;
  });
  const byCode = new Map(parts.map((part) => [part.code, part]));
  for (const [index, { components }] of listed.entries()) {
    if (!components) continue;
    nth(parts, index).components = Object.entries(components).map(([code, quantity]) => ({
      part: byCode.get(code) as Part,
      quantity,
    }));
  }
  for (const row of business.parts ? [] : (setting.leftovers?.parts ?? [])) {
    const part: Part = newPart(parts.length + 1, row.code, {
      details: once(() => partDetails(setting, part, row)),
      price: 10,
      cost: 1,
    });
    parts.push(part);
  }
  return { parts, families: [...families.values()] };
}
