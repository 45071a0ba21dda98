import type { Row } from "@/lib/catalog/address";
import { fieldOf } from "@/lib/catalog/locate";
import { comparable } from "@/lib/catalog/values";
import { criteriaOf } from "./criteria";
import type { Listed, Listing } from "./listing";
import { compareValues, rowOrder } from "./order";
import type { Condition, Shortfall } from "./query";
import { fetchRows, mustPause, type Reading } from "./reading";
import { keyOrder, LARGEST_PAGE, type Position, readStretch } from "./scan";

// How many rows one pass keeps. Pages are served from them, so a sort that needs a full scan does not repeat it.
const WINDOW = 2000;

/** An exact scan of the rows whose first sort field is up to `bound`; with no bound, of all that are left. */
interface Pass {
  bound?: string | number;
  from?: Position;
  best: Row[];
  overflowed: boolean;
}

/**
 * Sorting is done here, on rows read in key order: Priority has no dependable way to page through ties and blanks.
 * Its `$orderby` only suggests how far a pass must reach, and a wrong suggestion costs time but never a row.
 */
export interface SortedState {
  /** In their final order. */
  ready: Row[];
  /** The last row that was ever made ready. */
  after?: Row;
  /** Every row up to this value of the first sort field has been made ready. */
  passed?: string | number;
  pass?: Pass;
  finished?: { shortfall?: Shortfall };
}

function range({ order: [first] }: Listing, passed: Pass["bound"], bound: Pass["bound"]): Condition[] {
  if (!first) return [];
  const [past, upTo] = first.direction === "asc" ? (["gt", "le"] as const) : (["lt", "ge"] as const);
  const { field } = first;
  return [
    ...(passed === undefined ? [] : [{ field, op: past, value: passed }]),
    ...(bound === undefined ? [] : [{ field, op: upTo, value: bound }]),
  ];
}

async function suggestBound(reading: Reading, listing: Listing, { passed }: SortedState): Promise<Pass["bound"]> {
  const { place, conditions, criteria, order, limit } = listing;
  const [first] = order;
  if (!first || place.form.key.length === 0) return undefined;
  const field = fieldOf(place.form, first.field);
  if (field.type === "text") return undefined;

  const { filter } = criteriaOf(place.form, {
    ...conditions,
    where: [...range(listing, passed, undefined), ...conditions.where],
  });
  const top = criteria.sifts ? WINDOW : Math.max(2 * limit, 100);
  const rows = await fetchRows(reading, place, { filter, select: [field.name], orderBy: [first], top });
  const furthest = comparable(field, rows.at(-1)?.[field.name]);
  if (rows.length < top || furthest === null) return undefined;
  return passed === undefined || compareValues(passed, furthest, first.direction) < 0 ? furthest : undefined;
}

/** Makes one more request's worth of progress. */
async function advance(
  reading: Reading,
  listing: Listing,
  state: SortedState,
): Promise<[SortedState, rowsRead: number]> {
  const { pass, after } = state;
  if (!pass)
    return [{ ...state, pass: { bound: await suggestBound(reading, listing, state), best: [], overflowed: false } }, 0];

  const { place, conditions, select, order } = listing;
  // Blanks come last and no filter finds them, so the last pass has no range at all.
  const within = pass.bound === undefined ? [] : range(listing, state.passed, pass.bound);
  const { filter, matches } = criteriaOf(place.form, { ...conditions, where: [...within, ...conditions.where] });
  const scan = { place, filter, select, order: keyOrder(place.form) };
  const { rows, next, shortfall } = await readStretch(reading, scan, pass.from, LARGEST_PAGE);

  const inOrder = rowOrder(place.form, order);
  const fresh = rows.filter((row) => matches(row) && (!after || inOrder(after, row) < 0));
  const best = [...pass.best, ...fresh].sort(inOrder);
  const overflowed = pass.overflowed || (next !== undefined && best.length > WINDOW);
  if (overflowed) best.length = Math.min(best.length, WINDOW);
  if (next) return [{ ...state, pass: { ...pass, from: next, best, overflowed } }, rows.length];

  const finished = shortfall || (pass.bound === undefined && !overflowed) ? { shortfall } : undefined;
  const passed = overflowed ? state.passed : pass.bound;
  return [{ ready: [...state.ready, ...best], after: best.at(-1) ?? after, passed, finished }, rows.length];
}

export async function listSorted(reading: Reading, listing: Listing, from: SortedState): Promise<Listed<SortedState>> {
  let state = from;
  let rowsRead = 0;
  let outOfTime = false;
  while (!state.finished && state.ready.length < listing.limit && !outOfTime) {
    try {
      const [advanced, read] = await advance(reading, listing, state);
      state = advanced;
      rowsRead += read;
      if (read > 0) reading.onProgress?.(rowsRead);
    } catch (error) {
      if (state === from || !mustPause(error, reading)) throw error;
      outOfTime = true;
    }
  }
  return {
    rows: state.ready.slice(0, listing.limit),
    shortfall: outOfTime ? "out_of_time" : state.finished?.shortfall,
    stateAfter: (used) =>
      state.finished && used >= state.ready.length ? undefined : { ...state, ready: state.ready.slice(used) },
  };
}
