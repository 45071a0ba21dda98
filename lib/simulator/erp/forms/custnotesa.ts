import type { BookEntry } from "../books";
import { defineForm, plain } from "../form";
import { textForm } from "./shared";

export const CUSTNOTESA = defineForm<BookEntry>({
  name: "CUSTNOTESA",
  key: "CUSTNOTE",
  columns: `SUBJECT:52* USERLOGIN:20 CURDATE:date STIME:5 CUSTNAME:16 CUSTDES:48! TILLDATE:date STATDES:12 CLOSED:1
      CLOSEDATE:date PRIO:int CUSTNOTE:int# NAME:37 PHONENUM:20 CELLPHONE:20 EMAIL:48 AGENTCODE:16
      AGENTNAME:32! REMARK:32`,
  list: ({ tables }) => plain(tables.CUSTNOTESA?.() ?? []),
  subforms: [textForm<BookEntry>("CUSTNOTESTEXT", ({ given }) => given && [String(given.TEXT)])],
  rules: { defaults: ({ books }) => ({ STATDES: books.country.status.toDo }) },
});
