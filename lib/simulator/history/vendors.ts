import type { Row } from "@/lib/core/catalog/address";
import { nth, type Random, seeded } from "@/lib/simulator/erp/random";
import { type CataloguePart, codeGiver } from "../business/catalogue";
import type { ListedFirm } from "../business/schema";
import { newParty, once, type Party } from "../erp/books";
import { isoDate } from "../erp/days";
import { TAX_FREE, TAXABLE } from "../erp/prices";
import { firmDetails, firmNamer, inOrder, inventedContacts, listedContacts, listedDetails, word } from "./firms";
import { groupCode, openingDay, type Setting } from "./setting";

/** The first vendors supply the invented catalogue: this many for each family, in the families' order. */
export const VENDORS_PER_FAMILY = 2;
/** Among the first vendors, those of a family's trade are its second sources. */
const SOURCES_AMONG = 200;
const FIRST_CODE = 200_001;

export interface Vendors {
  all: Party[];
  /** How many of the first may be given parts. */
  suppliers: number;
  /** The vendors that are asked when the usual one cannot deliver. */
  secondSources(vendor: Party): Party[];
}

function usualDetails(setting: Setting, random: Random, index: number, count: number): Row {
  const { country } = setting;
  const { PAYCODE = null, PAYDES = null } = nth(country.paymentTerms, random.int(1, 4));
  return {
    SUP: index + 1,
    PAYCODE,
    PAYDES,
    STATDES: country.status.active,
    OWNERLOGIN: country.staff.purchasing,
    CREATEDDATE: isoDate(openingDay(setting, index, count, index < SOURCES_AMONG)),
    REQDATEDAYS: random.pick([3, 7, 14, 21]),
    CODE: country.currency,
    TAXCODE: country.taxesPurchases ? TAXABLE : TAX_FREE,
  };
}

function listedVendors(setting: Setting, rows: readonly ListedFirm[], before: readonly Party[]): Party[] {
  const nextCode = codeGiver([...rows, ...before], "", FIRST_CODE);
  return rows.map((row, at) => {
    const index = before.length + at;
    const details = once(() => ({
      ...listedDetails(setting.country, row),
      ...usualDetails(setting, seeded("vendor", index), index, Math.max(before.length + rows.length, 50_000)),
      SUPNAME: code,
      SUPDES: row.name,
      ESUPDES: row.english ?? null,
    }));
    const code = row.code ?? nextCode();
    return newParty(index + 1, code, { details, contacts: () => listedContacts(setting.country, details(), row) });
  });
}

function inventedVendors(setting: Setting): Vendors {
  const { business, country } = setting;
  const { count, groups, dormant_percent } = business.invented_vendors;
  const nameFirm = firmNamer(country);
  const draft = inOrder((index) => {
    const random = seeded("vendor", index);
    const supplied = business.families[Math.floor(index / VENDORS_PER_FAMILY)]?.vendor_trade;
    const group = supplied ? 0 : random.int(0, groups.length - 1);
    const trade = word(supplied ?? random.pick(nth(groups, group).trades));
    return { random, group, trade, name: nameFirm(random, trade) };
  });
  const trades = new Set(business.families.map(({ vendor_trade }) => vendor_trade?.name));
  const suppliers = Math.min(count, Math.max(business.families.length, 1) * VENDORS_PER_FAMILY);
  const all = Array.from({ length: count }, (_, index) => {
    const code = String(FIRST_CODE + index);
    const details = once((): Row => {
      const { random, group, trade, name } = draft(index);
      const firm = firmDetails(country, random, name.english, random.pick(country.towns));
      const usual = usualDetails(setting, random, index, count);
      const isSource = index < suppliers || (index < SOURCES_AMONG && trades.has(trade.name));
      const isDormant = !isSource && index < count * 0.95 && random.chance(dormant_percent / 100);
      return {
        ...firm,
        ...usual,
        SUPNAME: code,
        SUPDES: name.name,
        ESUPDES: name.english,
        BUSINESSTYPE: trade.name.replace("%", "").trim(),
        SUPTYPECODE: groupCode(group),
        SUPTYPEDES: nth(groups, group).name.name,
        STATDES: isDormant ? country.status.inactive : country.status.active,
      };
    });
    return newParty(index + 1, code, { details, contacts: () => inventedContacts(country, details()) });
  });
  const others = all.slice(suppliers, SOURCES_AMONG);
  return {
    all,
    suppliers,
    secondSources: ({ id }) =>
      id > suppliers ? [] : others.filter((other) => draft(other.id - 1).trade.name === draft(id - 1).trade.name),
  };
}

/** The business's vendors, with any that only its parts name, and each of those by the name that the parts use. */
export function makeVendors(
  setting: Setting,
  parts: readonly CataloguePart[],
): Vendors & { named: Map<string, Party> } {
  const { vendors: listed } = setting.business;
  const own = listed && listedVendors(setting, listed, []);
  const vendors: Vendors = own
    ? { all: own, suppliers: Math.min(own.length, 300), secondSources: () => [] }
    : inventedVendors(setting);
  const { all } = vendors;
  const named = new Map(listed?.map(({ name }, index) => [name, nth(all, index)]));
  for (const vendor of all) named.set(vendor.code, vendor);
  const strangers = [...new Set(parts.flatMap(({ vendor }) => (vendor && !named.has(vendor) ? vendor : [])))];
  const leftovers = listed ? [] : (setting.leftovers?.vendors ?? []);
  const added = listedVendors(setting, [...strangers.map((name) => ({ name })), ...leftovers], all);
  for (const [index, name] of strangers.entries()) named.set(name, nth(added, index));
  return { ...vendors, all: all.concat(added), named };
}
