import type { BookEntry } from "../books";
import { defineForm, plain } from "../form";

export const PHONEBOOK = defineForm<BookEntry>({
  name: "PHONEBOOK",
  key: "FIRMA NAMEA",
  columns: `PHONE:int# NAME:37* FIRSTNAME:16 LASTNAME:20 PHONENUM:20 CELLPHONE:20 EMAIL:48 FIRM:48 POSITIONDES:32
      CUSTNAME:16 CUSTDES:48! AGENTCODE:16 AGENTNAME:32! MAINPHONE:1 STATDES:20 FIRMA:48 NAMEA:37`,
  list: ({ customers }) =>
    customers.flatMap((customer) => {
      const { CUSTNAME = null, CUSTDES = null, AGENTCODE = null, AGENTNAME = null } = customer.details();
      const firm = { CUSTNAME, CUSTDES, AGENTCODE, AGENTNAME, FIRMA: CUSTDES };
      return plain(customer.contacts().map((contact) => ({ ...contact, ...firm, NAMEA: contact.NAME ?? null })));
    }),
  rules: {
    defaults: ({ books, sent }) => ({
      STATDES: books.country.status.active,
      NAMEA: sent.NAME ?? null,
      FIRMA: sent.FIRM ?? sent.CUSTNAME ?? null,
    }),
  },
});
