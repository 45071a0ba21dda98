import { DOCUMENT_NOT_DELETABLE } from "@/lib/simulator/server/model/refusals";
import type { BookEntry } from "../books";
import { defineForm, plain } from "../form";
import { attachmentsForm, textForm } from "./shared";

export const SERVICE_CALL = "SC";

export const DOCUMENTS_Q = defineForm<BookEntry>({
  name: "DOCUMENTS_Q",
  key: "DOCNO TYPE",
  columns: `CUSTNAME:16* CDES:48 STARTDATE:time* DOCNO:16! SERNUM:20 CALLSTATUSCODE:12* STATUSDATE:date!
      ACTIVEFLAG:1! PARTNAME:22 PARTDES:59! REFERENCE:12 CALLTYPECODE:12 SUSERLOGIN:20! NAME:37 PHONENUM:20!
      AENDDATE:time PRIORITY:int TECHNICIANLOGIN:20* ZONECODE:2! ZONEDES:10! BRANCHNAME:6 BRANCHDES:32!
      DETAILS:24 TYPE:1`,
  isUsed: ({ families }) => families.some(({ isServiced }) => isServiced),
  list: ({ tables }) => plain(tables.DOCUMENTS_Q?.() ?? []),
  subforms: [
    textForm<BookEntry>("DOCTEXT_Q_2", ({ given }) => given && [String(given.TEXT)]),
    attachmentsForm("EXTFILES"),
  ],
  rules: {
    refuseDelete: () => DOCUMENT_NOT_DELETABLE,
    defaults: ({ books: { country, numbering }, day, now }) => ({
      DOCNO: numbering.peek(SERVICE_CALL, day),
      TYPE: "Q",
      STARTDATE: now,
      STATUSDATE: now.slice(0, 10),
      CALLSTATUSCODE: country.status.new,
      ACTIVEFLAG: "Y",
      TECHNICIANLOGIN: country.staff.service,
    }),
    create({ books, values }) {
      books.numbering.taken.add(String(values.DOCNO));
      return {};
    },
  },
});
