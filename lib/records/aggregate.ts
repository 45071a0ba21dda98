import type { Row, Value } from "@/lib/catalog/address";
import { placeOf } from "@/lib/catalog/locate";
import { Failure } from "@/lib/failure";
import { BATCH_SIZE } from "@/lib/odata/batch";
import { type AggregatePlan, type AggregateQuery, planAggregate } from "./aggregate-plan";
import { readChildren } from "./children";
import { compareValues } from "./order";
import type { Count, Selection, Shortfall } from "./query";
import { mustPause, type Reading } from "./reading";
import { keyOrder, LARGEST_PAGE, type Position, readStretch } from "./scan";
import { addRow, type Group, groupsOf, isRounded, type Tally } from "./tally";

export interface Totals extends Omit<Count, "count"> {
  groups: Group[];
  /** Before `top`. */
  groupCount: number;
  /** The form's own rows that were read, whether or not they matched. */
  rows_read: number;
  /** The currencies of the amounts that were taken together. More than one makes a total meaningless. */
  currencies: string[];
  /** A figure has more digits than a JSON number holds. */
  rounded: boolean;
  /** Whether a bare `count` counts the lines of a subform, where the query names one. */
  countsLines?: boolean;
}

interface Progress {
  tally: Tally;
  currencies: Set<Value>;
  rowsRead: number;
  rowsAdded: number;
  /** Rows that were read and are waiting for their lines. */
  waiting: Row[];
  from?: Position;
  scanned: boolean;
  shortfall?: Shortfall;
}

const MAX_GROUPS = 250_000;

function add(progress: Progress, { groupings, measures, currency }: AggregatePlan, row: Row): void {
  addRow(progress.tally, groupings, measures, row, progress.rowsAdded);
  if (currency) progress.currencies.add(row[currency] ?? null);
}

async function addWaiting(reading: Reading, plan: AggregatePlan, progress: Progress): Promise<void> {
  const { lines, place } = plan;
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
    for await (const { parent, children, shortfall } of readChildren(
      reading,
      { place, rows },
      lines.subform,
      lines.select,
    )) {
      for (const child of children) {
        const joined = { ...parent };
        for (const [name, column] of lines.columns) joined[name] = child[column] ?? null;
        if (lines.criteria.matches(joined)) add(progress, plan, joined);
      }
      progress.shortfall ??= shortfall;
      progress.rowsAdded++;
      reading.onProgress?.(progress.rowsRead - waiting.length + progress.rowsAdded - addedBefore);
    }
  } finally {
    progress.waiting = waiting.slice(progress.rowsAdded - addedBefore);
  }
}

async function readAll(reading: Reading, plan: AggregatePlan, progress: Progress): Promise<void> {
  const { place, own, select } = plan;
  const scan = { place, filter: own.filter, select, order: keyOrder(place.form) };
  while (!progress.scanned || progress.waiting.length > 0) {
    if (!progress.scanned && progress.waiting.length < BATCH_SIZE) {
      const { rows, next, shortfall } = await readStretch(reading, scan, progress.from, LARGEST_PAGE);
      progress.waiting = progress.waiting.concat(rows.filter(own.matches));
      progress.rowsRead += rows.length;
      progress.from = next;
      progress.scanned = !next;
      progress.shortfall ??= shortfall;
    }
    await addWaiting(reading, plan, progress);
    reading.onProgress?.(progress.rowsRead - progress.waiting.length);
    if (progress.tally.buckets.size > MAX_GROUPS) {
      throw new Failure(
        "invalid_input",
        `There are more than ${MAX_GROUPS} groups.`,
        "Group by fewer fields, or add conditions.",
      );
    }
  }
}

/** Reads the rows and totals them here: Priority accepts `$count` and `$apply`, and ignores them. */
export async function aggregate(reading: Reading, query: AggregateQuery): Promise<Totals> {
  const plan = planAggregate(reading.catalog, query);
  const { where = [], any_of = [], group_by = [], measures, cursor, top } = query;
  const question = { place: placeOf(plan.place), where, any_of, group_by, measures };
  const progress: Progress = cursor
    ? structuredClone(reading.cursors.load<Progress>(cursor, question))
    : {
        tally: { buckets: new Map(), rounded: false },
        currencies: new Set(),
        rowsRead: 0,
        rowsAdded: 0,
        waiting: [],
        scanned: false,
      };

  const before = progress.rowsRead + progress.rowsAdded;
  let next_cursor: string | undefined;
  try {
    await readAll(reading, plan, progress);
  } catch (error) {
    if (progress.rowsRead + progress.rowsAdded === before || !mustPause(error, reading)) throw error;
    next_cursor = reading.cursors.save(
      question,
      progress,
      10 * (progress.tally.buckets.size + progress.waiting.length),
    );
  }

  const groups = groupsOf(progress.tally, plan.groupings, plan.measures);
  const ranking = plan.measures[0]?.name ?? "";
  if (top) groups.sort((a, b) => compareValues(a.values[ranking] ?? null, b.values[ranking] ?? null, "desc"));
  const shortfall = next_cursor ? "out_of_time" : progress.shortfall;
  return {
    groups: groups.slice(0, top),
    groupCount: groups.length,
    rows_read: progress.rowsRead - progress.waiting.length,
    exact: !shortfall,
    next_cursor,
    shortfall,
    currencies: [...progress.currencies].filter((code) => typeof code === "string").filter(Boolean),
    rounded: isRounded(progress.tally),
    countsLines: plan.lines && plan.measures.some(({ field, oncePerRow }) => !field && !oncePerRow),
  };
}

export async function count(reading: Reading, selection: Selection): Promise<Count> {
  const { groups, exact, next_cursor, shortfall } = await aggregate(reading, {
    ...selection,
    measures: [{ fn: "count" }],
  });
  return { count: Number(groups[0]?.values.count), exact, next_cursor, shortfall };
}
