import type { Random } from "@/lib/simulator/erp/random";
import type { Books, Document, Part, Warehouse } from "../erp/books";
import { money } from "../erp/totals";
import type { Calendar } from "./calendar";
import type { Buyer, Item, PartRoles } from "./demand";
import type { Setting } from "./setting";
import type { Vendors } from "./vendors";

/** A history that is being played, day by day. */
export interface HistoryRun extends Setting {
  books: Books;
  calendar: Calendar;
  /** Today's. */
  random: Random;
  /** The warehouse that ships and receives. */
  main: Warehouse;
  vendors: Vendors;
  /** By a part's internal number, less one. */
  items: Item[];
  buyers: Buyer[];
  parts: PartRoles;
  customers: { featured: Buyer; debtor?: Buyer; quiet?: Buyer };
  /** The documents of the stories, once they exist. */
  documents: { draft?: Document; planted?: Document; latePurchase?: Document; waitingWorkOrder?: Document };
}

/** Prices and costs last rose this many days before the company is made, and once a year before that. */
export const PRICES_AGE = 165;
const YEARLY_RISE = 1.03;

/** The eroding family's cost was this share of what it is now, and began to rise so many days ago. */
const FORMER_COST = 0.8;
const EROSION_DAYS = 540;

/** Today's prices as a share of those on the day when the company is made. */
export function priceLevel({ calendar, madeOn, parts }: HistoryRun, part: Part): number {
  const rises = Math.ceil((madeOn - PRICES_AGE - calendar.today) / 365);
  return rises <= 0 || part.family === parts.eroding ? 1 : YEARLY_RISE ** -rises;
}

export function costToday(run: HistoryRun, part: Part): number {
  if (part.family !== run.parts.eroding) return Math.max(money(part.cost * priceLevel(run, part)), 0.01);
  // It rises once in two months, while the family's prices stay where they were.
  const age = Math.floor(Math.max(run.madeOn - run.calendar.today, 0) / 60) * 60;
  return Math.max(money(part.cost * (1 - (1 - FORMER_COST) * Math.min(age / EROSION_DAYS, 1))), 0.01);
}
