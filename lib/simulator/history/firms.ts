import type { Row } from "@/lib/core/catalog/address";
import type { Country, Town, Word } from "@/lib/simulator/erp/country";
import { type Random, seeded } from "@/lib/simulator/erp/random";
import type { ListedFirm, Translated } from "../business/schema";
import { flag } from "../erp/form";

export function word({ name, english = name }: Translated): Word {
  return { name, english };
}

const OWN_PATTERNS = ["{brand}", "{surname}", "{first} {surname}"];
const MOST_TRIES = 50;

function tradeName(country: Country, random: Random, trade: Word): Word {
  const surname = random.pick(country.surnames);
  const first = random.pick(country.firstNames);
  const brand = random.pick(country.brands);
  const own = trade.name.includes("%") ? random.pick(OWN_PATTERNS) : undefined;
  const pattern = own
    ? { name: trade.name.replace("%", own), english: trade.english.replace("%", own) }
    : random.pick(country.firmPatterns);
  const parts: Record<string, Word> = { surname, first, brand, trade };
  const fill = (side: keyof Word): string =>
    pattern[side].replace(/\{(\w+)\}/g, (_, part: string) => parts[part]?.[side] ?? first[side].charAt(0));
  return { name: fill("name"), english: fill("english") };
}

/** Names firms, never two alike, nor like one of `given`. */
export function firmNamer(country: Country, given: readonly string[] = []): (random: Random, trade: Word) => Word {
  const taken = new Set(given);
  return (random, trade) => {
    let name = tradeName(country, random, trade);
    for (let tries = 0; taken.has(name.name) && tries < MOST_TRIES; tries++) name = tradeName(country, random, trade);
    if (taken.has(name.name)) name = { name: `${name.name} ${taken.size}`, english: `${name.english} ${taken.size}` };
    taken.add(name.name);
    return name;
  };
}

/** Makes the item at an index when it is first asked for, and with it all those before it. */
export function inOrder<T>(make: (index: number) => T): (index: number) => T {
  const made: T[] = [];
  return (index) => {
    while (made.length <= index) made.push(make(made.length));
    return made[index] as T;
  };
}

function phone(country: Country, random: Random, dial: string): string {
  return country.phone(dial, random.int(1000, 9999));
}

/** The columns that customers and vendors share. */
export function firmDetails(country: Country, random: Random, english: string, town: Town): Row {
  const domain = `${english.toLowerCase().replace(/\W+/g, "-").slice(0, 28).replace(/^-|-$/g, "") || "firm"}.example`;
  const number = country.taxNumber(random.int(519_000_000, 519_999_999));
  return {
    PHONE: phone(country, random, town.dial),
    FAX: random.chance(0.3) ? phone(country, random, town.dial) : null,
    EMAIL: `${random.pick(["office", "info", "orders"])}@${domain}`,
    HOSTNAME: random.chance(0.4) ? `www.${domain}` : null,
    ADDRESS: country.address(random.pick(country.streets), random.int(1, 90)),
    ADDRESS2: random.chance(0.2) ? country.notes.secondAddressLine : null,
    STATE: town.name,
    STATEA: town.name,
    ZIP: country.zip(town, random.int(10_000, 99_999)),
    COUNTRYNAME: country.name,
    WTAXNUM: number,
    COMPNUM: number,
    VATNUM: number,
    ESTABLISHED: String(random.int(1975, 2012)),
    EMPNUM: random.int(2, 60),
  };
}

/** A real firm gets no invented address or number: the prospect would know it for wrong. */
export function listedDetails(country: Country, { town, address, phone, email, tax_number }: ListedFirm): Row {
  const number = tax_number ?? null;
  return {
    PHONE: phone ?? null,
    EMAIL: email ?? null,
    ADDRESS: address ?? null,
    STATE: town ?? null,
    STATEA: town ?? null,
    COUNTRYNAME: country.name,
    WTAXNUM: number,
    COMPNUM: number,
    VATNUM: number,
  };
}

function contactId({ CUST, SUP }: Row): number {
  return Number(CUST ?? 0) * 10 + Number(SUP ?? 0) * 100_000;
}

export function listedContacts(country: Country, firm: Row, { contact }: ListedFirm): Row[] {
  const { PHONE = null, EMAIL = null } = firm;
  const known = { PHONE: contactId(firm), FIRM: firm.CUSTDES ?? firm.SUPDES ?? null, PHONENUM: PHONE, EMAIL };
  return contact ? [{ ...known, NAME: contact, STATDES: country.status.active, MAINPHONE: "Y", ORDFLAG: "Y" }] : [];
}

/** The people at a customer or a vendor, its main contact first. */
export function inventedContacts(country: Country, firm: Row): Row[] {
  const id = contactId(firm);
  const random = seeded("contacts", id);
  const firsts = new Set(Array.from({ length: random.int(1, 3) }, () => random.pick(country.firstNames)));
  const side = firm.SECONDLANGTEXT ? "english" : "name";
  return [...firsts].map((first, index) => {
    const last = random.pick(country.surnames);
    return {
      PHONE: id + index,
      NAME: `${first[side]} ${last[side]}`,
      FIRSTNAME: first[side],
      LASTNAME: last[side],
      FIRM: firm.CUSTDES ?? firm.SUPDES ?? null,
      STATDES: country.status.active,
      POSITIONDES: index === 0 && firm.SUP ? country.notes.salesManager : random.pick(country.lists.positions),
      PHONENUM: firm.PHONE ?? null,
      CELLPHONE: phone(country, random, random.pick(country.mobileDials)),
      EMAIL: firm.EMAIL ? String(firm.EMAIL).replace(/^\w+/, first.english.toLowerCase()) : null,
      MAINPHONE: flag(index === 0),
      ORDFLAG: flag(index === 0),
      CIVFLAG: flag(index === firsts.size - 1),
    };
  });
}
