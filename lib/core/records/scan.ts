import { type Key, pickKey, type Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { isBlank } from "@/lib/core/catalog/values";
import { allOf, anyOf, compare, type Filter } from "@/lib/core/odata/filter";
import type { IncompleteReason, Sort } from "./query";
import { type FetchOptions, fetchRows, identity, type QueryContext, unshared } from "./query-context";
import { withLimitFields } from "./row-limit";

/** Above Priority's usual cap, so that a page is as long as the tenant allows, yet bounded where it has none. */
export const LARGEST_PAGE = 10_000;

/**
 * A walk through a form's rows in key order. Each page asks for the keys from the last one on: Priority can answer a
 * `$skip` past its row cap with an empty page, and comparing on the server keeps its own order of text. The last row
 * is asked for again, to see whether a second row with its key was cut off.
 */
export interface Scan {
  formPath: ResolvedFormPath;
  filter: Filter;
  /** Must hold the key. */
  select?: string[];
  required?: FetchOptions["required"];
  /** Must name every key field, and no other. */
  order: Sort[];
}

export interface Position {
  after: Key;
  /** The last row of all, found by asking in the opposite order. Reaching it proves the end; a short page does not. */
  last: string | undefined;
  /** False where the cap may be one row, so that a page which began with the last row would hold no other. */
  overlaps: boolean;
  /** The previous page, to notice a server that sends it again. */
  seen?: ReadonlySet<string>;
}

/** With neither `next` nor `shortfall`, no row comes after these. */
export interface ScanPage {
  rows: Row[];
  next?: Position;
  shortfall?: IncompleteReason;
  /** What `resumeAfter` needs. */
  last?: string;
  overlaps?: boolean;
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
function beyond(form: Form, [first, ...rest]: readonly Sort[], key: Key, orEqual = false): Filter {
  if (!first) return undefined;
  const field = getField(form, first.field);
  const value = key[field.name] ?? null;
  const [past, from] = first.direction === "asc" ? (["gt", "ge"] as const) : (["lt", "le"] as const);
  if (rest.length === 0) return compare(field, orEqual ? from : past, value);
  return anyOf(compare(field, past, value), allOf(compare(field, from, value), beyond(form, rest, key, orEqual)));
}

function comparableKey(form: Form, row: Row): boolean {
  return form.key.every((name) => !isBlank(row[name]) || getField(form, name).type === "text");
}

export function pageOptions(
  { formPath, filter, select, required, order }: Scan,
  top: number,
  from?: Position,
): FetchOptions {
  const onward = from && beyond(formPath.form, order, from.after, from.overlaps);
  return {
    filter: allOf(filter, onward),
    select: withLimitFields(formPath.form, select),
    required,
    orderBy: order,
    top,
  };
}

async function firstKeys(
  queryContext: QueryContext,
  { formPath }: Scan,
  filter: Filter,
  orderBy: Sort[],
): Promise<string[]> {
  const rows = await fetchRows(queryContext, formPath, { filter, select: formPath.form.key, orderBy, top: 2 });
  return rows.map((row) => identity(formPath.form, row));
}

/** Stands for a last key that two rows have. It is no row's identity, since reaching the first of them proves nothing. */
const REPEATED = "\0repeated";

async function lastKey(queryContext: QueryContext, scan: Scan): Promise<string | undefined> {
  const [last, before] = await firstKeys(queryContext, scan, scan.filter, reversed(scan.order));
  return last !== undefined && last === before ? REPEATED : last;
}

function identities(form: Form, rows: readonly Row[]): Set<string> {
  const seen = new Set<string>();
  for (const row of rows) seen.add(identity(form, row));
  return seen;
}

function onward(scan: Scan, rows: Row[], seen: Set<string>, end: Pick<Position, "last" | "overlaps">): ScanPage {
  const { form } = scan.formPath;
  const { last } = end;
  const final = rows.at(-1);
  if (!final || identity(form, final) === last) return { rows, ...end };
  if (last !== undefined && seen.has(last)) return { rows, ...end, shortfall: "unordered" };
  // Going on from a key that is blank or not unique would skip rows.
  if (seen.size < rows.length) return { rows, ...end, shortfall: "repeated_key" };
  if (!comparableKey(form, final)) return { rows, ...end, shortfall: "stalled" };
  return { rows, ...end, next: { after: pickKey(form, final), ...end, seen } };
}

/** Works out what comes after a scan's first page, which may have come in a batch. */
export async function firstScanPage(
  queryContext: QueryContext,
  scan: Scan,
  rows: Row[],
  top: number,
): Promise<ScanPage> {
  const { form } = scan.formPath;
  const [first] = rows;
  const overlaps = rows.length > 1;
  const uncut = rows.length < top && queryContext.rowCap.spares(rows.length);
  queryContext.rowCap.saw(rows.length);
  if (!first || uncut || form.single) return { rows, overlaps };
  if (form.key.length === 0) return { rows, shortfall: "keyless" };
  if (rows.length === 1 && comparableKey(form, first)) {
    // One row is the same in both orders, so ask whether there is any other.
    const others = anyOf(beyond(form, scan.order, first), beyond(form, reversed(scan.order), first));
    if ((await firstKeys(queryContext, scan, allOf(scan.filter, others), [])).length === 0) return { rows };
  }
  const seen = identities(form, rows);
  let last = await lastKey(queryContext, scan);
  // Another scan may have found the end before rows were added.
  if (queryContext.requestOptions.scan && (last === undefined || (seen.has(last) && last !== [...seen].at(-1))))
    last = await lastKey(unshared(queryContext), scan);
  if (last === identity(form, first)) return { rows, shortfall: "unordered" };
  return onward(scan, rows, seen, { last, overlaps });
}

export async function readScanPage(
  queryContext: QueryContext,
  scan: Scan,
  from: Position | undefined,
  top: number,
): Promise<ScanPage> {
  const { form } = scan.formPath;
  const asked = from?.overlaps ? top + 1 : top;
  const page = await fetchRows(queryContext, scan.formPath, pageOptions(scan, asked, from));
  if (!from) return firstScanPage(queryContext, scan, page, top);

  queryContext.rowCap.saw(page.length);
  const { overlaps } = from;
  const anchor = identity(form, from.after);
  const isAnchor = (row: Row | undefined): boolean => row !== undefined && identity(form, row) === anchor;
  if (isAnchor(page[0]) && isAnchor(page[1])) return { rows: [], shortfall: "repeated_key" };
  const rows = overlaps && isAnchor(page[0]) ? page.slice(1) : page;
  const seen = identities(form, rows);
  if (seen.has(anchor)) return { rows: [], shortfall: "stalled" };
  for (const id of from.seen ?? []) if (seen.has(id)) return { rows: [], shortfall: "stalled" };

  const final = rows.at(-1);
  const endsOnLast = final !== undefined && identity(form, final) === from.last;
  if (final && (endsOnLast ? page.length < asked : !seen.has(from.last ?? "")))
    return onward(scan, rows, seen, { last: from.last, overlaps });
  // Rows were added or removed at the end since it was found, or the server is holding some back.
  const last = await lastKey(unshared(queryContext), scan);
  if (!final && last === from.last && last !== anchor && last !== undefined) return { rows, shortfall: "stalled" };
  return onward(scan, rows, seen, { last, overlaps });
}

/** Where to go on from when only a page's rows up to this one were used. */
export function resumeAfter(scan: Scan, { last, overlaps = false }: ScanPage, row: Row): Position {
  return { after: pickKey(scan.formPath.form, row), last, overlaps };
}
