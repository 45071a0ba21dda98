import type { Row } from "@/lib/core/catalog/address";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import type { Balance, Card, Document } from "../erp/books";
import { optionalDate } from "../erp/days";
import { cardValue, headerValue } from "../erp/document-cells";
import type { Buyer, Item } from "./demand";
import type { HistoryRun } from "./run";

const DEFAULT_ROW_CAP = 2000;

/** A name and its English, which is the name itself where there is no other. */
function names(card: Card, column: string): Row {
  const name = cardValue(card, column) ?? null;
  return { [column]: name, [`E${column}`]: cardValue(card, `E${column}`) ?? name };
}

function customerRow({ customer }: Buyer): Row {
  return { CUSTNAME: customer.code, ...names(customer, "CUSTDES") };
}

function partRow({ part }: Pick<Item, "part">): Row {
  const UNITNAME = cardValue(part, "UNITNAME") ?? null;
  return { PARTNAME: part.code, ...names(part, "PARTDES"), UNITNAME, BASEPLPRICE: part.price, COST: part.cost };
}

function orderRow(order: Document, partyColumn = "CUSTNAME"): Row {
  return { ORDNAME: order.number, [partyColumn]: order.party?.code ?? null, CDES: headerValue(order, "CDES") ?? null };
}

/** Of the lots that expire within a month, the one that is worth most. */
function expiringLot({ books }: HistoryRun): Row | undefined {
  const value = ({ part, quantity }: Balance): number => part.cost * quantity;
  const [most] = books.parts
    .flatMap(({ balances }) => balances.filter(({ lot }) => lot && lot.expiryDay <= books.today + 30))
    .sort((a, b) => value(b) - value(a));
  return (
    most && { ...partRow(most), SERIALNAME: most.lot?.name ?? null, EXPIRYDATE: optionalDate(most.lot?.expiryDay) }
  );
}

export function listCast(run: HistoryRun): BusinessCast {
  const { customers, parts, documents, books, country } = run;
  const { draft, planted, latePurchase, waitingWorkOrder } = documents;
  const { eroding } = parts;
  const quotation = books.documents.quotation.findLast(
    ({ party, status }) => party === customers.featured.customer && status === country.status.sent,
  );
  return {
    customer: customerRow(customers.featured),
    draft_order: draft && orderRow(draft),
    quotation: quotation && { CPROFNUM: quotation.number },
    part: partRow(parts.featured),
    second_part: parts.second && partRow(parts.second),
    debtor: customers.debtor && customerRow(customers.debtor),
    quiet_customer: customers.quiet && customerRow(customers.quiet),
    short_part: parts.short && partRow(parts.short),
    late_purchase_order: latePurchase && orderRow(latePurchase, "SUPNAME"),
    eroding_family: eroding && {
      FAMILYNAME: eroding.code,
      FAMILYDES: eroding.name,
      EFAMILYDES: eroding.english ?? eroding.name,
    },
    dead_part: parts.dead && partRow(parts.dead),
    expiring_lot: expiringLot(run),
    waiting_work_order: waitingWorkOrder?.product && {
      SERIALNAME: waitingWorkOrder.number,
      ...partRow(waitingWorkOrder.product),
    },
    missing_component: parts.missing && partRow(parts.missing),
    planted_order: planted && orderRow(planted),
    long_list:
      books.vendors.length > DEFAULT_ROW_CAP
        ? { form: "SUPPLIERS", he: "ספקים", en: "vendors" }
        : { form: "ORDERS", he: "הזמנות", en: "orders" },
    currency: country.currency,
    tax: country.taxName,
    status: country.status,
  };
}
