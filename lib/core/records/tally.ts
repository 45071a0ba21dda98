import type { Row, Value } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { comparable } from "@/lib/core/catalog/values";
import { addTo, type Decimal, fitsNumber, mean, toNumber } from "./decimal";
import { compareValues } from "./order";

export const PERIODS = ["day", "month", "quarter", "year"] as const;
export const FUNCTIONS = ["count", "sum", "avg", "min", "max"] as const;

export type Period = (typeof PERIODS)[number];
export type Fn = (typeof FUNCTIONS)[number];

export interface Grouping {
  field: Field;
  period?: Period;
}

export interface Measure {
  name: string;
  fn: Fn;
  field?: Field;
  /** Taken once from each of the form's own rows, however many of its lines fall in the group. */
  oncePerRow: boolean;
}

interface Running {
  count: number;
  sum: Decimal;
  extreme: Value;
}

interface Bucket {
  key: Value[];
  running: Running[];
  lastRow: number;
}

/** Totals so far. Plain data, so that a cursor can keep a copy. */
export interface Tally {
  buckets: Map<Value, Bucket>;
  rounded: boolean;
}

export interface Group {
  key: Row;
  values: Row;
}

function groupValue({ field, period }: Grouping, row: Row): Value {
  const value = comparable(field, row[field.name]);
  if (!period || typeof value !== "string") return value;
  if (period === "quarter") return `${value.slice(0, 4)}-Q${Math.ceil(Number(value.slice(5, 7)) / 3)}`;
  return value.slice(0, { day: 10, month: 7, year: 4 }[period]);
}

function createBucket(key: Value[], measures: readonly Measure[]): Bucket {
  return { key, running: measures.map(() => ({ count: 0, sum: { units: 0n, scale: 0 }, extreme: null })), lastRow: -1 };
}

/** `rowNumber` tells the lines of one of the form's rows from those of the next. */
export function addRow(
  tally: Tally,
  groupings: readonly Grouping[],
  measures: readonly Measure[],
  row: Row,
  rowNumber: number,
): void {
  const key = groupings.map((grouping) => groupValue(grouping, row));
  const id = key.length > 1 ? JSON.stringify(key) : (key[0] ?? null);
  let bucket = tally.buckets.get(id);
  if (!bucket) {
    bucket = createBucket(key, measures);
    tally.buckets.set(id, bucket);
  }
  const repeated = bucket.lastRow === rowNumber;
  bucket.lastRow = rowNumber;

  let index = 0;
  for (const running of bucket.running) {
    const measure = measures[index++];
    if (!measure || (repeated && measure.oncePerRow)) continue;
    const { fn, field } = measure;
    const value = field ? comparable(field, row[field.name]) : 1;
    if (value === null) continue;
    running.count++;
    if (fn === "sum" || fn === "avg") {
      if (!addTo(running.sum, Number(value))) tally.rounded = true;
    } else if (fn !== "count" && compareValues(value, running.extreme, fn === "min" ? "asc" : "desc") < 0) {
      running.extreme = value;
    }
  }
}

function figure(fn: Fn | undefined, { count, sum, extreme }: Running): Value {
  if (fn === "count") return count;
  if (fn === "sum") return toNumber(sum);
  if (fn === "avg") return count === 0 ? null : mean(sum, count);
  return extreme;
}

export function isRounded({ buckets, rounded }: Tally): boolean {
  return rounded || [...buckets.values()].some(({ running }) => running.some(({ sum }) => !fitsNumber(sum)));
}

/** In the order of their keys. With nothing to group by there is always one group, even of no rows. */
export function listGroups(tally: Tally, groupings: readonly Grouping[], measures: readonly Measure[]): Group[] {
  const buckets =
    groupings.length === 0 && tally.buckets.size === 0 ? [createBucket([], measures)] : [...tally.buckets.values()];
  return buckets
    .sort((a, b) =>
      a.key.reduce<number>((order, value, at) => order || compareValues(value, b.key[at] ?? null, "asc"), 0),
    )
    .map(({ key, running }) => ({
      key: Object.fromEntries(groupings.map(({ field }, at) => [field.name, key[at] ?? null])),
      values: Object.fromEntries(running.map((one, at) => [measures[at]?.name, figure(measures[at]?.fn, one)])),
    }));
}
