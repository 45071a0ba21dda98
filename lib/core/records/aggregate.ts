import { setImmediate } from "node:timers/promises";
import type { Row, Value } from "@/lib/core/catalog/address";
import { toFormPath } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { BATCH_SIZE } from "@/lib/core/odata/batch";
import { localize } from "@/lib/core/text/localize";
import { type AggregatePlan, type AggregateQuery, planAggregate } from "./aggregate-plan";
import { readChildren } from "./children";
import { type Matches, type MatchPosition, readMatches } from "./matches";
import { compareValues } from "./order";
import type { Count, IncompleteReason, Selection } from "./query";
import { asSharedScan, mustPause, type QueryContext } from "./query-context";
import { addRow, type Group, isRounded, listGroups, type Tally } from "./tally";

export interface Totals extends Omit<Count, "count"> {
  groups: Group[];
  /** Before `top`. */
  groupCount: number;
  /** Whether it is known that no row matches. */
  isEmpty: boolean;
  /** The form's own rows that were read, whether or not they matched. */
  rows_read: number;
  /** The currencies of the amounts that were taken together. More than one makes a total meaningless. */
  currencies: string[];
  /** A figure has more digits than a JSON number holds. */
  rounded: boolean;
  /** Whether a bare `count` counts the lines of a subform, where the query names one. */
  countsLines?: boolean;
}

/** Totals whose reader may yet decide to use only the first groups. */
export interface OpenTotals extends Totals {
  /** A cursor to the groups after the first `used`, if there are any. */
  groupsCursor(used: number): string | undefined;
}

/** What a cursor to further groups keeps. */
interface GroupsLeft {
  totals: Totals;
  used: number;
}

interface Progress {
  tally: Tally;
  currencies: Set<Value>;
  rowsRead: number;
  rowsAdded: number;
  /** Rows that were read and are waiting for their lines. */
  waiting: Row[];
  from?: MatchPosition;
  /** Kept so that lines need no new proof, after a pause, that they were not cut. */
  rowCap: number;
  scanned: boolean;
  askedAt: number;
  shortfall?: IncompleteReason;
}

const MAX_GROUPS = 250_000;

function add(progress: Progress, { groupings, measures, currency }: AggregatePlan, row: Row): void {
  addRow(progress.tally, groupings, measures, row, progress.rowsAdded);
  if (currency) progress.currencies.add(row[currency] ?? null);
}

async function addWaiting(queryContext: QueryContext, plan: AggregatePlan, progress: Progress): Promise<void> {
  const { lines, formPath, own } = plan;
  const within = own.sifts ? undefined : own;
  const { waiting } = progress;
  if (!lines) {
    for (const row of waiting) {
      add(progress, plan, row);
      progress.rowsAdded++;
    }
    progress.waiting = [];
    return;
  }
  // Lines are read a full batch at a time, so a few rows may wait for the next page.
  const rows = progress.scanned ? waiting : waiting.slice(0, waiting.length - (waiting.length % BATCH_SIZE));
  const addedBefore = progress.rowsAdded;
  try {
    for await (const family of readChildren(queryContext, { formPath, rows, within }, lines.subform, lines.select)) {
      for (const joined of lines.matching(family)) add(progress, plan, joined);
      progress.shortfall ??= family.shortfall;
      progress.rowsAdded++;
      queryContext.onProgress?.(progress.rowsRead - waiting.length + progress.rowsAdded - addedBefore);
    }
  } finally {
    progress.waiting = waiting.slice(progress.rowsAdded - addedBefore);
  }
}

async function readAll(queryContext: QueryContext, plan: AggregatePlan, progress: Progress): Promise<void> {
  const { formPath, own, select } = plan;
  const readOn = (): Promise<Matches> => readMatches(queryContext, { formPath, criteria: own, select }, progress.from);
  let ahead: Promise<Matches> | undefined;
  while (!progress.scanned || progress.waiting.length > 0) {
    if (!progress.scanned && progress.waiting.length < BATCH_SIZE) {
      const { rows, rowsRead, next, shortfall } = await (ahead ?? readOn());
      progress.waiting = progress.waiting.concat(rows);
      progress.rowsRead += rowsRead;
      progress.from = next;
      progress.scanned = !next;
      progress.shortfall ??= shortfall;
      // The next page is on its way while this one is added up. Its failure is met where it is awaited.
      ahead = next && !plan.lines ? readOn() : undefined;
      ahead?.catch(() => undefined);
      await setImmediate();
    }
    await addWaiting(queryContext, plan, progress);
    queryContext.onProgress?.(progress.rowsRead - progress.waiting.length);
    if (progress.tally.buckets.size > MAX_GROUPS) {
      throw new Failure(
        "invalid_input",
        localize("errors.tooManyGroups", { most: MAX_GROUPS }),
        "Group by fewer fields, or add conditions.",
      );
    }
  }
}

function startProgress(): Progress {
  const tally = { buckets: new Map(), rounded: false };
  return {
    tally,
    currencies: new Set(),
    rowsRead: 0,
    rowsAdded: 0,
    rowCap: 0,
    waiting: [],
    scanned: false,
    askedAt: performance.now(),
  };
}

async function readTotals(
  queryContext: QueryContext,
  plan: AggregatePlan,
  question: unknown,
  progress: Progress,
  top: number | undefined,
): Promise<Totals> {
  queryContext.rowCap.saw(progress.rowCap);
  const before = progress.rowsRead + progress.rowsAdded;
  let next_cursor: string | undefined;
  try {
    await asSharedScan(queryContext, { since: progress.askedAt }, (shared) => readAll(shared, plan, progress));
  } catch (error) {
    if (progress.rowsRead + progress.rowsAdded === before || !mustPause(error, queryContext)) throw error;
    progress.rowCap = queryContext.rowCap.atLeast();
    next_cursor = queryContext.cursors.save(
      question,
      progress,
      10 * (progress.tally.buckets.size + progress.waiting.length),
    );
  }

  const groups = listGroups(progress.tally, plan.groupings, plan.measures);
  const ranking = plan.measures[0]?.name ?? "";
  if (top) groups.sort((a, b) => compareValues(a.values[ranking] ?? null, b.values[ranking] ?? null, "desc"));
  const shortfall = next_cursor ? "out_of_time" : progress.shortfall;
  return {
    groups: groups.slice(0, top),
    groupCount: groups.length,
    isEmpty: !shortfall && progress.tally.buckets.size === 0,
    // Where Priority cannot be asked for a limit's rows alone, others are read too, and their number is not the caller's.
    rows_read: plan.formPath.form.rowLimit ? progress.rowsAdded : progress.rowsRead - progress.waiting.length,
    exact: !shortfall,
    next_cursor,
    shortfall,
    currencies: [...progress.currencies].filter((code) => typeof code === "string").filter(Boolean),
    rounded: isRounded(progress.tally),
    countsLines: plan.lines && plan.measures.some(({ field, oncePerRow }) => !field && !oncePerRow),
  };
}

/** Reads the rows and totals them here: Priority accepts `$count` and `$apply`, and ignores them. */
export async function aggregate(queryContext: QueryContext, query: AggregateQuery): Promise<OpenTotals> {
  const plan = planAggregate(queryContext.catalog, query);
  const { where = [], any_of = [], group_by = [], measures, cursor, top } = query;
  const question = { formPath: toFormPath(plan.formPath), where, any_of, group_by, measures };
  const saved = cursor ? queryContext.cursors.load<Progress | GroupsLeft>(cursor, question) : startProgress();
  const { totals, used } =
    "totals" in saved
      ? saved
      : { totals: await readTotals(queryContext, plan, question, structuredClone(saved), top), used: 0 };
  return {
    ...totals,
    groups: totals.groups.slice(used),
    groupsCursor(more) {
      if (used + more >= totals.groups.length) return undefined;
      const size = totals.groups.length * (group_by.length + measures.length);
      return queryContext.cursors.save(
        question,
        { totals, used: used + more },
        size,
        "totals" in saved ? cursor : undefined,
      );
    },
  };
}

export async function count(queryContext: QueryContext, selection: Selection): Promise<Count> {
  const { groups, exact, next_cursor, shortfall } = await aggregate(queryContext, {
    ...selection,
    measures: [{ fn: "count" }],
  });
  return { count: Number(groups[0]?.values.count), exact, next_cursor, shortfall };
}
