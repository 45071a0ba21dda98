import { newParty, type Party } from "../books";
import { cardRules, newCardValues, nextCode } from "../card-rules";
import { defineForm } from "../form";
import { TAX_FREE, TAXABLE } from "../prices";
import { contactsForm, textForm } from "./shared";

export const SUPPLIERS = defineForm<Party>({
  name: "SUPPLIERS",
  key: "SUPNAME",
  columns: `SUPNAME:16 SUPDES:48* ESUPDES:48 OWNERLOGIN:20 STATDES:12 CREATEDDATE:date PHONE:20 FAX:20 EMAIL:48
      ADDRESS:80 ADDRESS2:80 ADDRESS3:80 STATE:40 STATEA:40 ZIP:10 COUNTRYNAME:18 BRANCHNAME:6 BRANCHDES:32!
      BUSINESSTYPE:32 STCODE:2 STDES:20! HOSTNAME:48 SECONDLANGTEXT:1 CONFIDENTIAL:1 SUPTYPECODE:3
      SUPTYPEDES:32! PAYCODE:3 PAYDES:24! ESTABLISHED:4 EMPNUM:int EXTFILEFLAG:1! REQDATEDAYS:int CODE:3
      COMPNUM:16 VATNUM:16 SUP:int#`,
  list: ({ vendors }) => vendors,
  isLive: true,
  kept: { SUPNAME: ({ code }) => code, SUP: ({ id }) => id },
  details: (vendor) => vendor.details(),
  subforms: [
    contactsForm(
      "SUPPERSONNEL",
      `NAME:37* FIRSTNAME:16 LASTNAME:20 STATDES:20 PHONENUM:20 CELLPHONE:20 EMAIL:48 POSITIONDES:32 MAINPHONE:1
        PHONE:int# FIRM:48`,
      "SUPDES",
    ),
    textForm<Party>("SUPPLIERSTEXT", ({ isInUse }, { country }) => (isInUse ? [country.notes.freeFreight] : undefined)),
  ],
  rules: cardRules({
    list: "vendors",
    code: "SUPNAME",
    make: (id, code, details) => newParty(id, code, { details }),
    defaults: (write) => ({
      ...newCardValues(write),
      SUPNAME: nextCode(write.books.vendors),
      TAXCODE: write.books.country.taxesPurchases ? TAXABLE : TAX_FREE,
    }),
  }),
});
