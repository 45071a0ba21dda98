import type { Row } from "@/lib/core/catalog/address";
import { type Random, seeded } from "@/lib/simulator/erp/random";
import type { Books, Party, Tables, Warehouse } from "../erp/books";
import { type Day, isoDate } from "../erp/days";
import { copier, flag } from "../erp/form";
import { SERVICE_CALL } from "../erp/forms/documents-q";
import { fromCustomer, fromPart } from "../erp/references";
import type { Calendar } from "./calendar";
import { MOST_REGULARS } from "./customers";
import { branchCode, groupRows, type Setting } from "./setting";

export function makeWarehouses({ business: { sites }, country }: Setting): Warehouse[] {
  const returns = { ...(sites[0] as (typeof sites)[number]), code: "Rtrn", warehouse: country.returnsWarehouse };
  return [...sites, returns].map(({ code, warehouse, address, town }, index) => {
    const details = {
      WARHSDES: warehouse.name,
      EWARHSDES: warehouse.english ?? null,
      LOCNAME: "0",
      TYPE: "D",
      ADDRESS: address,
      STATE: town,
      SELLFLAG: flag(index < sites.length),
    };
    return { id: index + 1, code, details: () => details, isInUse: true };
  });
}

const fromContact = copier("NAME PHONENUM CELLPHONE EMAIL");
const fromCard = copier("ZONECODE ZONEDES USERLOGIN=OWNERLOGIN SUSERLOGIN=OWNERLOGIN");

/** The forms that the books make no use of. Each is made when it is first read. */
export function makeTables(setting: Setting, books: Omit<Books, "tables">, calendar: Calendar): Tables {
  const { business, country, madeOn } = setting;
  const { status } = country;
  const regulars = books.customers.slice(0, MOST_REGULARS);
  const serviced = books.parts.filter(({ family }) => family?.isServiced);
  const { named, groups } = business.invented_customers;
  const abroad = business.customers ? [] : named.flatMap((each) => each.abroad ?? []);

  /** Dealings with regular customers, one in so many days up to the day on which the company is made. */
  function dealings(
    kind: string,
    count: number,
    spacing: number,
    make: (random: Random, day: Day, id: number) => Row,
  ): Row[] {
    return Array.from({ length: count }, (_, index) => {
      const random = seeded(kind, index);
      const customer: Party = random.pick(regulars);
      const details = customer.details();
      const day = calendar.offWeekend(madeOn - Math.floor((count - 1 - index) * spacing), -1);
      return {
        ...fromCustomer(details),
        ...fromCard(details),
        ...fromContact(customer.contacts()[0] ?? {}),
        ...make(random, day, index + 1),
      };
    });
  }

  function task(random: Random, day: Day, id: number): Row {
    const doneDay = calendar.offWeekend(day + random.int(1, 16));
    const isDone = doneDay < madeOn;
    const subject = random.pick(country.lists.tasks);
    return {
      CUSTNOTE: id,
      SUBJECT: subject,
      TEXT: `${subject}.`,
      CURDATE: isoDate(day),
      TILLDATE: isoDate(day + 7),
      PRIO: random.int(1, 3),
      STIME: `${random.int(10, 16)}:00`,
      STATDES: isDone ? status.completed : status.toDo,
      CLOSED: flag(isDone),
      CLOSEDATE: isDone ? isoDate(doneDay) : null,
    };
  }

  function serviceCall(random: Random, day: Day): Row {
    const doneDay = calendar.offWeekend(day + random.int(2, 16));
    const isDone = doneDay < madeOn;
    const fault = business.sales.faults.length > 0 ? random.pick(business.sales.faults) : country.notes.repair;
    return {
      ...fromPart(random.pick(serviced).details()),
      DOCNO: books.numbering.take(SERVICE_CALL, day),
      TYPE: "Q",
      STARTDATE: `${isoDate(day)}T08:${random.int(10, 59)}:00`,
      DETAILS: fault,
      TEXT: `${fault}.`,
      SERNUM: `SN${random.int(100_000, 999_999)}`,
      PRIORITY: random.int(1, 3),
      TECHNICIANLOGIN: country.staff.service,
      CALLSTATUSCODE: isDone ? status.completed : status.underWay,
      CALLTYPECODE: country.notes.repair,
      ACTIVEFLAG: flag(!isDone),
      STATUSDATE: isoDate(isDone ? doneDay : day),
      AENDDATE: isDone ? `${isoDate(doneDay)}T14:30:00` : null,
    };
  }

  const parts = [...books.parts];
  return {
    CUSTNOTESA: () => dealings("task", 180, 0.85, task),
    DOCUMENTS_Q: () => dealings("call", 140, 2.8, serviceCall),
    AGENTS: () => country.salesReps.map((rep) => ({ ...rep, EMAIL: `${rep.EMAIL}@${business.domain}` })),
    BRANCHES: () =>
      business.sites.map(({ code, name, address, town }, index) => ({
        BRANCH: index + 1,
        BRANCHNAME: branchCode(index),
        BRANCHDES: name.name,
        EBRANCHDES: name.english ?? null,
        ADDRESS: address,
        STATE: town,
        WARHSNAME: code,
      })),
    CTYPE: () =>
      groupRows("CTYPE CTYPECODE CTYPENAME ECTYPENAME", [...groups.map(({ name }) => name), country.exportGroup]),
    SUPTYPES: () =>
      groupRows(
        "SUPTYPE SUPTYPECODE SUPTYPEDES SUPTYPEEDES",
        business.invented_vendors.groups.map(({ name }) => name),
      ),
    COUNTRIES: () =>
      [
        ...new Map([{ country: country.name, code: country.code }, ...abroad].map((each) => [each.country, each.code])),
      ].map(([COUNTRYNAME, COUNTRYCODE], index) => ({ COUNTRY: index + 1, COUNTRYNAME, COUNTRYCODE })),
    UNIT: () =>
      [...new Set([country.eachUnit, ...parts.map((part) => String(part.details().UNITNAME))])].map(
        (UNITNAME, index) => {
          const [UNITDES = UNITNAME, EUNITNAME = null] =
            (Object.hasOwn(country.units, UNITNAME) && country.units[UNITNAME]) || [];
          return { UNIT: index + 1, UNITNAME, UNITDES, EUNITNAME };
        },
      ),
  };
}
