import type { Books } from "../books";
import type { FormSpec } from "../form";
import { ACCOUNTS_RECEIVABLE } from "./accounts-receivable";
import { AINVOICES } from "./ainvoices";
import { CINVOICES } from "./cinvoices";
import { CODE_TABLES } from "./code-tables";
import { CPROF } from "./cprof";
import { CUSTNOTESA } from "./custnotesa";
import { CUSTOMERS } from "./customers";
import { DOCUMENTS_D } from "./documents-d";
import { DOCUMENTS_N } from "./documents-n";
import { DOCUMENTS_P } from "./documents-p";
import { DOCUMENTS_Q } from "./documents-q";
import { DOCUMENTS_T } from "./documents-t";
import { EINVOICES } from "./einvoices";
import { FAMILY_LOG } from "./family-log";
import { FNCTRANS } from "./fnctrans";
import { LOGFILE } from "./logfile";
import { LOGPART } from "./logpart";
import { OBLIGO } from "./obligo";
import { ORDERS } from "./orders";
import { ORDISINGLE } from "./ordisingle";
import { PART } from "./part";
import { PHONEBOOK } from "./phonebook";
import { PINVOICES } from "./pinvoices";
import { PORDERS } from "./porders";
import { PORDISINGLE } from "./pordisingle";
import { PRDPART } from "./prdpart";
import { PRICELIST } from "./pricelist";
import { PURCHASEINVOICEITEMS } from "./purchaseinvoiceitems";
import { SALESINVOICEITEMS } from "./salesinvoiceitems";
import { SERIAL } from "./serial";
import { SUPPLIERS } from "./suppliers";
import { TINVOICES } from "./tinvoices";
import { WAREHOUSES } from "./warehouses";

const FORMS: FormSpec[] = [
  ACCOUNTS_RECEIVABLE,
  AINVOICES,
  CINVOICES,
  CPROF,
  CUSTNOTESA,
  CUSTOMERS,
  DOCUMENTS_D,
  DOCUMENTS_N,
  DOCUMENTS_P,
  DOCUMENTS_Q,
  DOCUMENTS_T,
  EINVOICES,
  FAMILY_LOG,
  FNCTRANS,
  LOGFILE,
  LOGPART,
  OBLIGO,
  ORDERS,
  ORDISINGLE,
  PART,
  PHONEBOOK,
  PINVOICES,
  PORDERS,
  PORDISINGLE,
  PRDPART,
  PRICELIST,
  PURCHASEINVOICEITEMS,
  SALESINVOICEITEMS,
  SERIAL,
  SUPPLIERS,
  TINVOICES,
  WAREHOUSES,
  ...CODE_TABLES,
];

/** The top-level forms that this company has, by name. */
export function formsInUse(books: Books): ReadonlyMap<string, FormSpec> {
  return new Map(FORMS.filter((form) => form.isUsed?.(books) ?? true).map((form) => [form.name, form]));
}
