import type { Row } from "@/lib/catalog/address";
import type { Located } from "@/lib/catalog/catalog";
import type { Form } from "@/lib/catalog/form";
import { fieldOf, locate, placeOf } from "@/lib/catalog/locate";
import { criteriaOf } from "./criteria";
import { type KeyState, listByKey } from "./key-listing";
import type { Listing } from "./listing";
import type { Page, RowsQuery } from "./query";
import { project, type Reading } from "./reading";
import { keyOrder } from "./scan";
import { listSorted, type SortedState } from "./sorted-listing";

/** A page whose reader may yet decide to use only its first rows. */
export interface OpenPage {
  place: Located;
  rows: Row[];
  /** What comes after the first `used` rows. */
  close(used: number): Omit<Page, "rows">;
}

type State = KeyState | SortedState;

/** The key and the named fields in schema order; without names, every field. */
export function fieldNames(form: Form, wanted: readonly string[] | undefined): string[] {
  const names = wanted && new Set([...form.key, ...wanted.map((name) => fieldOf(form, name).name)]);
  return form.fields.map(({ name }) => name).filter((name) => names?.has(name) ?? true);
}

function listingOf(reading: Reading, query: RowsQuery): Listing {
  const place = locate(reading.catalog, query);
  const conditions = { where: query.where ?? [], any_of: query.any_of ?? [] };
  const criteria = criteriaOf(place.form, conditions);
  const sorts = (query.order_by ?? [])
    .map(({ field, direction }) => ({ field: fieldOf(place.form, field).name, direction }))
    .filter((sort, index, all) => all.findIndex(({ field }) => field === sort.field) === index);
  const needed = query.fields && [...query.fields, ...criteria.fields, ...sorts.map(({ field }) => field)];
  const select = needed && fieldNames(place.form, needed);
  return { place, conditions, criteria, select, order: keyOrder(place.form, sorts), limit: query.limit };
}

function sizeOf(state: State, form: Form): number {
  return "ready" in state ? (state.ready.length + (state.pass?.best.length ?? 0)) * form.fields.length : 0;
}

export async function openPage(reading: Reading, query: RowsQuery): Promise<OpenPage> {
  const listing = listingOf(reading, query);
  const { place, conditions, select, order } = listing;
  const question = { place: placeOf(place), conditions, select, order };
  const state = query.cursor ? reading.cursors.load<State>(query.cursor, question) : {};
  const byKey = order.length > 0 && order.every(({ field }) => place.form.key.includes(field));
  const listed =
    (byKey && !("ready" in state) && (await listByKey(reading, listing, state))) ||
    (await listSorted(reading, listing, "ready" in state ? state : { ready: [] }));

  const names = fieldNames(place.form, query.fields);
  return {
    place,
    rows: listed.rows.map((row) => project(row, names)),
    close(used) {
      const next = listed.stateAfter(used);
      const next_cursor = next && reading.cursors.save(question, next, sizeOf(next, place.form));
      return { complete: !next && !listed.shortfall, next_cursor, shortfall: listed.shortfall };
    },
  };
}

export async function readPage(reading: Reading, query: RowsQuery): Promise<Page> {
  const { rows, close } = await openPage(reading, query);
  return { rows, ...close(rows.length) };
}
