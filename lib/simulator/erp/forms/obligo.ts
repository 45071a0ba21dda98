import type { Books, Document, Party } from "../books";
import { isoDate } from "../days";
import { cardValue, origin } from "../document-cells";
import { defineForm, readOnly } from "../form";
import { exposure, localBalance, localTotal } from "../receivables";
import { amount, documentTotals, money } from "../totals";

/** The invoices and credit notes that make up the balance. BALDATE is an invoice's date, and FNCDATE its due date. */
const OPEN_ITEMS = defineForm<Document, Party>({
  name: "OBLIGO_FNCITEMS",
  key: "FNCTRANS KLINE",
  columns: readOnly(
    "BALDATE:date FNCNUM:8 IVNUM:16 DETAILS:24 SUM1:20.2 CODE:3 FNCDATE:date ORDNAME:16 ACCNAME:16 SUM5:16.2 CODE5:3 FNCTRANS:int KLINE:int",
  ),
  list: (_, { openItems }) => openItems,
  isLive: true,
  kept: {
    BALDATE: ({ day }) => isoDate(day),
    FNCDATE: ({ dueDay }) => isoDate(dueDay),
    FNCNUM: ({ id }) => String(id),
    FNCTRANS: ({ id }) => id,
    KLINE: () => 1,
    IVNUM: ({ number }) => number,
    ORDNAME: (invoice) => origin(invoice, "order")?.number,
    ACCNAME: ({ party }) => party?.code,
    SUM1: localTotal,
    CODE: (_, { country }) => country.currency,
    SUM5: (invoice) => documentTotals(invoice).total,
    CODE5: ({ currency }) => currency,
  },
});

/** What was delivered and is not paid for. */
function credit(customer: Party, books: Books): number {
  const { unbilledShipments, draftInvoices } = exposure(books, customer);
  return money(localBalance(customer) + unbilledShipments + draftInvoices);
}

/** The credit, and the open orders. */
function obligo(customer: Party, books: Books): number {
  return money(credit(customer, books) + exposure(books, customer).orders);
}

/** Each customer's debt beside its limits, in the company's currency. ACC_DEBIT is its balance. */
export const OBLIGO = defineForm<Party>({
  name: "OBLIGO",
  key: "CUST",
  columns:
    readOnly(`CUSTNAME:16 CUSTDES:48 ORD_DEBIT:16.2 DOC_DEBIT:16.2 IV_DEBIT:16.2 ACC_DEBIT:16.2 CODE:3 CREDIT:16.2
    MAX_CREDIT:16.2 CREDIT_REST:16.2 OBLIGO:16.2 MAX_OBLIGO:16.2 OBLIGO_REST:16.2 OBCODE:3 AGENTCODE:16 AGENTNAME:32 CUST:int`),
  list: ({ customers }) => customers,
  isLive: true,
  kept: {
    CUSTNAME: ({ code }) => code,
    CUST: ({ id }) => id,
    CODE: (_, { country }) => country.currency,
    ORD_DEBIT: (customer, books) => exposure(books, customer).orders,
    DOC_DEBIT: (customer, books) => exposure(books, customer).unbilledShipments,
    IV_DEBIT: (customer, books) => exposure(books, customer).draftInvoices,
    ACC_DEBIT: localBalance,
    CREDIT: credit,
    CREDIT_REST: (customer, books) => money(amount(cardValue(customer, "MAX_CREDIT")) - credit(customer, books)),
    OBLIGO: obligo,
    OBLIGO_REST: (customer, books) => money(amount(cardValue(customer, "MAX_OBLIGO")) - obligo(customer, books)),
  },
  details: (customer) => customer.details(),
  subforms: [OPEN_ITEMS],
});
