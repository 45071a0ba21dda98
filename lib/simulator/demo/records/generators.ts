import { TAXABLE, VAT_PERCENT } from "../totals";
import { customerRows, phonebookRows } from "./customers";
import { type Draft, plain } from "./draft";
import { counterInvoiceRows, quotationRows, serviceCallRows, taskRows } from "./front-office";
import { invoiceRows, journalRows, receiptRows, returnRows, shipmentRows } from "./fulfilment";
import * as lookups from "./lookups";
import { orderRows } from "./orders";
import { familyRows, partRows, priceListRows, warehouseRows } from "./parts";
import { goodsReceiptRows, purchaseOrderRows, transferRows, vendorInvoiceRows } from "./purchases";
import { vendorRows } from "./vendors";
import type { World } from "./world";

type Generator = (world: World) => Iterable<Draft>;

function currencyRows({ day }: World): Draft[] {
  return plain(
    lookups.CURRENCIES.map((currency) => {
      const { CODE = null } = currency;
      return { ...currency, ECODE: CODE, CODEISO: CODE, EXCHQUANT: 1, EXCHDATE: day(0) };
    }),
  );
}

function taxRows({ pricesSince }: World): Draft[] {
  return lookups.TAXES.map((tax) => {
    const percent = tax.TAXCODE === TAXABLE ? VAT_PERCENT : 0;
    const rate = { TAXGROUP: 1, TAXGROUPCODE: "01", FROMDATE: pricesSince, TAXPERCENT1: percent };
    return { values: tax, subforms: () => ({ TAXPERCENT: plain([rate]) }) };
  });
}

/** How each top-level form gets its rows. */
export const GENERATORS: ReadonlyMap<string, Generator> = new Map(
  Object.entries<Generator>({
    AINVOICES: (world) => invoiceRows(world, "A"),
    CINVOICES: (world) => invoiceRows(world, "C"),
    CPROF: quotationRows,
    CURRENCIES: currencyRows,
    CUSTNOTESA: taskRows,
    CUSTOMERS: customerRows,
    DOCUMENTS_D: shipmentRows,
    DOCUMENTS_N: returnRows,
    DOCUMENTS_P: goodsReceiptRows,
    DOCUMENTS_Q: serviceCallRows,
    DOCUMENTS_T: transferRows,
    EINVOICES: counterInvoiceRows,
    FAMILY_LOG: familyRows,
    FNCTRANS: journalRows,
    LOGPART: partRows,
    ORDERS: orderRows,
    PHONEBOOK: phonebookRows,
    PINVOICES: vendorInvoiceRows,
    PORDERS: purchaseOrderRows,
    PRICELIST: priceListRows,
    SUPPLIERS: vendorRows,
    TAXES: taxRows,
    TINVOICES: receiptRows,
    WAREHOUSES: warehouseRows,
    ACCOUNTS: () => plain(lookups.ACCOUNTS),
    AGENTS: () => plain(lookups.AGENTS),
    BRANCHES: () => plain(lookups.BRANCHES),
    COUNTRIES: () => plain(lookups.COUNTRIES),
    CPROFTYPES: () => plain(lookups.CPROFTYPES),
    CTYPE: () => plain(lookups.CTYPE),
    ORDSTATUS: () => plain(lookups.ORDSTATUS),
    PAY: () => plain(lookups.PAY),
    SHIPTYPES: () => plain(lookups.SHIPTYPES),
    SUPTYPES: () => plain(lookups.SUPTYPES),
    UNIT: () => plain(lookups.UNIT),
    USERS: () => plain(lookups.USERS),
    ZONES: () => plain(lookups.ZONES),
  }),
);
