import { type BookEntry, findCard, newParty, type Party, type SpecialPrice } from "../books";
import { cardRules, newCardValues, nextCode } from "../card-rules";
import { isoDate } from "../days";
import { cardValue, PART_SHOWN } from "../document-cells";
import { copier, defineForm, plain, type RowWrite } from "../form";
import { PRICE_LIST } from "../prices";
import { refuseUnknown } from "../rules";
import { amount } from "../totals";
import { attachmentsForm, contactsForm, textForm } from "./shared";

const CUSTPLIST = defineForm<BookEntry, Party>({
  name: "CUSTPLIST",
  key: "PLIST",
  columns: "PLNAME:6 PLDES:16! PLDATE:date PLIST:int",
  list: ({ country, pricesSince }, customer) =>
    plain(
      country.priceLists
        .filter(({ PLNAME }) => PLNAME === customer.details().PLNAME)
        .map((list) => ({ ...list, PLDATE: isoDate(pricesSince) })),
    ),
});

const fromAddress = copier("ADDRESS ADDRESS2 STATE ZIP COUNTRYNAME PHONE");

const CUSTDESTS = defineForm<BookEntry, Party>({
  name: "CUSTDESTS",
  key: "CODE",
  columns: `CODE:4* CODEDES:32 MAINFLAG:1 INACTIVE:1 ADDRESS:80 ADDRESS2:80 STATE:40 ZIP:10 COUNTRYNAME:18 PHONE:20`,
  list(_, customer) {
    const site = fromAddress(customer.details());
    return site.ADDRESS ? plain([{ ...site, CODE: "1", CODEDES: site.STATE ?? null, MAINFLAG: "Y" }]) : [];
  },
});

function agreed({ books, values }: RowWrite<Party>): SpecialPrice | undefined {
  const part = findCard(books.parts, values.PARTNAME);
  return part && { part, price: amount(values.PRICE) };
}

const CUSTPARTPRICE = defineForm<SpecialPrice, Party>({
  name: "CUSTPARTPRICE",
  key: "FROMDATE PART",
  columns: `PARTNAME:22 PARTDES:59! UNITNAME:3 FROMDATE:date EXPIRYDATE:date PRICE:13.2 CODE:3 USERLOGIN:20!
      UDATE:time! PART:int`,
  list: (_, customer) => customer.specialPrices(),
  isLive: true,
  kept: { PARTNAME: ({ part }) => part.code, PART: ({ part }) => part.id, PRICE: ({ price }) => price },
  shown: {
    ...PART_SHOWN,
    FROMDATE: (_, { pricesSince }) => isoDate(pricesSince),
    CODE: (_, { country }) => country.currency,
    USERLOGIN: (_, { country }) => country.staff.sales[0],
  },
  rules: {
    check: (write) =>
      agreed(write) ? undefined : refuseUnknown("CUSTPARTPRICE", "PARTNAME", write.values.PARTNAME ?? "", "LOGPART"),
    create(write) {
      const special = agreed(write) as SpecialPrice;
      special.part.isInUse = true;
      write.parent.specialPrices().push(special);
      return special;
    },
    update: (write, special) => Object.assign(special, agreed(write)),
    remove: ({ parent }, special) => parent.specialPrices().splice(parent.specialPrices().indexOf(special), 1),
  },
});

export const CUSTOMERS = defineForm<Party>({
  name: "CUSTOMERS",
  key: "CUSTNAME",
  columns: `CUSTNAME:16 CUSTDES:48* CUSTDESLONG:80 ECUSTDES:48 STATDES:12 OWNERLOGIN:20 INACTIVEFLAG:1!
      CREATEDDATE:date STATUSDATE:date! PHONE:20 FAX:20 EMAIL:48 BUSINESSTYPE:32 MCUSTNAME:16 MCUSTDES:48!
      CTYPECODE:2 CTYPENAME:32! NSFLAG:1 STCODE:8 STDES:48! ZONECODE:2 ZONEDES:10! ADDRESS:80 ADDRESS2:80
      ADDRESS3:80 STATE:40 STATEA:40 ZIP:10 COUNTRYNAME:18 WTAXNUM:16 VATNUM:16 AGENTCODE:16 AGENTNAME:32!
      COMMISSION:6.2 ESTABLISHED:4 EMPNUM:int BRANCHNAME:6 BRANCHDES:32! PAYCODE:4 PAYDES:24! MAX_CREDIT:16.2
      MAX_OBLIGO:16.2 OBCODE:3 SECONDLANGTEXT:1 CONFIDENTIAL:1 HOSTNAME:48 SPEC1:32 SPEC2:32 EXTFILEFLAG:1!
      EDOCUMENTS:1 CODE:3 TAXCODE:8 TAXDES:56! CUSTREMARK:48 CUST:int#`,
  list: ({ customers }) => customers,
  isLive: true,
  kept: { CUSTNAME: ({ code }) => code, CUST: ({ id }) => id },
  details: (customer) => customer.details(),
  subforms: [
    contactsForm(
      "CUSTPERSONNEL",
      `NAME:37* FIRSTNAME:16 LASTNAME:20 STATDES:20 PHONENUM:20 CELLPHONE:20 POSITIONDES:32 EMAIL:48 MAINPHONE:1
        ORDFLAG:1 CIVFLAG:1 PHONE:int# FIRM:48`,
      "CUSTDES",
    ),
    CUSTPLIST,
    CUSTPARTPRICE,
    textForm<Party>("CUSTOMERSTEXT", (customer) => {
      const { CUSTREMARK } = customer.details();
      return CUSTREMARK ? [`${CUSTREMARK}.`] : undefined;
    }),
    attachmentsForm<Party>("CUSTEXTFILE", (customer, { country, pricesSince }) => {
      const lines = [cardValue(customer, "CUSTDES"), cardValue(customer, "PAYDES")].map(String);
      return customer.details().EXTFILEFLAG ? { title: country.notes.tradeTerms, day: pricesSince, lines } : undefined;
    }),
    CUSTDESTS,
  ],
  rules: cardRules({
    list: "customers",
    code: "CUSTNAME",
    make: (id, code, details) => newParty(id, code, { details }),
    defaults: (write) => ({
      ...newCardValues(write),
      CUSTNAME: nextCode(write.books.customers),
      PLNAME: PRICE_LIST.base,
    }),
  }),
});
