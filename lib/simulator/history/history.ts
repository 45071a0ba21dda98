import type { BusinessCast } from "@/lib/core/status/business-facts";
import { nth, seeded } from "@/lib/simulator/erp/random";
import { listParts } from "../business/catalogue";
import { COUNTRIES } from "../business/read";
import type { Business } from "../business/schema";
import type { Books } from "../erp/books";
import { type Day, dayFromParts, parseDay, yearAndMonth } from "../erp/days";
import { KIND_NAMES } from "../erp/document-kinds";
import { Numbering } from "../erp/numbering";
import { Calendar } from "./calendar";
import { listCast } from "./cast";
import { startCounter } from "./counter";
import { customerRoles, makeCustomers } from "./customers";
import { planBuyers, planItems } from "./demand";
import { makeParts } from "./parts";
import { type HistoryRun, PRICES_AGE } from "./run";
import { startSales } from "./sales";
import type { Setting } from "./setting";
import { finishStories, planStories } from "./stories";
import { startSupply } from "./supply";
import { makeTables, makeWarehouses } from "./tables";
import { makeVendors } from "./vendors";

export interface HistoryOptions {
  business: Business;
  /** YYYY-MM-DD: the date of the newest documents. */
  today: string;
  /** Multiplies the number of orders, and with it all that follows from them. By default 1. */
  size?: number;
  /** false leaves out the business's test rows and planted text. */
  leftovers?: boolean;
  /** The numbers of documents that will be carried in from an earlier release, which the history must not use. */
  carried?: readonly string[];
}

export interface History {
  books: Books;
  /** Lets the company work on until `day`. It leaves alone every document that a write has touched. */
  continueTo(day: Day): void;
  cast(): BusinessCast;
}

const YEARS = 3;
const WORKDAYS = 252;
/** For each order: how many quotations are made, half of which win, and how many sales at the counter. */
const QUOTATIONS = 0.2;
const COUNTER_SALES = 0.12;
/** However small the company, each kind of document comes up this often on a working day. */
const LEAST_RATE = 0.02;

function openRun(setting: Setting, carried: readonly string[]): HistoryRun {
  const { business, country, firstDay, madeOn } = setting;
  const listed = listParts(business);
  const vendors = makeVendors(setting, listed);
  const { parts, families } = makeParts(setting, listed, vendors);
  const roles = customerRoles(business);
  const customers = makeCustomers(setting, roles, parts);
  const warehouses = makeWarehouses(setting);
  const calendar = new Calendar(country, firstDay, madeOn);
  const books: Books = {
    country,
    today: firstDay,
    pricesSince: madeOn - PRICES_AGE,
    version: 0,
    customers,
    vendors: vendors.all,
    parts,
    families,
    warehouses,
    documents: Object.fromEntries(KIND_NAMES.map((kind) => [kind, []])) as unknown as Books["documents"],
    lastIds: {},
    numbering: new Numbering(new Set(carried)),
    carried: new Set(carried),
    tables: {},
  };
  books.tables = makeTables(setting, books, calendar);
  const { items, roles: partRoles } = planItems(setting, listed, parts);
  const buyers = planBuyers(setting, roles, customers);
  return {
    ...setting,
    books,
    calendar,
    random: seeded("opening", 0),
    main: nth(warehouses, 0),
    vendors,
    items,
    buyers,
    parts: partRoles,
    customers: {
      featured: nth(buyers, roles.featured),
      debtor: buyers[roles.debtor ?? -1],
      quiet: buyers[roles.quiet ?? -1],
    },
    documents: {},
  };
}

/** Plays three years of a business, up to today. The same options give the same books. */
export function playHistory({ business, today, size = 1, leftovers = true, carried = [] }: HistoryOptions): History {
  const madeOn = parseDay(today);
  const [year, month] = yearAndMonth(madeOn);
  const firstDay = dayFromParts(year - YEARS, month, 1);
  const country = COUNTRIES[business.country];
  const run = openRun(
    { business, country, firstDay, madeOn, size, leftovers: leftovers ? business.leftovers : undefined },
    carried,
  );
  const { books, calendar } = run;
  const supply = startSupply(run);
  const sales = startSales(run, supply);
  const sellAtCounter = startCounter(run, sales, supply);
  const { orders_per_year, growth_percent, seasons = [1] } = business.sales;
  const usualSeason = seasons.reduce((sum, each) => sum + each, 0) / seasons.length;

  function trade(day: Day): void {
    // Growth stops on the day the company is made, since stock levels are planned for no more.
    const growth = (1 + growth_percent / 100) ** (Math.min(day - madeOn, 0) / 365 + 0.5);
    const orders = (orders_per_year * size * growth * nth(seasons, yearAndMonth(day)[1] - 1)) / usualSeason / WORKDAYS;
    const { random } = run;
    for (let left = random.around(orders * (1 - QUOTATIONS / 2)); left > 0; left--) sales.placeOrder();
    for (let left = random.around(Math.max(orders * QUOTATIONS, LEAST_RATE)); left > 0; left--)
      sales.quote(sales.pickBuyer(true), true);
    for (let left = random.around(Math.max(orders * COUNTER_SALES, LEAST_RATE)); left > 0; left--) sellAtCounter();
  }

  function continueTo(last: Day): void {
    for (; calendar.today <= last; calendar.today++) {
      const day = calendar.today;
      run.random = seeded("day", day);
      if (calendar.isWorkday(day)) calendar.at(day, () => trade(day));
      if (day === madeOn) calendar.at(day, () => calendar.at(day, () => finishStories({ run, sales, supply })));
      calendar.work();
      books.today = day;
      books.version++;
    }
  }

  planStories({ run, sales, supply });
  continueTo(madeOn);
  return { books, continueTo, cast: () => listCast(run) };
}
