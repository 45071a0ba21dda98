import type { Row } from "@/lib/core/catalog/address";
import { getField } from "@/lib/core/catalog/locate";
import { comparable } from "@/lib/core/catalog/values";
import { allOf } from "@/lib/core/odata/filter";
import { type Criteria, compileCriteria } from "./criteria";
import type { Listed, Listing } from "./listing";
import { type MatchPosition, readMatches } from "./matches";
import { compareValues, rowOrder } from "./order";
import type { Condition, IncompleteReason } from "./query";
import { fetchRows, identity, mustPause, type QueryContext } from "./query-context";
import { fetchSample } from "./samples";

// How much one pass keeps. Pages are served from it, so a sort that needs a full scan does not repeat it.
const MOST_KEPT = { rows: 100_000, values: 2_000_000 };
/** How many rows a pass reaches for where only some of them will match. */
const SIFTING_REACH = 2000;

/** An exact scan of the rows whose first sort field is up to `bound`; with no bound, of all that are left. */
interface Pass {
  bound?: string | number;
  from?: MatchPosition;
  best: Row[];
  overflowed: boolean;
  shortfall?: IncompleteReason;
}

/**
 * Sorting is done here, on rows read in key order: Priority has no dependable way to page through ties and blanks.
 * Its `$orderby` only suggests how far a pass must reach, and a wrong suggestion costs time but never a row.
 * A row may change between passes, so rows are known by their keys, and the last pass takes every row not yet listed.
 */
export interface SortedState {
  /** In their final order. Cursors share the list, and differ in how many of its rows are `used`. */
  ready: Row[];
  used: number;
  /** The keys that each pass made ready. */
  listed: ReadonlySet<string>[];
  /** The furthest row that was ever made ready. */
  after?: Row;
  /** Rows that were found after their place had been passed. */
  late?: ReadonlySet<Row>;
  /** Every row up to this value of the first sort field has been made ready. */
  passed?: string | number;
  pass?: Pass;
  finished?: { shortfall?: IncompleteReason };
}

export const UNSORTED: SortedState = { ready: [], used: 0, listed: [] };

/** The listing's criteria, for the rows whose first sort field is past one value and up to another. */
function within(
  { formPath, criteria, order: [first] }: Listing,
  passed: Pass["bound"],
  bound: Pass["bound"],
): Criteria {
  if (!first) return criteria;
  const [past, upTo] = first.direction === "asc" ? (["gt", "le"] as const) : (["lt", "ge"] as const);
  const { field } = first;
  const where: Condition[] = [
    ...(passed === undefined ? [] : [{ field, op: past, value: passed }]),
    ...(bound === undefined ? [] : [{ field, op: upTo, value: bound }]),
  ];
  const range = compileCriteria({ ...formPath.form, rowLimit: undefined }, { where });
  const matches = (row: Row): boolean => range.matches(row) && criteria.matches(row);
  return { ...criteria, matches, filter: allOf(range.filter, criteria.filter) };
}

async function suggestBound(
  queryContext: QueryContext,
  listing: Listing,
  { passed }: SortedState,
): Promise<Pass["bound"]> {
  const { formPath, criteria, order, limit } = listing;
  const [first] = order;
  if (!first || formPath.form.key.length === 0 || criteria.pieces.length > 0) return undefined;
  const field = getField(formPath.form, first.field);
  if (field.type === "text" || field.unproved) return undefined;

  const { filter } = within(listing, passed, undefined);
  const top = criteria.sifts ? SIFTING_REACH : Math.max(2 * limit, 100);
  const options = { filter, select: [field.name], orderBy: [first], top };
  const wantsLatest = !filter && field.name === formPath.form.narrowBy && first.direction === "desc";
  const rows = await (wantsLatest
    ? fetchSample(queryContext, formPath, options, "recent", top)
    : fetchRows(queryContext, formPath, options));
  const furthest = comparable(field, rows.at(-1)?.[field.name]);
  if (rows.length < top || furthest === null) return undefined;
  return passed === undefined || compareValues(passed, furthest, first.direction) < 0 ? furthest : undefined;
}

function finishPass({ formPath: { form }, order }: Listing, state: SortedState, pass: Pass): SortedState {
  const { bound, overflowed, shortfall } = pass;
  const inOrder = rowOrder(form, order);
  const best = pass.best.toSorted(inOrder);
  const { after } = state;
  const late = after ? best.filter((row) => inOrder(row, after) < 0) : [];
  const finished = shortfall || (bound === undefined && !overflowed) ? { shortfall } : undefined;
  return {
    ready: [...state.ready.slice(state.used), ...best],
    used: 0,
    listed: finished ? [] : [...state.listed, new Set(best.map((row) => identity(form, row)))],
    after: late.length < best.length ? best.at(-1) : after,
    late: new Set([...(state.late ?? []), ...late]),
    passed: overflowed ? state.passed : bound,
    finished,
  };
}

/** Makes one more request's worth of progress. */
async function advance(
  queryContext: QueryContext,
  listing: Listing,
  state: SortedState,
): Promise<[SortedState, rowsRead: number]> {
  const { pass } = state;
  if (!pass)
    return [
      { ...state, pass: { bound: await suggestBound(queryContext, listing, state), best: [], overflowed: false } },
      0,
    ];

  const { formPath, select, required, order } = listing;
  const { form } = formPath;
  // Blanks come last and no filter finds them, so the last pass has no range at all.
  const criteria = pass.bound === undefined ? listing.criteria : within(listing, state.passed, pass.bound);
  const source = { formPath, criteria, select, required };
  const { rows, rowsRead, next, ...read } = await readMatches(queryContext, source, pass.from);

  const fresh: Row[] = [];
  const known: string[] = [];
  for (const row of rows) {
    const id = identity(form, row);
    if (state.listed.some((keys) => keys.has(id))) known.push(id);
    else fresh.push(row);
  }
  const repeats = new Set(known).size < known.length;
  const shortfall = pass.shortfall ?? read.shortfall ?? (repeats ? "repeated_key" : undefined);

  const room = Math.floor(Math.min(MOST_KEPT.rows, MOST_KEPT.values / (select ?? form.fields).length));
  let best = [...pass.best, ...fresh];
  const overflowed = pass.overflowed || (next !== undefined && best.length > room);
  if (overflowed) best = best.sort(rowOrder(form, order)).slice(0, room);
  const advanced = { ...pass, from: next, best, overflowed, shortfall };
  return [next ? { ...state, pass: advanced } : finishPass(listing, state, advanced), rowsRead];
}

/** About how many values a state holds. */
export function sortedSize({ formPath, select }: Listing, { ready, pass, listed }: SortedState): number {
  const keys = listed.reduce((sum, { size }) => sum + size, 0);
  return keys + (ready.length + (pass?.best.length ?? 0)) * (select ?? formPath.form.fields).length;
}

export async function listSorted(
  queryContext: QueryContext,
  listing: Listing,
  from: SortedState,
): Promise<Listed<SortedState>> {
  let state = from;
  let rowsRead = 0;
  let outOfTime = false;
  while (!state.finished && state.ready.length - state.used < (listing.enough ?? listing.limit) && !outOfTime) {
    try {
      const [advanced, read] = await advance(queryContext, listing, state);
      state = advanced;
      rowsRead += read;
      if (read > 0) queryContext.onProgress?.(rowsRead);
    } catch (error) {
      if (state === from || !mustPause(error, queryContext)) throw error;
      outOfTime = true;
    }
  }
  const rows = state.ready.slice(state.used, state.used + listing.limit);
  return {
    rows,
    shortfall: outOfTime ? "out_of_time" : state.finished?.shortfall,
    reordered: rows.some((row) => state.late?.has(row)),
    stateAfter: (used) =>
      state.finished && state.used + used >= state.ready.length ? undefined : { ...state, used: state.used + used },
  };
}
