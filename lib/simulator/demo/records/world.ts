import type { Row } from "@/lib/core/catalog/address";
import { type Calendar, createCalendar } from "../calendar";
import { makeCustomers } from "./customers";
import { isExported, makeParts } from "./parts";
import { HISTORY, makeSales, type Sale } from "./sales";
import { makeVendors } from "./vendors";

/** What every form is generated from. Writes never change it, so a form is the same whenever it is first read. */
export interface World {
  day: Calendar;
  pricesSince: string;
  customers: Row[];
  vendors: Row[];
  parts: Row[];
  /** The parts that are sold at home, and those that are sold abroad. */
  catalogue: Row[];
  exports: Row[];
  /** Oldest first. */
  sales: Sale[];
}

export function createWorld(today: string, orders = 2418): World {
  const day = createCalendar(today);
  const customers = makeCustomers(day);
  const vendors = makeVendors(day);
  const parts = makeParts(vendors, day);
  return {
    day,
    pricesSince: day(HISTORY + 10),
    customers,
    vendors,
    parts,
    catalogue: parts.filter((part) => part.FAMILYNAME),
    exports: parts.filter(isExported),
    sales: makeSales(orders, customers, day),
  };
}
