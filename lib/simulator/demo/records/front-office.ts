import type { Row } from "@/lib/core/catalog/address";
import { nth, type Random, seeded } from "../../random";
import { copier, fromPart } from "../autofill";
import { numbering } from "../calendar";
import { shippingAddress } from "./customers";
import { type Draft, flag, remarks, withLines } from "./draft";
import { contactsOf } from "./firms";
import { CPROFTYPES, SHEKEL, STATUS } from "./lookups";
import { customerHeader } from "./orders";
import { basket } from "./sales";
import type { World } from "./world";

const TASKS = ["מעקב אחר הצעת מחיר", "תיאום ביקור סוכן", "בירור יתרת חוב", "שליחת קטלוג מעודכן", "עדכון מועד אספקה"];
const FAULTS = ["הבקר לא נדלק", "קו השקיה לא נפתח", "אין תקשורת", "חדירת מים", "התצוגה מהבהבת"];

const ofContact = copier("NAME PHONENUM CELLPHONE EMAIL");
const ofCustomer = copier("CUSTDES ZONECODE ZONEDES USERLOGIN=OWNERLOGIN DOERLOGIN=OWNERLOGIN SUSERLOGIN=OWNERLOGIN");

interface Occasion {
  id: number;
  age: number;
  date: string;
  random: Random;
  customer: Row;
  header: Row;
}

/** Dealings with regular customers at home, one every `spacing` working days up to today. */
function occasions(world: World, kind: string, count: number, spacing: number): Occasion[] {
  const regulars = world.customers.slice(0, 150).filter((customer) => customer.CODE === SHEKEL);
  return Array.from({ length: count }, (_, index) => {
    const random = seeded(kind, index);
    const customer = random.pick(regulars);
    const age = Math.floor((count - 1 - index) * spacing);
    const header = { ...customerHeader(customer), ...ofCustomer(customer), ...ofContact(nth(contactsOf(customer), 0)) };
    return { id: index + 1, age, date: world.day(age), random, customer, header };
  });
}

export function quotationRows(world: World): Draft[] {
  const nextNumber = numbering("PQ");
  return occasions(world, "quotation", 310, 1.2).map(({ id, age, date, random, customer, header }) => {
    const isActive = age <= 22;
    const outcome = isActive ? "נשלחה" : random.pick(["פג תוקף", "לא התקבלה", "התקבלה", "התקבלה"]);
    const values = {
      ...header,
      ...nth(CPROFTYPES, id % 2),
      CPROFNUM: nextNumber(date),
      PDATE: date,
      EXPIRYDATE: world.day(age - 22),
      ACTIVEFLAG: flag(isActive),
      STATDES: age < 2 ? STATUS.draft : outcome,
      STATUSDATE: isActive ? date : world.day(age - 22),
    };
    return withLines(
      values,
      "CPROFITEMS",
      () => basket(world, seeded("quoted", id), customer, 0),
      () => ({ SHIPTO2: shippingAddress(customer), CPROFTEXT: remarks("ההצעה בתוקף לחודש. המחירים כוללים הובלה.") }),
    );
  });
}

export function counterInvoiceRows(world: World): Draft[] {
  const nextNumber = numbering("OV");
  return occasions(world, "counter", 250, 1.5).map(({ id, date, customer, header }) => {
    const values = {
      ...header,
      IV: id,
      IVNUM: nextNumber(date),
      IVTYPE: "E",
      DEBIT: "D",
      IVDATE: date,
      PAYDATE: date,
      STATDES: STATUS.final,
      FINAL: "Y",
      PRINTEDBOOL: "Y",
      OWNERLOGIN: "omer",
      DETAILS: "מכירה בדלפק",
    };
    const invoice = withLines(values, "EINVOICEITEMS", () =>
      basket(world, seeded("sold", id), customer, 0).slice(0, 2),
    );
    invoice.values.CASHPAYMENT = invoice.values.TOTPRICE ?? null;
    return invoice;
  });
}

export function taskRows(world: World): Draft[] {
  return occasions(world, "task", 180, 0.6).map(({ id, age, date, random, header }) => {
    const isDone = age > random.int(2, 14);
    const subject = random.pick(TASKS);
    return {
      values: {
        ...header,
        CUSTNOTE: id,
        SUBJECT: subject,
        CURDATE: date,
        TILLDATE: world.day(age - 5),
        PRIO: random.int(1, 3),
        STIME: `${random.int(10, 16)}:00`,
        STATDES: isDone ? STATUS.completed : "לבצוע",
        CLOSED: flag(isDone),
        CLOSEDATE: isDone ? world.day(age - 2) : null,
      },
      subforms: () => ({ CUSTNOTESTEXT: remarks(`${subject}: לדבר עם ${header.NAME}.`) }),
    };
  });
}

export function serviceCallRows(world: World): Draft[] {
  const nextNumber = numbering("SC");
  return occasions(world, "call", 140, 2).map(({ age, date, random, header }) => {
    const isDone = age > random.int(3, 14);
    const fault = random.pick(FAULTS);
    return {
      values: {
        ...header,
        ...fromPart(random.pick(world.exports)),
        DOCNO: nextNumber(date),
        TYPE: "Q",
        STARTDATE: `${date}T08:${random.int(10, 59)}:00`,
        DETAILS: fault,
        SERNUM: `SN${random.int(100_000, 999_999)}`,
        PRIORITY: random.int(1, 3),
        TECHNICIANLOGIN: "boris",
        CALLSTATUSCODE: isDone ? STATUS.completed : "בטיפול",
        CALLTYPECODE: "תיקון",
        ACTIVEFLAG: flag(!isDone),
        STATUSDATE: isDone ? world.day(age - 3) : date,
        AENDDATE: isDone ? `${world.day(age - 3)}T14:30:00` : null,
      },
      subforms: () => ({ DOCTEXT_Q_2: remarks(`${header.NAME} מדווח/ת: ${fault}.`) }),
    };
  });
}
