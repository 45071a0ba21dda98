import type { Row } from "@/lib/core/catalog/address";
import { nth, seeded } from "../../random";
import type { Calendar } from "../calendar";
import { bilingual } from "../words/names";
import { type Draft, plain, remarks } from "./draft";
import { contactsOf, firmDetails, firmNamer } from "./firms";
import { PAY, SHEKEL, STATUS, SUPTYPES } from "./lookups";
import type { World } from "./world";

const COUNT = 2345;
/** The first vendors supply the catalogue: this many for each part family, in the families' order. */
export const VENDORS_PER_FAMILY = 2;

const MAKERS = bilingual(`כלי יד/Hand Tools, תעשיות פלסטיק/Plastics, אביזרי צנרת/Fittings, מגופים/Valves,
  מכונות וכלים/Machinery, ברגים/Fasteners, כימיקלים/Chemicals, מיגון ובטיחות/Safety, אלקטרוניקה/Electronics`);

/** The trades of each vendor group. */
const TRADES = [
  MAKERS,
  bilingual("יבוא ושיווק/Imports, סחר/Trading, סוכנויות/Agencies, אריזות/Packaging"),
  bilingual("הובלות/Haulage, שרותי מחשוב/IT Services, מלגזות/Forklifts, דפוס/Printing, אחזקה/Maintenance"),
];

const LEFTOVERS: Row[] = [
  { SUPNAME: "V*TEST", SUPDES: "ספק לבדיקת ממשק" },
  { SUPNAME: "IMP/2019#1", SUPDES: "הסבה - לא לשימוש" },
];

export function makeVendors(day: Calendar): Row[] {
  const nameFirm = firmNamer();
  const vendors = Array.from({ length: COUNT }, (_, index): Row => {
    const random = seeded("vendor", index);
    const maker = MAKERS[Math.floor(index / VENDORS_PER_FAMILY)];
    const group = maker ? 0 : random.int(0, TRADES.length - 1);
    const trade = maker ?? random.pick(nth(TRADES, group));
    const name = nameFirm(random, trade);
    return Object.assign(firmDetails(random, name), nth(SUPTYPES, group), nth(PAY, random.int(1, 4)), {
      SUP: index + 1,
      SUPNAME: String(200_001 + index),
      SUPDES: name.he,
      ESUPDES: name.en,
      BUSINESSTYPE: trade.he,
      STATDES: !maker && random.chance(0.08) ? STATUS.inactive : STATUS.active,
      OWNERLOGIN: "meir",
      CREATEDDATE: day(3300 - Math.floor(index * 1.4)),
      REQDATEDAYS: random.pick([3, 7, 14, 21]),
      CODE: SHEKEL,
    });
  });
  const leftovers = LEFTOVERS.map((row, index) => ({
    ...row,
    SUP: COUNT + index + 1,
    STATDES: STATUS.active,
    CREATEDDATE: day(15),
    CODE: SHEKEL,
  }));
  return [...vendors, ...leftovers];
}

export function vendorRows({ vendors }: World): Draft[] {
  return vendors.map((vendor, index) => ({
    values: vendor,
    subforms: () => ({
      SUPPERSONNEL: plain(contactsOf(vendor)),
      SUPPLIERSTEXT: index < MAKERS.length * VENDORS_PER_FAMILY ? remarks('הובלה חינם בהזמנה מעל 5,000 ש"ח.') : [],
    }),
  }));
}
