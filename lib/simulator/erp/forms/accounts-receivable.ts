import type { Party } from "../books";
import { cardValue } from "../document-cells";
import { defineForm, readOnly } from "../form";
import { localBalance } from "../receivables";

/** BALANCE3 is in the account's currency, and BALANCE1 in the company's. A debt is positive. */
export const ACCOUNTS_RECEIVABLE = defineForm<Party>({
  name: "ACCOUNTS_RECEIVABLE",
  key: "ACCNAME",
  columns: readOnly(
    "ACCNAME:16 ACCDES:48 EACCDES:48 BALANCE3:18.2 CODE:3 BALANCE1:18.2 BRANCHNAME:6 BRANCHDES:32 ACCOUNT:int",
  ),
  list: ({ customers }) => customers,
  isLive: true,
  kept: {
    ACCNAME: ({ code }) => code,
    ACCOUNT: ({ id }) => id,
    ACCDES: (customer) => cardValue(customer, "CUSTDES"),
    EACCDES: (customer) => cardValue(customer, "ECUSTDES"),
    BALANCE3: ({ balance }) => balance,
    BALANCE1: localBalance,
    CODE: (customer) => customer.details().CODE,
  },
  details: (customer) => customer.details(),
});
