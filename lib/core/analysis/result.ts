import * as z from "zod";
import { SCREEN_OPERATORS } from "@/lib/core/records/query";

// What a report or a query gives. Plain data: the screens, the log and a recording hold it as it is.

export const words = z.strictObject({ he: z.string(), en: z.string() });

const given = z.union([z.string(), z.number()]);

export const conditionSchema = z.strictObject({
  field: z.string(),
  op: z.enum(SCREEN_OPERATORS),
  value: given.optional(),
  values: z.array(given).optional(),
});

/** `money` is in the company's currency, `percent` from 0 to 100, a `date` YYYY-MM-DD and a `month` YYYY-MM. */
export const COLUMN_TYPES = ["text", "number", "money", "percent", "date", "month", "boolean"] as const;

export type ColumnType = (typeof COLUMN_TYPES)[number];

/** Each row is a bar or a point, named by the column `x`. Each column of `y` is a series. */
export const chartSchema = z.strictObject({
  type: z.enum(["bar", "stacked_bar", "line"]),
  x: z.string(),
  y: z.preprocess((names) => (typeof names === "string" ? [names] : names), z.array(z.string()).min(1).max(8)),
});

export type Chart = z.output<typeof chartSchema>;

/** Rows behind a figure, as the `rows` route and `query_records` take them. With `subform`, their lines made it. */
const rowsLink = z.strictObject({
  form: z.string(),
  where: z.array(conditionSchema),
  any_of: z.array(conditionSchema).optional(),
  subform: z.string().optional(),
  /** The columns of the answer that these rows made, where other rows made other columns. */
  columns: z.array(z.string()).optional(),
});

export type RowsLink = z.output<typeof rowsLink>;

/** A number with more digits than JSON carries comes as text. */
const cell = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export type Cell = z.output<typeof cell>;

/** A parameter as people read it. */
const paramUsed = z.strictObject({ label: words, type: z.enum(COLUMN_TYPES), value: words });

export const analysisResultSchema = z.strictObject({
  /** Missing for a caller's own SQL. `params` holds the defaults too. */
  report: z
    .strictObject({
      name: z.string(),
      title: words,
      params: z.record(z.string(), z.string()),
      paramsUsed: z.array(paramUsed).optional(),
    })
    .optional(),
  columns: z.array(z.strictObject({ name: z.string(), label: words, type: z.enum(COLUMN_TYPES) })),
  rows: z.array(z.array(cell)),
  /** For each of `rows`, the rows behind it: one link for each form, and none where they cannot be known. */
  links: z.array(z.array(rowsLink)),
  /** Set where a row has no link: all the rows that were read. */
  read: z.array(rowsLink).optional(),
  /** By column and then by form, what narrows a row's link to the rows behind that column alone. */
  narrowing: z.record(z.string(), z.record(z.string(), z.array(conditionSchema))).optional(),
  /** How many rows the whole answer has, before `top`. */
  rowCount: z.int(),
  /** Of the whole answer, by column. */
  totals: z.record(z.string(), z.number()),
  chart: chartSchema.optional(),
  /** The code of the company's currency, where it can be read. */
  currency: z.string().optional(),
  /** What was counted, in sentences. */
  counted: z.array(words),
  /** Why the answer is not exact or not complete. */
  caveats: z.array(words),
  /** Every row behind the answer was read, and no figure is an estimate. */
  exact: z.boolean(),
  /** No row of the answer was cut. */
  complete: z.boolean(),
  /** When the oldest row behind it was read. */
  asOf: z.string(),
  /** The tables are still being read, so there are no rows yet: ask again with `nextCursor`. */
  reading: z.strictObject({ rowsRead: z.int(), callsLeft: z.int(), isLowerBound: z.boolean() }).optional(),
  nextCursor: z.string().optional(),
});

export type AnalysisResult = z.output<typeof analysisResultSchema>;

export type ResultColumn = AnalysisResult["columns"][number];
