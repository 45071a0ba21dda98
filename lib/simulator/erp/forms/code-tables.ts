import type { Row } from "@/lib/core/catalog/address";
import type { BookEntry, Books } from "../books";
import { isoDate } from "../days";
import { defineForm, type FormSpec, plain } from "../form";
import { taxPercentFor } from "../prices";

// The small forms that only hold codes. They have no rules of their own.

function codeTable({ rows, ...form }: Omit<FormSpec, "list"> & { rows?(books: Books): readonly Row[] }): FormSpec {
  return { ...form, list: (books) => plain(rows?.(books) ?? books.tables[form.name]?.() ?? []) };
}

const TAXPERCENT = defineForm<BookEntry>({
  name: "TAXPERCENT",
  key: "FROMDATE TAXGROUP",
  columns: "TAXGROUPCODE:3 FROMDATE:date TAXPERCENT1:6.3 TAXGROUP:int",
  list: (books, { given }) =>
    plain([
      {
        TAXGROUP: 1,
        TAXGROUPCODE: "01",
        FROMDATE: isoDate(books.pricesSince),
        TAXPERCENT1: taxPercentFor(books, given?.TAXCODE),
      },
    ]),
});

export const CODE_TABLES: FormSpec[] = [
  codeTable({
    name: "CURRENCIES",
    key: "CODE",
    columns: "CODE:3 NAME:20 EXCH:13.6 EXCHQUANT:int EXCHDATE:date! ECODE:3 ENAME:20 CODEISO:3 CURRENCY:int#",
    rows: ({ country }) => country.currencies,
    shown: {
      ECODE: ({ given }) => given?.CODE,
      CODEISO: ({ given }) => given?.CODE,
      EXCHQUANT: () => 1,
      EXCHDATE: (_, { today }) => isoDate(today),
    },
  }),
  codeTable({
    name: "TAXES",
    key: "TAXCODE",
    columns: "TAXCODE:8 TAXDES:56 SALESFLAG:1 PURCHASEFLAG:1 INACTIVE:1 TAX:int#",
    rows: ({ country }) => country.taxes,
    subforms: [TAXPERCENT],
  }),
  codeTable({
    name: "PAY",
    key: "PAYCODE",
    columns: "PAYCODE:3 PAYDES:24 EPAYDES:24 NEXTMONTH:1 DAYS:int PAY:int#",
    rows: ({ country }) => country.paymentTerms,
  }),
  codeTable({
    name: "ORDSTATUS",
    key: "ORDSTATUSDES",
    columns: `ORDSTATUSDES:12 INITSTATFLAG:1 CHANGEFLAG:1 BOOLCLOSED:1 PAYED:1 CANCELFLAG:1 INACTIVE:1 ESTATDES:16
      ORDSTATUS:int#`,
    rows: ({ country }) => country.orderStatuses,
  }),
  codeTable({
    name: "CPROFTYPES",
    key: "TYPECODE",
    columns: "TYPECODE:3 TYPEDES:12 ETYPEDES:16 CPROFTYPE:int#",
    rows: ({ country }) => country.saleTypes,
  }),
  codeTable({
    name: "SHIPTYPES",
    key: "STCODE",
    columns: "STCODE:2 STDES:20 STEDES:20 SHIPTYPE:int#",
    rows: ({ country }) => country.shipTypes,
  }),
  codeTable({
    name: "ZONES",
    key: "ZONECODE",
    columns: "ZONECODE:2 ZONEDES:10 ZONE:int#",
    rows: ({ country }) => country.zones,
  }),
  codeTable({
    name: "USERS",
    key: "USERLOGIN",
    columns: "USERLOGIN:20 USERNAME:30 GROUPNAME:20 USER:int#",
    rows: ({ country }) => country.users,
  }),
  codeTable({
    name: "ACCOUNTS",
    key: "ACCNAME",
    columns: "ACCNAME:16 ACCDES:48 EACCDES:48 CODE:3 ACCOUNT:int#",
    rows: ({ country }) => country.accounts,
  }),
  codeTable({
    name: "AGENTS",
    key: "AGENTCODE",
    columns: `AGENTCODE:16 AGENTNAME:32 COMMISSION:6.2 PHONE:20 CELLPHONE:20 STATE:40 EAGENTNAME:32 EMAIL:48
      INACTIVE:1 AGENT:int#`,
  }),
  codeTable({
    name: "BRANCHES",
    key: "BRANCHNAME",
    columns: `BRANCHNAME:6 BRANCHDES:32 EBRANCHDES:32 ADDRESS:80 STATE:40 ZIP:10 PHONE:20 EMAIL:48 INACTIVE:1
      WARHSNAME:4 BRANCH:int#`,
  }),
  codeTable({
    name: "CTYPE",
    key: "CTYPECODE",
    columns: "CTYPECODE:2 CTYPENAME:32 ECTYPENAME:32 CTYPE:int#",
  }),
  codeTable({
    name: "SUPTYPES",
    key: "SUPTYPECODE",
    columns: "SUPTYPECODE:3 SUPTYPEDES:32 SUPTYPEEDES:32 SUPTYPE:int#",
  }),
  codeTable({
    name: "COUNTRIES",
    key: "COUNTRYNAME",
    columns: "COUNTRYNAME:18 COUNTRYCODE:2 COUNTRY:int#",
  }),
  codeTable({
    name: "UNIT",
    key: "UNITNAME",
    columns: "UNITNAME:3 UNITDES:16 EUNITNAME:3 UNIT:int#",
  }),
];
