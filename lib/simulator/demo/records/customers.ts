import type { Row } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import { nth, seeded } from "../../random";
import { copier, fromCustomer, fromPart } from "../autofill";
import type { Calendar } from "../calendar";
import { TAX_FREE } from "../totals";
import { bilingual, TOWNS } from "../words/names";
import { attachment, type Draft, flag, plain, remarks } from "./draft";
import { contactsOf, firmDetails, firmNamer } from "./firms";
import {
  AGENTS,
  BRANCHES,
  CTYPE,
  DOLLAR,
  PAY,
  PRICELIST,
  SALES_CLERKS,
  SHEKEL,
  SHIPTYPES,
  STATUS,
  TAXES,
  ZONES,
} from "./lookups";
import { specialPrice } from "./prices";
import type { World } from "./world";

const COUNT = 2286;
/** The first customers are the big ones. */
export const BIG_CUSTOMERS = 10;
export const GALIL_TOOLS = 22;

/** The trades of each customer group. */
const TRADES = [
  bilingual("חומרי בניין/Building Supplies, כלי עבודה/Tools, אספקה טכנית/Technical Supply, סניטציה/Sanitary Ware"),
  bilingual("אינסטלציה/Plumbing, תשתיות/Infrastructure, הנדסה ובניה/Construction, שיפוצים/Renovations"),
  bilingual("גינון ופיתוח/Landscaping, מערכות השקיה/Irrigation, משתלות/Nurseries"),
];

const NAMED = new Map<number, Localized>([
  [GALIL_TOOLS, { he: 'גליל כלי עבודה בע"מ', en: "Galil Tools" }],
  [2099, { he: 'חברת דוגמה בע"מ', en: "Example Company" }],
]);

const ABROAD = new Map([
  [40, { name: "Paphos Garden Systems", town: "Paphos", country: "קפריסין", dial: "+357" }],
  [85, { name: "Aegean Irrigation", town: "Volos", country: "יוון", dial: "+30" }],
  [130, { name: "Kartli Agro Supply", town: "Gori", country: "גאורגיה", dial: "+995" }],
]);

const LEFTOVERS: Row[] = [
  { CUSTNAME: "T#098", CUSTDES: "בדיקת ממשק - לא למחוק" },
  { CUSTNAME: "O'NEIL", CUSTDES: "O'Neil API test" },
  { CUSTNAME: "WEB/001", CUSTDES: "לקוח מזדמן - אתר ישן" },
  { CUSTNAME: "ZZTEST*1", CUSTDES: "test test" },
];

const REMARKS = ["אספקה עד 14:00 בלבד", "לתאם טלפונית לפני הגעה", "נדרש מס' הזמנת רכש בחשבונית", "אין מלגזה במקום"];

const ofBranch = copier("BRANCHNAME BRANCHDES");
const ofAgent = copier("AGENTCODE AGENTNAME COMMISSION");

function abroad(index: number): Row {
  const firm = ABROAD.get(index);
  if (!firm) return {};
  return {
    ...firmDetails(seeded("abroad", index), { he: firm.name, en: firm.name }),
    ...nth(CTYPE, 3),
    ...nth(SHIPTYPES, 3),
    ...TAXES.find((tax) => tax.TAXCODE === TAX_FREE),
    CUSTDES: firm.name,
    ECUSTDES: firm.name,
    STATE: firm.town,
    STATEA: firm.town,
    COUNTRYNAME: firm.country,
    PHONE: `${firm.dial}-555-0${index}`,
    ADDRESS: `${index} Harbour Road`,
    CODE: DOLLAR,
    SECONDLANGTEXT: "Y",
    FAX: null,
    ADDRESS2: null,
    ZIP: null,
    ZONECODE: null,
    ZONEDES: null,
    VATNUM: null,
    WTAXNUM: null,
  };
}

export function makeCustomers(day: Calendar): Row[] {
  const nameFirm = firmNamer();
  const customers = Array.from({ length: COUNT }, (_, index): Row => {
    const random = seeded("customer", index);
    const isGalil = index === GALIL_TOOLS;
    const group = isGalil ? 0 : random.int(0, TRADES.length - 1);
    const trade = isGalil ? nth(nth(TRADES, 0), 1) : random.pick(nth(TRADES, group));
    const name = NAMED.get(index) ?? nameFirm(random, trade);
    const town = isGalil ? TOWNS.find((each) => each.name === "כרמיאל") : random.pick(TOWNS);
    const zone = Number(town?.zone) - 1;
    const isInactive = index > 150 && !NAMED.has(index) && random.chance(0.04);
    const credit = index < BIG_CUSTOMERS || isGalil ? random.int(6, 16) * 50_000 : random.int(2, 16) * 5000;
    const opened = day(3300 - Math.floor(index * 1.25));
    return Object.assign(
      firmDetails(random, name, town),
      nth(CTYPE, group),
      nth(ZONES, zone),
      ofAgent(nth(AGENTS, zone)),
      ofBranch(nth(BRANCHES, nth([0, 0, 1, 0, 2], zone))),
      nth(SHIPTYPES, random.pick([0, 0, 0, 1, 2])),
      nth(PAY, credit > 100_000 ? 4 : random.int(0, 4)),
      nth(TAXES, 0),
      {
        CUST: index + 1,
        CUSTNAME: String(10_001 + index),
        CUSTDES: name.he,
        ECUSTDES: name.en,
        BUSINESSTYPE: trade.he,
        STATDES: isInactive ? STATUS.inactive : STATUS.active,
        INACTIVEFLAG: flag(isInactive),
        OWNERLOGIN: random.pick(SALES_CLERKS),
        CREATEDDATE: opened,
        STATUSDATE: isInactive ? day(random.int(20, 400)) : opened,
        MAX_CREDIT: credit,
        MAX_OBLIGO: credit * 1.5,
        OBCODE: SHEKEL,
        CODE: SHEKEL,
        EDOCUMENTS: flag(random.chance(0.8)),
        EXTFILEFLAG: flag(credit > 100_000),
        CUSTREMARK: random.chance(0.15) ? random.pick(REMARKS) : null,
      },
      abroad(index),
    );
  });
  const leftovers = LEFTOVERS.map((row, index) => ({
    ...row,
    ...nth(TAXES, 0),
    CUST: COUNT + index + 1,
    STATDES: STATUS.active,
    CREATEDDATE: day(300 - index * 40),
    CODE: SHEKEL,
  }));
  return [...customers, ...leftovers];
}

export function priceListOf(customer: Row): Row {
  if (customer.CODE === DOLLAR) return nth(PRICELIST, 2);
  return nth(PRICELIST, Number(customer.CUST) <= BIG_CUSTOMERS ? 1 : 0);
}

export function customerRows({ customers, parts, day, pricesSince }: World): Draft[] {
  return customers.map((customer) => ({
    values: customer,
    subforms: () => ({
      CUSTPERSONNEL: plain(contactsOf(customer)),
      CUSTPLIST: plain([{ ...priceListOf(customer), PLDATE: pricesSince }]),
      CUSTPARTPRICE: plain(
        parts.flatMap((part) => {
          const price = specialPrice(customer, part);
          const terms = { FROMDATE: pricesSince, EXPIRYDATE: day(-120), CODE: SHEKEL, USERLOGIN: "ronit" };
          return price ? [{ ...fromPart(part), ...terms, PRICE: price }] : [];
        }),
      ),
      CUSTOMERSTEXT: customer.CUSTREMARK ? remarks(`${customer.CUSTREMARK}.`) : [],
      CUSTEXTFILE: customer.EXTFILEFLAG
        ? attachment("תנאי סחר", day(200), [`תנאי סחר: ${customer.CUSTDES}`, `תשלום: ${customer.PAYDES}`])
        : [],
    }),
  }));
}

export function phonebookRows({ customers }: World): Draft[] {
  return plain(
    customers.flatMap((customer) =>
      contactsOf(customer).map((contact) => ({
        ...fromCustomer(customer),
        ...contact,
        CUSTDES: contact.FIRM ?? null,
        FIRMA: contact.FIRM ?? null,
        NAMEA: contact.NAME ?? null,
      })),
    ),
  );
}

const ofAddress = copier("CUSTDES PHONENUM=PHONE FAX ADDRESS ADDRESS2 STATE ZIP COUNTRYNAME");
const ofContact = copier("NAME CELLPHONE EMAIL");

export function shippingAddress(customer: Row): Draft[] {
  return plain([{ ...ofAddress(customer), ...ofContact(nth(contactsOf(customer), 0)) }]);
}
