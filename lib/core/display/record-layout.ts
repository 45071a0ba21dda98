import { defaultFields } from "@/lib/core/catalog/default-fields";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Field, Form } from "@/lib/core/catalog/form";
import { isTemporal } from "@/lib/core/catalog/values";

const named = (pattern: RegExp) => (field: Field) => pattern.test(field.name);

/** Priority names its columns alike in every form, so a name tells which tab a field belongs under. */
const TOPICS = {
  prices: named(/PRICE|PROFIT|COST|^(VAT|PERCENT|DISCOUNT|CODE|TOTQUANT|QUANT)$/),
  references: named(/REF|BOOKNUM|DETAILS|^(CPROFNUM|ORDNAME|DOCNO|DEALNAME|YOURDEALNAME|RMADOCNUM|FNCNUM)$|^PROJ/),
  tracking: named(/STATUS|^STAT|DOER|OWNER|USER|CLOSED|^APP|FORECAST|^AGENT|^TYPE(CODE|DES)|BRANCH/),
  terms: named(/PAY|TAX|VAT|^L(CODE|EXCH|BASE|FROM|PERCENT)|^ADV|OBLIGO|CREDIT|^OB|^PLNAME|^ADJPRICE|^ACC/),
  shipment: named(/^ST(CODE|DES|ZONE)|SHIP|WARHS|LOCNAME|DISTRLINE|DUEDATE|^DCODE|^CODEDES|^PIK|WEIGHT/),
  address: named(/ADDRESS|^STATE|^ZIP|COUNTRY|PHONE|FAX|EMAIL|HOSTNAME|^GPS/),
  stock: named(/UNIT|CONV|WARHS|LOCNAME|BARCODE|SERN|^INV|WEIGHT|VOLUME|FAMILY|^SUP/),
  amounts: (field: Field) => field.type === "decimal",
  dates: isTemporal,
  settings: isFlag,
};

type Topic = keyof typeof TOPICS;

const FAMILIES: { forms: RegExp; topics: Topic[] }[] = [
  {
    forms: /^(P?ORDERS|CPROF|[ACEPT]INVOICES|DOCUMENTS_[DNPT]|P?ORDERITEMS|CPROFITEMS|[AC]INVOICEITEMS)$/,
    topics: ["prices", "references", "tracking", "terms", "shipment"],
  },
  { forms: /^(CUSTOMERS|SUPPLIERS|PHONEBOOK)$/, topics: ["address", "terms", "tracking", "shipment", "settings"] },
  { forms: /^(LOGPART|PART)$/, topics: ["prices", "stock", "tracking", "settings"] },
];
const ANY_FORM: Topic[] = ["address", "amounts", "dates", "settings"];

const FITS_WITHOUT_TABS = 16;
const FIXED_FIELDS = 6;

export interface FieldTab {
  id: Topic | "general" | "misc";
  fields: Field[];
}

/** The fields that stay on top of a record, and the tabs that hold each of the others once, all in schema order. */
export function recordLayout(form: Form): { fixed: Field[]; tabs: FieldTab[] } {
  if (form.fields.length <= FITS_WITHOUT_TABS) return { fixed: form.fields, tabs: [] };
  const onTop = [...new Set([...form.key, ...defaultFields(form)])].slice(0, Math.max(FIXED_FIELDS, form.key.length));
  const known = FAMILIES.find((family) => family.forms.test(form.name))?.topics;
  const findTab = (field: Field): FieldTab["id"] =>
    (known ?? ANY_FORM).find((topic) => TOPICS[topic](field)) ?? (known ? "misc" : "general");
  const rest = form.fields.filter((field) => !onTop.includes(field.name));
  const ids: FieldTab["id"][] = known ? [...known, "misc"] : ["general", ...ANY_FORM];
  return {
    fixed: form.fields.filter((field) => onTop.includes(field.name)),
    tabs: ids
      .map((id) => ({ id, fields: rest.filter((field) => findTab(field) === id) }))
      .filter((tab) => tab.fields.length > 0),
  };
}
