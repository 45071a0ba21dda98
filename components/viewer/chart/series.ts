import type { AnalysisResult, Chart, ResultColumn } from "@/lib/core/analysis/result";
import type { Figure } from "@/lib/core/analysis/rows-behind";

/** All that a chart and a table need. A count or a total that an agent asked for is drawn from the same shape. */
export type Figures = Pick<AnalysisResult, "columns" | "rows" | "rowCount"> &
  Partial<Pick<AnalysisResult, "totals" | "chart" | "currency">>;

/** A column, and where its cell is in each row. */
export interface Series extends ResultColumn {
  index: number;
}

export interface Plot {
  type: Chart["type"];
  x: Series;
  y: Series[];
}

/** Opens the rows behind one row of the figures, or behind one `part` of it. Undefined where that leads nowhere. */
export type OpenRows = (row: Figure, part?: ResultColumn) => (() => void) | undefined;

export function isNumeric({ type }: ResultColumn): boolean {
  return type === "number" || type === "money" || type === "percent";
}

export function listSeries({ columns }: Figures): Series[] {
  return columns.map((column, index) => ({ ...column, index }));
}

/** The chart that was asked for, or else bars of the first number, if a column before it tells the rows apart. */
export function findPlot(figures: Figures): Plot | undefined {
  const { chart, rows } = figures;
  const all = listSeries(figures);
  if (chart) {
    const [x, ...y] = [chart.x, ...chart.y].flatMap((name) => all.find((column) => column.name === name) ?? []);
    return x && y.length > 0 && rows.length > 0 ? { type: rows.length > 1 ? chart.type : "bar", x, y } : undefined;
  }
  const y = all.find(isNumeric);
  const x = all.slice(0, y?.index).findLast(({ index }) => new Set(rows.map((row) => row[index])).size === rows.length);
  return x && y && rows.length > 1 ? { type: "bar", x, y: [y] } : undefined;
}

/** Round values for an axis, which take in zero and every one of `values`. */
export function listTicks(values: number[], steps: number): number[] {
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const rough = (high - low || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

export interface Segment {
  /** Both as a share of the track. */
  start: number;
  length: number;
}

/** Places each row's values on one scale. A negative value runs back from zero, in a stack too. */
export function placeSegments(rows: number[][], isStacked: boolean): Segment[][] {
  const spans = rows.map((values) => {
    const reached = { below: 0, above: 0 };
    return values.map((value) => {
      const side = value < 0 ? "below" : "above";
      const from = isStacked ? reached[side] : 0;
      reached[side] = from + value;
      return [Math.min(from, from + value), Math.max(from, from + value)] as const;
    });
  });
  const low = Math.min(0, ...spans.flat(2));
  const range = Math.max(0, ...spans.flat(2)) - low || 1;
  return spans.map((row) => row.map(([from, to]) => ({ start: (from - low) / range, length: (to - from) / range })));
}
