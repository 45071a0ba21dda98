import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { listedFields } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { getField, toFormPath } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { type KeyState, listByKey } from "./key-listing";
import { listByLines } from "./line-listing";
import type { Listed, Listing } from "./listing";
import type { IncompleteReason, Page, RowsQuery } from "./query";
import { asSharedScan, project, type QueryContext } from "./query-context";
import { keyOrder } from "./scan";
import { isLineField, planSelection, type SelectionPlan } from "./selection-plan";
import { listSorted, type SortedState, sortedSize, UNSORTED } from "./sorted-listing";
import { findWithheld, notWithheld } from "./withheld";

/** A page whose reader may yet decide to use only its first rows. */
export interface OpenPage {
  formPath: ResolvedFormPath;
  rows: Row[];
  /** Whether the whole answer, over all its pages, is known to have no row. */
  isEmpty: boolean;
  /** What comes after the first `used` rows. */
  close(used: number): Omit<Page, "rows">;
}

type State = KeyState | SortedState;

/** What a cursor keeps. */
interface Progress {
  state: State;
  rowCap: number;
  gaveRows: boolean;
  /** Kept where time ran out. Any other next page is a new question. */
  askedAt?: number;
  /** Why an earlier page may have lacked rows. */
  shortfall?: IncompleteReason;
}

function ownField(form: Form, name: string): string {
  if (!isLineField(name)) return getField(form, name).name;
  throw new Failure(
    "unknown_field",
    localize("errors.notOwnField", { field: name, form: nameOrLabel(form) }),
    "A subform's field can be used in a condition. To see the lines, name their subform in subforms.",
  );
}

/** The key and the named fields in schema order; without names, every field. */
export function fieldNames(form: Form, wanted: readonly string[] | undefined): string[] {
  const names = wanted && new Set([...form.key, ...wanted.map((name) => ownField(form, name))]);
  return form.fields.map(({ name }) => name).filter((name) => names?.has(name) ?? true);
}

function createListing({ formPath, own, fields: tested }: SelectionPlan, query: RowsQuery, shown?: string[]): Listing {
  const sorts = (query.order_by ?? [])
    .map(({ field, direction }) => ({ field: ownField(formPath.form, field), direction }))
    .filter((sort, index, all) => all.findIndex(({ field }) => field === sort.field) === index);
  const used = [...tested, ...sorts.map(({ field }) => field)];
  const select =
    shown && fieldNames(formPath.form, [...(query.omitWithheld ? notWithheld(formPath.form, shown) : shown), ...used]);
  const required = query.omitWithheld || !query.fields ? used : undefined;
  return { formPath, criteria: own, select, required, order: keyOrder(formPath.form, sorts), limit: query.limit };
}

async function list(queryContext: QueryContext, listing: Listing, state: State): Promise<Listed<State>> {
  if ("ready" in state) return listSorted(queryContext, listing, state);
  const { formPath, criteria, order } = listing;
  const byKey = order.length > 0 && order.every(({ field }) => formPath.form.key.includes(field));
  const listed = byKey && criteria.pieces.length === 0 && (await listByKey(queryContext, listing, state));
  return listed || listSorted(queryContext, listing, UNSORTED);
}

export async function openPage(queryContext: QueryContext, query: RowsQuery): Promise<OpenPage> {
  const { where = [], any_of = [], cursor } = query;
  const plan = planSelection(queryContext.catalog, query);
  const { formPath, lines } = plan;
  const shown = query.fields ?? listedFields(formPath.form);
  const listing = createListing(plan, query, shown);
  const question = { formPath: toFormPath(formPath), where, any_of, select: listing.select, order: listing.order };
  const before = cursor ? queryContext.cursors.load<Progress>(cursor, question) : undefined;
  const start = before?.state ?? {};
  if (before && lines) queryContext.rowCap.saw(before.rowCap);
  const askedAt = before?.askedAt ?? performance.now();
  const listed = await asSharedScan(queryContext, { since: askedAt }, (shared) =>
    lines
      ? listByLines<State>(shared, listing, lines, (wider, state) => list(shared, wider, state), start)
      : list(shared, listing, start),
  );
  const shortfall = listed.shortfall ?? before?.shortfall;

  function saveCursor(state: State, used: number): string {
    const progress: Progress = {
      state,
      rowCap: queryContext.rowCap.atLeast(),
      askedAt: shortfall === "out_of_time" ? askedAt : undefined,
      gaveRows: used > 0 || (before?.gaveRows ?? false),
      shortfall: shortfall === "out_of_time" ? before?.shortfall : shortfall,
    };
    if (!("ready" in state)) return queryContext.cursors.save(question, progress, 0);
    const shares = "ready" in start && start.ready === state.ready;
    return queryContext.cursors.save(question, progress, sortedSize(listing, state), shares ? cursor : undefined);
  }

  const names = fieldNames(formPath.form, shown);
  const withheld = query.omitWithheld ? findWithheld(listed.rows, names) : [];
  const sent = names.filter((name) => !withheld.includes(name));
  return {
    formPath,
    rows: listed.rows.map((row) => project(row, sent)),
    isEmpty: listed.rows.length === 0 && !before?.gaveRows && !shortfall && !listed.stateAfter(0),
    close(used) {
      const next = listed.stateAfter(used);
      const reordered = listed.reordered || undefined;
      const next_cursor = next && saveCursor(next, used);
      const complete = !next && !shortfall;
      return { complete, next_cursor, shortfall, reordered, withheld: withheld.length > 0 ? withheld : undefined };
    },
  };
}

export async function readPage(queryContext: QueryContext, query: RowsQuery): Promise<Page> {
  const { rows, close } = await openPage(queryContext, query);
  return { rows, ...close(rows.length) };
}
