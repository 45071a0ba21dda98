import type { Row } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import { type Random, seeded } from "../../random";
import { BRANDS, FIRST_NAMES, STREETS, SURNAMES, TOWNS } from "../words/names";
import { flag } from "./draft";
import { ISRAEL, STATUS } from "./lookups";

const POSITIONS = ["מנהל/ת רכש", "הנהלת חשבונות", "בעלים", "מנהל/ת מחסן", "מנהל/ת פרויקטים"];

function tradeName(random: Random, trade: Localized): Localized {
  const family = random.pick(SURNAMES);
  const first = random.pick(FIRST_NAMES);
  const brand = random.pick(BRANDS);
  const [he, en] = random.pick([
    [`${brand.he} ${trade.he} בע"מ`, `${brand.en} ${trade.en}`],
    [`${family.he} ${trade.he} בע"מ`, `${family.en} ${trade.en}`],
    [`${first.he[0]}. ${family.he} ${trade.he}`, `${first.en[0]}. ${family.en} ${trade.en}`],
    [`אחים ${family.he} ${trade.he} בע"מ`, `${family.en} Bros. ${trade.en}`],
    [`${family.he} ובניו ${trade.he}`, `${family.en} & Sons ${trade.en}`],
    [`${first.he} ${family.he} - ${trade.he}`, `${first.en} ${family.en} ${trade.en}`],
  ] as const);
  return { he, en };
}

/** Names firms, never two alike. */
export function firmNamer(): (random: Random, trade: Localized) => Localized {
  const taken = new Set<string>();
  return (random, trade) => {
    let name = tradeName(random, trade);
    while (taken.has(name.he)) name = tradeName(random, trade);
    taken.add(name.he);
    return name;
  };
}

function phone(random: Random, dial: string): string {
  return `${dial}-555${random.int(1000, 9999)}`;
}

/** The columns that customers and vendors share. */
export function firmDetails(random: Random, name: Localized, town = random.pick(TOWNS)): Row {
  const domain = `${name.en.toLowerCase().replace(/\W+/g, "-").slice(0, 28).replace(/-$/, "")}.example`;
  const number = String(random.int(519_000_000, 519_999_999));
  return {
    STATDES: STATUS.active,
    PHONE: phone(random, town.dial),
    FAX: random.chance(0.3) ? phone(random, town.dial) : null,
    EMAIL: `${random.pick(["office", "info", "orders"])}@${domain}`,
    HOSTNAME: random.chance(0.4) ? `www.${domain}` : null,
    ADDRESS: `${random.pick(STREETS)} ${random.int(1, 90)}`,
    ADDRESS2: random.chance(0.2) ? "אזור התעשיה" : null,
    STATE: town.name,
    STATEA: town.name,
    ZIP: town.zip + random.int(10_000, 99_999),
    COUNTRYNAME: ISRAEL,
    WTAXNUM: number,
    COMPNUM: number,
    VATNUM: number,
    ESTABLISHED: String(random.int(1975, 2012)),
    EMPNUM: random.int(2, 60),
  };
}

/** The people at a customer or a vendor, its main contact first. */
export function contactsOf(firm: Row): Row[] {
  const id = Number(firm.CUST ?? 0) * 10 + Number(firm.SUP ?? 0) * 100_000;
  const random = seeded("contacts", id);
  const firsts = new Set(Array.from({ length: random.int(1, 3) }, () => random.pick(FIRST_NAMES)));
  return [...firsts].map((first, index) => {
    const last = random.pick(SURNAMES);
    return {
      PHONE: id + index,
      NAME: `${first.he} ${last.he}`,
      FIRSTNAME: first.he,
      LASTNAME: last.he,
      FIRM: firm.CUSTDES ?? firm.SUPDES ?? null,
      STATDES: STATUS.active,
      POSITIONDES: index === 0 && firm.SUP ? "מנהל/ת מכירות" : random.pick(POSITIONS),
      PHONENUM: firm.PHONE ?? null,
      CELLPHONE: phone(random, random.pick(["050", "052", "053", "054"])),
      EMAIL: firm.EMAIL ? String(firm.EMAIL).replace(/^\w+/, first.en.toLowerCase()) : null,
      MAINPHONE: flag(index === 0),
      ORDFLAG: flag(index === 0),
      CIVFLAG: flag(index === firsts.size - 1),
    };
  });
}
