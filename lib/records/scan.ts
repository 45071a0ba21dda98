import { type Key, keyOf, type Row } from "@/lib/catalog/address";
import type { Located } from "@/lib/catalog/catalog";
import type { Form } from "@/lib/catalog/form";
import { fieldOf } from "@/lib/catalog/locate";
import { isBlank } from "@/lib/catalog/values";
import { allOf, anyOf, compare, type Filter } from "@/lib/odata/filter";
import type { QueryOptions } from "@/lib/odata/paths";
import type { Shortfall, Sort } from "./query";
import { fetchRows, type Reading } from "./reading";

/** Above Priority's usual cap, so that a page is as long as the tenant allows, yet bounded where it has none. */
export const LARGEST_PAGE = 10_000;

/**
 * A walk through a place's rows in key order. Each page asks for the keys after the last one: Priority can answer a
 * `$skip` past its row cap with an empty page, and comparing on the server keeps its own order of text.
 */
export interface Scan {
  place: Located;
  filter: Filter;
  /** Must hold the key. */
  select?: string[];
  /** Must name every key field, and no other. */
  order: Sort[];
}

export interface Position {
  after: Key;
  /** The last row of all, found by asking in the opposite order. Reaching it proves the end; a short page does not. */
  last: string | undefined;
  /** The previous page, to notice a server that sends it again. */
  seen?: ReadonlySet<string>;
}

/** With neither `next` nor `shortfall`, no row comes after these. */
export interface Stretch {
  rows: Row[];
  next?: Position;
  shortfall?: Shortfall;
  /** What `resumeAfter` needs. */
  last?: string;
}

export function keyOrder(form: Form, first: readonly Sort[] = []): Sort[] {
  const direction = first.at(-1)?.direction ?? "asc";
  const rest = form.key.filter((name) => !first.some(({ field }) => field === name));
  return [...first, ...rest.map((field) => ({ field, direction }))];
}

function reversed(order: readonly Sort[]): Sort[] {
  return order.map(({ field, direction }) => ({ field, direction: direction === "asc" ? "desc" : "asc" }));
}

/** `a gt x or (a ge x and b gt y)`: `ge` stands for `eq`, in which a `*` would be a wildcard. */
function beyond(form: Form, [first, ...rest]: readonly Sort[], key: Key): Filter {
  if (!first) return undefined;
  const field = fieldOf(form, first.field);
  const value = key[field.name] ?? null;
  const [past, from] = first.direction === "asc" ? (["gt", "ge"] as const) : (["lt", "le"] as const);
  if (rest.length === 0) return compare(field, past, value);
  return anyOf(compare(field, past, value), allOf(compare(field, from, value), beyond(form, rest, key)));
}

function comparableKey(form: Form, row: Row): boolean {
  return form.key.every((name) => !isBlank(row[name]) || fieldOf(form, name).type === "text");
}

function identity({ key }: Form, row: Row): string {
  return key.length === 1 ? String(row[key[0] ?? ""] ?? "") : key.map((name) => row[name]).join("\0");
}

export function pageOptions({ place, filter, select, order }: Scan, top: number, from?: Position): QueryOptions {
  return { filter: allOf(filter, from && beyond(place.form, order, from.after)), select, orderBy: order, top };
}

async function firstKey(
  reading: Reading,
  { place }: Scan,
  filter: Filter,
  orderBy: Sort[],
): Promise<string | undefined> {
  const [row] = await fetchRows(reading, place, { filter, select: place.form.key, orderBy, top: 1 });
  return row && identity(place.form, row);
}

function lastKey(reading: Reading, scan: Scan): Promise<string | undefined> {
  return firstKey(reading, scan, scan.filter, reversed(scan.order));
}

function onward(scan: Scan, rows: Row[], seen: Set<string>, last: string | undefined): Stretch {
  const { form } = scan.place;
  const final = rows.at(-1);
  if (!final || identity(form, final) === last) return { rows, last };
  if (seen.has(last ?? "") && last !== undefined) return { rows, shortfall: "unordered" };
  // Going on from a key that is blank or not unique would skip rows.
  if (seen.size < rows.length || !comparableKey(form, final)) return { rows, shortfall: "stalled" };
  return { rows, last, next: { after: keyOf(form, final), last, seen } };
}

/** Works out what comes after a scan's first page, which may have come in a batch. */
export async function firstStretch(reading: Reading, scan: Scan, rows: Row[], top: number): Promise<Stretch> {
  const { form } = scan.place;
  const [first] = rows;
  const uncut = rows.length < top && reading.rowCap.spares(rows.length);
  reading.rowCap.saw(rows.length);
  if (!first || uncut || form.single) return { rows };
  if (form.key.length === 0) return { rows, shortfall: "keyless" };
  if (rows.length === 1 && comparableKey(form, first)) {
    // One row is the same in both orders, so ask whether there is any other.
    const others = anyOf(beyond(form, scan.order, first), beyond(form, reversed(scan.order), first));
    if ((await firstKey(reading, scan, allOf(scan.filter, others), [])) === undefined) return { rows };
  }
  const last = await lastKey(reading, scan);
  if (last === identity(form, first)) return { rows, shortfall: "unordered" };
  return onward(scan, rows, new Set(rows.map((row) => identity(form, row))), last);
}

export async function readStretch(
  reading: Reading,
  scan: Scan,
  from: Position | undefined,
  top: number,
): Promise<Stretch> {
  const { form } = scan.place;
  const rows = await fetchRows(reading, scan.place, pageOptions(scan, top, from));
  if (!from) return firstStretch(reading, scan, rows, top);

  reading.rowCap.saw(rows.length);
  const anchor = identity(form, from.after);
  const seen = new Set(rows.map((row) => identity(form, row)));
  for (const id of seen) if (id === anchor || from.seen?.has(id)) return { rows: [], shortfall: "stalled" };

  const final = rows.at(-1);
  const endsOnLast = final !== undefined && identity(form, final) === from.last;
  if (final && (endsOnLast ? rows.length < top : !seen.has(from.last ?? "")))
    return onward(scan, rows, seen, from.last);
  // Rows were added or removed at the end since it was found, or the server is holding some back.
  const last = await lastKey(reading, scan);
  if (!final && last === from.last && last !== anchor && last !== undefined) return { rows, shortfall: "stalled" };
  return onward(scan, rows, seen, last);
}

/** Where to go on from when only a stretch's rows up to this one were used. */
export function resumeAfter(scan: Scan, stretch: Stretch, row: Row): Position {
  return { after: keyOf(scan.place.form, row), last: stretch.last };
}
