import type { Row } from "@/lib/core/catalog/address";
import { nth } from "../../random";
import { numbering } from "../calendar";
import { amount, documentTotals } from "../totals";
import { BIG_CUSTOMERS, shippingAddress } from "./customers";
import { type Draft, flag, plain, withLines } from "./draft";
import { ACCOUNTS, STATUS, WAREHOUSES } from "./lookups";
import { customerHeader, paymentAge, referenceOf } from "./orders";
import { type Sale, shippedItems, termsOf } from "./sales";
import type { World } from "./world";

const RETURN_REASONS = ["נפגם בהובלה", "הוזמן בטעות", "מידה לא מתאימה"];

interface Shipment {
  sale: Sale;
  age: number;
  number: string;
}

function shipments(world: World): Shipment[] {
  const nextNumber = numbering("SH");
  return world.sales
    .filter((sale) => sale.shipAge !== undefined && (sale.status !== STATUS.inProgress || shippedItems(world, sale)[0]))
    .map((sale) => ({ sale, age: sale.shipAge ?? 0 }))
    .sort((a, b) => b.age - a.age)
    .map(({ sale, age }) => ({ sale, age, number: nextNumber(world.day(age)) }));
}

function saleHeader(sale: Sale): Row {
  const own = { ORDNAME: sale.number, REFERENCE: referenceOf(sale), PERCENT: sale.percent, STATDES: STATUS.final };
  return Object.assign(customerHeader(sale.customer), own);
}

function isBilled({ sale }: Shipment): boolean {
  return sale.status !== STATUS.inProgress;
}

function isReturned({ sale, age }: Shipment): boolean {
  return sale.id % 45 === 0 && age > 3 && sale.status !== STATUS.inProgress;
}

/** One unit of the first line comes back, and `sign` says whether it is counted in or credited. */
function returnedItems(world: World, sale: Sale, sign: 1 | -1): Row[] {
  return [{ ...nth(shippedItems(world, sale), 0), TQUANT: sign }];
}

export function* shipmentRows(world: World): Iterable<Draft> {
  for (const [index, shipment] of shipments(world).entries()) {
    const { sale, age, number } = shipment;
    const date = world.day(age);
    const header = Object.assign(saleHeader(sale), {
      DOC: index + 1,
      DOCNO: number,
      TYPE: "D",
      CURDATE: date,
      DISTRDATE: date,
      UDATE: `${date}T07:45:00`,
      OWNERLOGIN: "shlomi",
      USERLOGIN: "shlomi",
      FLAG: "Y",
      PRINTEDBOOL: "Y",
      IVALL: flag(isBilled(shipment)),
    });
    const address = () => ({ SHIPTO2: shippingAddress(sale.customer) });
    yield withLines(header, "TRANSORDER_D", () => shippedItems(world, sale), address);
  }
}

export function returnRows(world: World): Draft[] {
  const nextNumber = numbering("RT");
  const { WARHSNAME = null, WARHSDES = null } = nth(WAREHOUSES, 3);
  return shipments(world)
    .filter(isReturned)
    .map(({ sale, age, number }, index) => {
      const date = world.day(age - 2);
      const header = Object.assign(saleHeader(sale), {
        DOC: index + 1,
        DOCNO: nextNumber(date),
        TYPE: "N",
        CURDATE: date,
        ODOCNO: number,
        OWNERLOGIN: "shlomi",
        TOWARHSNAME: WARHSNAME,
        TOWARHSDES: WARHSDES,
        DETAILS: nth(RETURN_REASONS, index),
      });
      return withLines(header, "TRANSORDER_N", () => returnedItems(world, sale, 1));
    });
}

/** The big customers get multi-shipment invoices (type C), and the others sales invoices (type A). */
export function* invoiceRows(world: World, type: "A" | "C"): Iterable<Draft> {
  const nextNumber = { D: numbering(type === "A" ? "IN" : "IC"), C: numbering(type === "A" ? "CR" : "CC") };
  const billed = shipments(world).filter(
    (shipment) => isBilled(shipment) && amount(shipment.sale.customer.CUST) <= BIG_CUSTOMERS === (type === "C"),
  );
  const invoices = [
    ...billed.map((shipment) => ({ ...shipment, debit: "D" as const })),
    ...billed.filter(isReturned).map((shipment) => ({ ...shipment, age: shipment.age - 2, debit: "C" as const })),
  ].sort((a, b) => b.age - a.age);
  for (const [index, { sale, age, number, debit }] of invoices.entries()) {
    const date = world.day(age);
    const isDraft = index >= invoices.length - 3 && sale.status !== STATUS.paid;
    const header = Object.assign(saleHeader(sale), {
      IV: index + 1,
      IVNUM: isDraft ? `T${9000 + index}` : nextNumber[debit](date),
      IVTYPE: type,
      DEBIT: debit,
      IVDATE: date,
      DOCNO: number,
      OWNERLOGIN: "orit",
      STATDES: isDraft ? STATUS.draft : STATUS.final,
      FINAL: flag(!isDraft),
      PRINTEDBOOL: flag(!isDraft),
      DETAILS: debit === "C" ? "זיכוי בגין החזרה" : null,
      FNCNUM: isDraft || debit === "C" ? null : String(sale.id),
      IVRECONDATE: sale.status === STATUS.paid ? world.day(paymentAge(sale)) : null,
    });
    const items = () => (debit === "D" ? shippedItems(world, sale) : returnedItems(world, sale, -1));
    const address = () => ({ SHIPTO2: shippingAddress(sale.customer) });
    yield withLines(header, `${type}INVOICEITEMS`, () => items().map((item) => ({ ...item, DOCNO: number })), address);
  }
}

function invoiceTotals(world: World, sale: Sale): Row {
  return documentTotals(termsOf(sale), shippedItems(world, sale));
}

export function* receiptRows(world: World): Iterable<Draft> {
  const nextNumber = numbering("RC");
  for (const { sale } of shipments(world).filter((shipment) => shipment.sale.status === STATUS.paid)) {
    const date = world.day(paymentAge(sale));
    const total = amount(invoiceTotals(world, sale).TOTPRICE);
    const payment = { QPRICE: total, PAYDATE: date, CODE: sale.customer.CODE ?? null };
    yield {
      values: Object.assign(saleHeader(sale), payment, {
        IVNUM: nextNumber(date),
        IVTYPE: "T",
        DEBIT: "D",
        IVDATE: date,
        FINAL: "Y",
        TOTPRICE: total,
        ACCNAME: sale.customer.CUSTNAME ?? null,
        CASHNAME: "קופה ראשית",
        OWNERLOGIN: "orit",
      }),
      subforms: () => ({
        TPAYMENT2: plain([{ ...payment, KLINE: 1, PAYMENTCODE: "20", PAYMENTNAME: "העברה בנקאית" }]),
      }),
    };
  }
}

export function* journalRows(world: World): Iterable<Draft> {
  for (const { sale, age } of shipments(world).filter(isBilled)) {
    const { TOTPRICE = 0, DISPRICE = 0, VAT = 0 } = invoiceTotals(world, sale);
    const sides: Row[] = [{ DEBIT1: TOTPRICE }, { CREDIT1: DISPRICE }, { CREDIT1: VAT }];
    yield {
      values: {
        FNCNUM: String(sale.id),
        FNCREF: sale.number,
        BALDATE: world.day(age),
        FNCDATE: world.day(age),
        DETAILS: "חשבונית לקוח",
        SUMDEBIT: TOTPRICE,
        SUMCREDIT: TOTPRICE,
        FINAL: "Y",
      },
      subforms: () => ({
        FNCITEMS: plain(sides.map((side, at) => ({ ...nth(ACCOUNTS, at), ...side, KLINE: at + 1 }))),
      }),
    };
  }
}
