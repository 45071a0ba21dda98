import type { Key } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import type { Position } from "@/lib/core/records/scan";

// What the copy remembers of each group, beside the rows. It is saved as JSON after every step.

/** `scale` is the most decimal places that the schema or any row has. */
export type StoredColumn = Pick<Field, "name" | "type" | "scale">;

/** Rows in a file: JSON lines while they are being read, and Parquet from then on. */
export interface StoredTable {
  file: string;
  columns: StoredColumn[];
  rows: number;
  bytes: number;
}

/** Where a form's lines are kept. */
export interface LinesLocation {
  /** As in a field's name: ORDERITEMS_SUBFORM. */
  subform: string;
  /** The flat form, or else FORM/SUBFORM. */
  table: string;
  /** Each is a column of the form, and the column of a line that repeats it. */
  link: [own: string, line: string][];
  /** Of a flat form: the columns that were found to mean there what they do in the subform. */
  same?: string[];
  /** A whole reading takes them by `$expand`. */
  expands?: boolean;
}

/** How a group is read on this tenant, as proved before each whole reading. */
export interface Method {
  /** By form. */
  lines: Record<string, LinesLocation>;
  flat?: string;
  hasSince: boolean;
}

/** A whole reading, under way or done. */
export interface Reading {
  method: Method;
  /** By form, or FORM/SUBFORM. */
  tables: Record<string, StoredTable>;
  /** By form, its last keys, the very last first. One that goes missing is of a row that was removed. */
  lastKeys: Record<string, Key[]>;
  startedAt: string;
  calls: number;
  /** Every write up to this one is in the rows. */
  writesSeen: number;
}

export interface Fill extends Reading {
  /** The forms that are still to be read, of which the first has come as far as `from`. */
  left: string[];
  from?: Omit<Position, "seen">;
}

export interface Snapshot extends Reading {
  /** When changes were last asked for. */
  asOf: string;
}

export interface WrittenKey {
  form: string;
  key: Key;
}

export interface GroupState {
  snapshot?: Snapshot;
  fill?: Fill;
  /** Counts our own writes, so that no clock decides whether a reading saw one. */
  writes: number;
  written: (WrittenKey & { write: number })[];
  /** A snapshot that has not seen this write cannot catch up with it, and is not used. */
  outdatedBy: number;
  /** New rows that were sent and not yet answered. */
  creating: number;
}

export interface Cost {
  calls: number;
  bytes: number;
}

export interface CopyState {
  /** The tenant and user that it is a copy for, and the version of this format. */
  owner: string;
  /** It was erased, and stays empty until a person starts it again. */
  isStopped: boolean;
  cost: Cost;
  groups: Record<string, GroupState>;
}
