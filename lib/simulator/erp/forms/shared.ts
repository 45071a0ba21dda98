import type { Row } from "@/lib/core/catalog/address";
import type { Balance, BookEntry, Books, Document, Part, Party } from "../books";
import { type Day, isoDate, optionalDate } from "../days";
import { cardValue, PART_SHOWN } from "../document-cells";
import { type Cells, copier, defineForm, plain, readOnly, type SubformSpec } from "../form";
import { onHand } from "../stock";
import { roundQuantity } from "../totals";

// The subforms that hang under several forms.

const STYLE = "<style> p,div,li {margin:0cm;font-size:10.0pt;font-family:'Arial';}</style>";

function paragraph(text: string, { country }: Books): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<p dir=${country.language === "he" ? "rtl" : "ltr"}>${escaped}</p>`;
}

export function textForm<Parent>(
  name: string,
  paragraphs: (parent: Parent, books: Books) => readonly string[] | undefined,
): SubformSpec<Parent> {
  return defineForm<BookEntry, Parent>({
    name,
    key: "",
    columns: "TEXT:text APPEND:text SIGNATURE:text",
    list(books, parent) {
      const texts = paragraphs(parent, books);
      return texts ? plain([{ TEXT: STYLE + texts.map((text) => paragraph(text, books)).join("") }]) : [];
    },
  });
}

export interface Attachment {
  title: string;
  day: Day;
  lines: string[];
}

export function attachmentsForm<Parent>(
  name: string,
  attachment: (parent: Parent, books: Books) => Attachment | undefined = () => undefined,
): SubformSpec<Parent> {
  return defineForm<BookEntry, Parent>({
    name,
    key: "EXTFILENUM",
    columns: `EXTFILEDES:32 EXTFILENUM:int! EXTFILENAME:text SUFFIX:5 CURDATE:date NOSEND:1 FILESIZE:int! USERLOGIN:20!
      UDATE:time!`,
    list(books, parent) {
      const { title, day, lines } = attachment(parent, books) ?? {};
      if (!title || !day || !lines) return [];
      const file = Buffer.from(lines.join("\r\n"));
      return plain([
        {
          EXTFILENUM: 1,
          EXTFILEDES: title,
          EXTFILENAME: `data:text/plain;base64,${file.toString("base64")}`,
          SUFFIX: ".txt",
          FILESIZE: file.length,
          CURDATE: isoDate(day),
          UDATE: `${isoDate(day)}T08:30:00`,
          USERLOGIN: books.country.staff.sales[0] ?? null,
        },
      ]);
    },
  });
}

export const EXTFILES = attachmentsForm<Document>("EXTFILES");

const fromAddress = copier("CUSTDES PHONENUM=PHONE FAX ADDRESS ADDRESS2 STATE ZIP COUNTRYNAME");
const fromContact = copier("NAME CELLPHONE EMAIL");

export const SHIPTO2 = defineForm<BookEntry, Document>({
  name: "SHIPTO2",
  key: "",
  columns: `CUSTDES:48 NAME:37 PHONENUM:20 FAX:20 EMAIL:48 CELLPHONE:20 ADDRESS:80 ADDRESS2:80 STATE:40 ZIP:10
      COUNTRYNAME:18`,
  list: (_, { party, partyDetails }) =>
    plain([{ ...fromAddress(partyDetails), ...fromContact(party?.contacts()[0] ?? {}) }]),
});

export function contactsForm(name: string, columns: string, firm: string): SubformSpec<Party> {
  return defineForm<BookEntry, Party>({
    name,
    key: "NAME FIRM",
    columns,
    list: (_, party) => plain(party.contacts()),
    rules: {
      defaults: ({ books, parent }): Row => ({
        STATDES: books.country.status.active,
        FIRM: cardValue(parent, firm) ?? null,
      }),
    },
  });
}

export const BALANCE_CELLS: Cells<Balance> = {
  ...PART_SHOWN,
  PARTNAME: ({ part }) => part.code,
  PART: ({ part }) => part.id,
  WARHSNAME: ({ warehouse }) => warehouse.code,
  WARHS: ({ warehouse }) => warehouse.id,
  LOCNAME: () => "0",
  TBALANCE: ({ quantity }) => quantity,
  BALANCE: ({ quantity }) => quantity,
  LASTDATE: ({ lastDay }) => isoDate(lastDay),
  SERIALNAME: ({ lot }) => lot?.name,
  SERIAL: ({ lot }) => lot?.id ?? 0,
  EXPIRYDATE: ({ lot }) => optionalDate(lot?.expiryDay),
  CUST: () => -1,
  ACT: () => 0,
};

export function partBalanceForm<Parent>(part: (parent: Parent) => Part): SubformSpec<Parent> {
  return defineForm<Balance, Parent>({
    name: "PARTBALANCE",
    key: "ACT CUST SERIAL WARHS",
    columns: readOnly(`WARHSNAME:4 LOCNAME:14 TBALANCE:16.3 TUNITNAME:3 SERIALNAME:22 EXPIRYDATE:date BALANCE:17.3
      UNITNAME:3 LASTDATE:date ACT:int CUST:int SERIAL:int WARHS:int`),
    list: (_, parent) => part(parent).balances.toSorted((a, b) => a.warehouse.id - b.warehouse.id),
    isLive: true,
    kept: BALANCE_CELLS,
  });
}

export function countersForm<Parent>(part: (parent: Parent) => Part): SubformSpec<Parent> {
  return defineForm<Part, Parent>({
    name: "LOGCOUNTERS",
    key: "DUMMY",
    columns: readOnly("BALANCE:17.3 PORDERS:17.3 ORDERS:17.3 DIFF:17.3 SELLBALANCE:17.3 UNITNAME4:3 DUMMY:int"),
    list: (_, parent) => [part(parent)],
    isLive: true,
    kept: {
      BALANCE: (each) => onHand(each),
      PORDERS: ({ incoming }) => incoming,
      ORDERS: ({ committed }) => committed,
      DIFF: (each) => roundQuantity(onHand(each) + each.incoming - each.committed),
      SELLBALANCE: ({ balances }) =>
        roundQuantity(
          balances.reduce((sum, { warehouse, quantity }) => sum + (cardValue(warehouse, "SELLFLAG") ? quantity : 0), 0),
        ),
      UNITNAME4: (each) => cardValue(each, "UNITNAME"),
      DUMMY: () => 0,
    },
  });
}
