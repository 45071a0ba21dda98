import { nth, seeded } from "@/lib/simulator/erp/random";
import type { CataloguePart } from "../business/catalogue";
import type { Family, Part, Party } from "../erp/books";
import type { Day } from "../erp/days";
import { amount } from "../erp/totals";
import { type CustomerRoles, customerOpeningDay, isBig, MOST_REGULARS } from "./customers";
import { groupCode, type Setting } from "./setting";

// Who buys, what sells, and so how much of each part the company keeps.

/** A part, as sales and purchasing plan for it. */
export interface Item {
  part: Part;
  /** Its share of all order lines. */
  weight: number;
  /** The quantity of a usual line. */
  usual: number;
  dailyUse: number;
  /** What stock is brought up to when it falls under the minimum. */
  target: number;
  /** No more of it is bought, or no more of it is sold. */
  isCutOff: boolean;
  isUnsold: boolean;
  /** Where not every group of customers buys it: the codes of those that do not. */
  skippedBy: string[];
  /** The last day on which it was ordered while there was none to sell. */
  backorderDay: Day;
}

export interface Buyer {
  customer: Party;
  weight: number;
  /** How large its lines are, beside the usual. */
  scale: number;
  isBig: boolean;
  firstDay: Day;
  lastDay: Day;
}

/** The parts that have a place in the stories. A short list leaves some out. */
export interface PartRoles {
  featured: Item;
  second?: Item;
  short?: Item;
  dead?: Item;
  missing?: Item;
  eroding?: Family;
}

/** Of a long list only the best sellers are kept in stock. The rest are bought when they are ordered. */
const MOST_STOCKED = 400;

/** A quantity as people order it: 7, 25, 140, 1,200. */
export function roundNicely(quantity: number): number {
  const step =
    quantity < 12 ? 1 : quantity < 60 ? 5 : quantity < 300 ? 10 : quantity < 1500 ? 50 : quantity < 12_000 ? 100 : 1000;
  return Math.max(Math.round(quantity / step) * step, 1);
}

export function planBuyers(setting: Setting, roles: CustomerRoles, customers: readonly Party[]): Buyer[] {
  const { madeOn, firstDay } = setting;
  const buyers = customers.slice(0, roles.count).map((customer, index): Buyer => {
    const random = seeded("buyer", index);
    const big = isBig(roles, index);
    const isRegular = index < MOST_REGULARS;
    const weight = big ? (index === roles.debtor || index === roles.quiet ? 1.5 : 1.3 - index / 11) : 1 / (index + 5);
    const leaves = !big && index > roles.big + 2 && random.chance(isRegular ? 0.08 : 0.3);
    return {
      customer,
      weight,
      scale: big ? 1.6 : isRegular ? 0.95 : 0.5,
      isBig: big,
      firstDay: customerOpeningDay(setting, roles, index),
      lastDay: leaves ? random.int(firstDay, madeOn) : Number.POSITIVE_INFINITY,
    };
  });
  // The big customers place a quarter of the orders, and make nearly half of the sales.
  for (const [big, share] of [
    [true, 0.25],
    [false, 0.75],
  ] as const) {
    const group = buyers.filter((buyer) => buyer.isBig === big);
    const total = group.reduce((sum, { weight }) => sum + weight, 0);
    for (const buyer of group) buyer.weight *= (group.length < 10 && !big ? 0.03 * group.length : share) / total;
  }
  return buyers;
}

function castParts({ business }: Setting, listed: readonly CataloguePart[], items: readonly Item[]): PartRoles {
  const free = new Set(items.filter((_, index) => !nth(listed, index).story));
  const components = new Set(items.flatMap(({ part }) => part.components.map((component) => component.part)));
  function role(
    story: CataloguePart["story"],
    can: (part: Part) => boolean,
    ...prefer: ((part: Part) => boolean)[]
  ): Item | undefined {
    const claimed = items.find(({ part }, index) => nth(listed, index).story === story && can(part));
    const able = [...free].filter(({ part }) => can(part));
    const item = claimed ?? prefer.map((test) => able.find(({ part }) => test(part))).find(Boolean) ?? able[0];
    if (item) free.delete(item);
    return item;
  }
  const isSold = ({ price }: Part): boolean => price > 0;
  const isTraded = (part: Part): boolean => isSold(part) && part.components.length === 0 && !components.has(part);
  const sold = items.filter(({ part }) => isSold(part));
  const featured = role("part", isSold, ({ price, cost }) => price - cost >= 5) ?? nth(sold, 0);
  const short = role("short_part", isTraded, ({ id }) => id > items.length / 3);
  const dead = role("dead_part", isTraded, ({ id, shelfLifeDays }) => !shelfLifeDays && id > items.length / 2);
  const missing = role(
    "missing_component",
    (part) => components.has(part) && part.components.length === 0 && !isSold(part),
  );
  const second = role("second_part", isSold);
  const selling = sold.filter((item) => item !== dead).map(({ part }) => part.family);
  const claimed = business.families.find(({ story }) => story)?.name.name;
  const eroding = selling.find((family) => family?.name === claimed) ?? second?.part.family ?? featured.part.family;
  return { featured, second, short, dead, missing, eroding };
}

function groupsThatSkip({ business }: Setting, { family }: Part): string[] {
  if (business.parts || business.customers) return [];
  return business.invented_customers.groups.flatMap(({ buys }, index) =>
    buys && !buys.includes(family?.name ?? "") ? groupCode(index) : [],
  );
}

/** Also sets each part's minimum and lead time. */
export function planItems(
  setting: Setting,
  listed: readonly CataloguePart[],
  parts: readonly Part[],
): { items: Item[]; roles: PartRoles } {
  const { orders_per_year, order_value, most_lines } = setting.business.sales;
  const items = parts.slice(0, listed.length).map(
    (part): Item => ({
      part,
      weight: 0,
      usual: 0,
      dailyUse: 0,
      target: 0,
      isCutOff: false,
      isUnsold: false,
      backorderDay: 0,
      skippedBy: groupsThatSkip(setting, part),
    }),
  );
  const roles = castParts(setting, listed, items);
  const cast = [roles.featured, roles.second, roles.short, roles.dead];
  const ranked = items
    .filter(({ part }) => part.price > 0)
    .map((item) => ({
      item,
      luck: cast.includes(item) ? Math.min(0.15, 20 / items.length) : seeded("rank", item.part.id).next(),
    }))
    .sort((a, b) => a.luck - b.luck)
    .map(({ item }) => item);
  for (const [rank, item] of ranked.entries()) item.weight = (rank + 30) ** (rank < MOST_STOCKED ? -1.4 : -1.7);

  const totalWeight = ranked.reduce((sum, { weight }) => sum + weight, 0);
  const linesPerOrder = Math.min((1 + most_lines) / 2, ranked.length / 2 + 0.5);
  const linesPerDay = (orders_per_year * setting.size * linesPerOrder) / 365;
  // A line of a dear part is worth more than one of a cheap part, though less than in proportion.
  const worth = ({ part }: Item): number => part.price ** 0.3;
  const usualWorth = ranked.reduce((sum, item) => sum + (worth(item) * item.weight) / totalWeight, 0);
  function use(item: Item, daily: number, usual: number): void {
    item.dailyUse += daily;
    item.usual = item.weight > 0 ? item.usual : Math.max(item.usual, usual);
    for (const { part, quantity } of item.part.components)
      use(nth(items, part.id - 1), daily * quantity, usual * quantity * 2);
  }
  for (const item of ranked) {
    item.weight /= totalWeight;
    item.usual = Math.max(((order_value / linesPerOrder) * worth(item)) / usualWorth / item.part.price, 1);
  }
  // Each group of customers spreads its share of the lines over the parts that it buys.
  const groups = setting.business.invented_customers.groups.map((_, index) => groupCode(index));
  const bought = groups.map((group) =>
    ranked.reduce((sum, item) => sum + (item.skippedBy.includes(group) ? 0 : item.weight), 0),
  );
  for (const item of ranked) {
    const share = groups.reduce(
      (sum, group, at) => sum + (item.skippedBy.includes(group) ? 0 : item.weight / nth(bought, at)),
      0,
    );
    use(item, (linesPerDay * share * item.usual) / groups.length, item.usual);
  }

  const unstocked = new Set(ranked.slice(MOST_STOCKED));
  for (const [index, item] of items.entries()) {
    const { part, dailyUse, usual } = item;
    const life = part.shelfLifeDays ?? Number.POSITIVE_INFINITY;
    const vendorDays = part.vendor ? amount(part.vendor.details().REQDATEDAYS) : 7;
    part.leadDays = Math.max(Math.min(vendorDays, Math.floor(life / 15)), 1);
    const isStocked = !unstocked.has(item) && dailyUse > 0;
    part.minimum =
      nth(listed, index).minimum ?? (isStocked ? roundNicely(dailyUse * (part.leadDays + 14) + 2 * usual) : 0);
    item.target = part.minimum + (isStocked ? Math.max(dailyUse * Math.min(35, life / 6), 1.5 * usual) : 0);
  }
  return { items, roles };
}
