import type { Row } from "@/lib/core/catalog/address";
import type { Town } from "@/lib/simulator/erp/country";
import { nth, type Random, seeded } from "@/lib/simulator/erp/random";
import { codeGiver } from "../business/catalogue";
import type { Business, ListedFirm } from "../business/schema";
import { newParty, once, type Part, type Party, type SpecialPrice } from "../erp/books";
import { type Day, isoDate } from "../erp/days";
import { flag } from "../erp/form";
import { PRICE_LIST, TAX_FREE, TAXABLE } from "../erp/prices";
import { money } from "../erp/totals";
import { firmDetails, firmNamer, inOrder, inventedContacts, listedContacts, listedDetails, word } from "./firms";
import { branchCode, groupCode, openingDay, type Setting } from "./setting";

type Named = Business["invented_customers"]["named"][number];

/** The first customers are the big ones, and the regulars follow. */
const MOST_BIG = 10;
export const MOST_REGULARS = 150;
const FIRST_CODE = 10_001;

/** Which rows have a part in the stories. A short list leaves some out. */
export interface CustomerRoles {
  count: number;
  big: number;
  featured: number;
  debtor?: number;
  quiet?: number;
}

export function customerRoles({ customers, invented_customers: invented }: Business): CustomerRoles {
  const count = customers?.length ?? invented.count;
  const claims = new Map(
    customers
      ? customers.map(({ story }, index) => [story, index])
      : invented.named.map(({ story, row }) => [story, row - 1]),
  );
  claims.delete(undefined);
  const taken = new Set(claims.values());
  function role(story: ListedFirm["story"], choices: number[]): number | undefined {
    const claimed = claims.get(story) ?? count;
    const index = claimed < count ? claimed : choices.find((choice) => choice < count && !taken.has(choice));
    if (index !== undefined) taken.add(index);
    return index;
  }
  const big = Math.min(MOST_BIG, Math.max(Math.ceil(count / 4), 3), count - 1);
  const featured = role("customer", [big, 0, 1, 2]) ?? 0;
  return { count, big, featured, debtor: role("debtor", [1, 0, 2, 3]), quiet: role("quiet_customer", [2, 0, 1, 3]) };
}

export function isBig({ big, debtor, quiet }: CustomerRoles, index: number): boolean {
  return index < big || index === debtor || index === quiet;
}

export function customerOpeningDay(setting: Setting, roles: CustomerRoles, index: number): Day {
  const isRegular =
    index < Math.min(MOST_REGULARS, roles.count * 0.6) || index === roles.featured || isBig(roles, index);
  return openingDay(setting, index, roles.count, isRegular);
}

/** The first few customers have a price of their own for a handful of the dearer parts. */
function specialPrices(id: number, parts: readonly Part[]): SpecialPrice[] {
  if (id > 25) return [];
  return parts
    .slice(0, 200)
    .filter(({ id: partId, price, cost }) => (id + partId) % 17 === 0 && price >= 40 && price * 0.86 > cost)
    .map((part) => ({ part, price: money(part.price * 0.92) }));
}

function creditLimit({ country }: Setting, roles: CustomerRoles, random: Random, index: number): number {
  const isLarge = isBig(roles, index) || index === roles.featured;
  return country.creditStep * (isLarge ? random.int(6, 16) * 10 : random.int(2, 16));
}

/** How the company deals with a customer. */
function terms(setting: Setting, roles: CustomerRoles, random: Random, index: number, town: Town, credit: number): Row {
  const { country, business } = setting;
  const isLarge = isBig(roles, index) || index === roles.featured;
  const site = Math.max(
    business.sites.findIndex((each) => country.towns.find(({ name }) => name === each.town)?.zone === town.zone),
    0,
  );
  const { ZONECODE = null, ZONEDES = null } = nth(country.zones, town.zone);
  const { AGENTCODE = null, AGENTNAME = null, COMMISSION = null } = nth(country.salesReps, town.zone);
  const { STCODE = null, STDES = null } = nth(country.shipTypes, random.pick([0, 0, 0, 1, 2]));
  const { PAYCODE = null, PAYDES = null } = nth(country.paymentTerms, isLarge ? 4 : random.int(0, 4));
  const opened = isoDate(customerOpeningDay(setting, roles, index));
  return {
    CUST: index + 1,
    ZONECODE,
    ZONEDES,
    AGENTCODE,
    AGENTNAME,
    COMMISSION,
    STCODE,
    STDES,
    PAYCODE,
    PAYDES,
    BRANCHNAME: branchCode(site),
    BRANCHDES: nth(business.sites, site).name.name,
    TAXCODE: TAXABLE,
    TAXDES: country.taxes[0]?.TAXDES ?? null,
    PLNAME: isBig(roles, index) ? PRICE_LIST.wholesale : PRICE_LIST.base,
    STATDES: country.status.active,
    OWNERLOGIN: random.pick(country.staff.sales),
    CREATEDDATE: opened,
    STATUSDATE: opened,
    MAX_CREDIT: credit,
    MAX_OBLIGO: credit * 1.5,
    OBCODE: country.currency,
    CODE: country.currency,
    EDOCUMENTS: flag(random.chance(0.8)),
    EXTFILEFLAG: flag(isLarge),
  };
}

function taxFree({ country }: Setting): Row {
  return { TAXCODE: TAX_FREE, TAXDES: country.taxes[1]?.TAXDES ?? null };
}

function abroadDetails(setting: Setting, { row, town, abroad }: Named): Row {
  const { country, business } = setting;
  const { STCODE = null, STDES = null } = country.shipTypes.at(-1) ?? {};
  const blanks = ["FAX", "ADDRESS2", "ZIP", "ZONECODE", "ZONEDES", "VATNUM", "WTAXNUM", "BUSINESSTYPE"];
  return {
    ...Object.fromEntries(blanks.map((column) => [column, null])),
    ...taxFree(setting),
    CTYPECODE: groupCode(business.invented_customers.groups.length),
    CTYPENAME: country.exportGroup.name,
    STCODE,
    STDES,
    STATE: town ?? null,
    STATEA: town ?? null,
    COUNTRYNAME: abroad?.country ?? null,
    PHONE: `${abroad?.dial}-555-0${row - 1}`,
    ADDRESS: `${row - 1} Harbour Road`,
    CODE: country.currencies[1]?.CODE ?? null,
    PLNAME: PRICE_LIST.export,
    SECONDLANGTEXT: "Y",
  };
}

function inventedDetails(setting: Setting, roles: CustomerRoles): (index: number) => Row {
  const { business, country, firstDay } = setting;
  const { groups, named } = business.invented_customers;
  const byIndex = new Map(named.map((each) => [each.row - 1, each]));
  const nameFirm = firmNamer(
    country,
    named.map(({ name }) => name.name),
  );
  const draft = inOrder((index) => {
    const random = seeded("customer", index);
    const given = byIndex.get(index);
    const group = given?.story ? 0 : random.int(0, groups.length - 1);
    const { trades } = nth(groups, group);
    const trade = word(
      given?.story
        ? (trades.find(({ name }) => given.name.name.includes(name)) ?? nth(trades, 0))
        : random.pick(trades),
    );
    const isNamed = given && !given.abroad;
    return { random, group, trade, name: isNamed ? word(given.name) : nameFirm(random, trade) };
  });
  return (index) => {
    const { random, group: drawn, trade, name: drafted } = draft(index);
    const given = byIndex.get(index);
    const group = given?.group ? groups.findIndex(({ name }) => name.name === given.group) : drawn;
    const name = given ? word(given.name) : drafted;
    const town = country.towns.find((each) => each.name === given?.town) ?? random.pick(country.towns);
    const isInactive =
      index > MOST_REGULARS && !given && random.chance(0.04) && customerOpeningDay(setting, roles, index) < firstDay;
    const credit = creditLimit(setting, roles, random, index);
    const details = firmDetails(country, random, name.english, town);
    Object.assign(details, terms(setting, roles, random, index, town, credit), {
      CUSTNAME: String(FIRST_CODE + index),
      CUSTDES: name.name,
      ECUSTDES: name.english,
      BUSINESSTYPE: name.name.includes(trade.name) ? trade.name : null,
      CTYPECODE: groupCode(group),
      CTYPENAME: nth(groups, group).name.name,
      CUSTREMARK: random.chance(0.15) ? random.pick(country.lists.customerRemarks) : null,
    });
    if (nth(groups, group).tax_exempt) Object.assign(details, taxFree(setting));
    if (isInactive)
      Object.assign(details, { STATDES: country.status.inactive, INACTIVEFLAG: "Y", STATUSDATE: isoDate(firstDay) });
    return given?.abroad ? Object.assign(details, abroadDetails(setting, given)) : details;
  };
}

function listedCustomer(setting: Setting, roles: CustomerRoles, row: ListedFirm, index: number, code: string): Row {
  const { country } = setting;
  const random = seeded("customer", index);
  const town = country.towns.find(({ name }) => name === row.town);
  const credit = row.credit_limit ?? creditLimit(setting, roles, random, index);
  return {
    ...listedDetails(country, row),
    ...terms(setting, roles, random, index, town ?? random.pick(country.towns), credit),
    ...(!town && { ZONECODE: null, ZONEDES: null }),
    CUSTNAME: code,
    CUSTDES: row.name,
    ECUSTDES: row.english ?? null,
  };
}

/** The customers who buy, and after them any that are left over from tests. */
export function makeCustomers(setting: Setting, roles: CustomerRoles, parts: readonly Part[]): Party[] {
  const { business, country, leftovers, madeOn } = setting;
  const agreed = (index: number): Party["specialPrices"] => once(() => specialPrices(index + 1, parts));
  if (business.customers) {
    const nextCode = codeGiver(business.customers, "", FIRST_CODE);
    return business.customers.map((row, index) => {
      const code = row.code ?? nextCode();
      const details = once(() => listedCustomer(setting, roles, row, index, code));
      return newParty(index + 1, code, {
        details,
        contacts: () => listedContacts(country, details(), row),
        specialPrices: agreed(index),
      });
    });
  }
  const invent = inventedDetails(setting, roles);
  const customers = Array.from({ length: roles.count }, (_, index) => {
    const details = once(() => invent(index));
    const contacts = (): Row[] => inventedContacts(country, details());
    return newParty(index + 1, String(FIRST_CODE + index), { details, contacts, specialPrices: agreed(index) });
  });
  for (const [index, { code, name }] of (leftovers?.customers ?? []).entries()) {
    const CUST = customers.length + 1;
    const usual = { STATDES: country.status.active, CODE: country.currency, TAXCODE: TAXABLE, PLNAME: PRICE_LIST.base };
    const details = { ...usual, CUST, CUSTNAME: code, CUSTDES: name, CREATEDDATE: isoDate(madeOn - 420 + index * 56) };
    customers.push(newParty(CUST, code, { details: () => details }));
  }
  return customers;
}
