import type { Row, Value } from "@/lib/core/catalog/address";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Field } from "@/lib/core/catalog/form";
import { formatValue, isFigure } from "@/lib/core/display/value";

/** In pixels at the usual scale, for the bold type of a marked cell. */
const WIDTHS = { digit: 8.1, point: 4.6, letter: 9.4, padding: 18, arrow: 14, leastText: 112 };
/** A document's total and its currency come after this many columns, which name the document and its party. */
const BEFORE_TOTAL = 4;
const TOTAL = ["TOTPRICE", "CODE"];

/** Priority puts a document's total far along the row, where no screen shows it unscrolled. */
export function withTotalInView(names: string[]): string[] {
  if (names.indexOf("TOTPRICE") <= BEFORE_TOTAL) return names;
  const others = names.filter((name) => !TOTAL.includes(name));
  return others.toSpliced(BEFORE_TOTAL, 0, ...TOTAL.filter((name) => names.includes(name)));
}

function textWidth(text: string): number {
  const width = (char: string): number => WIDTHS[/\d/.test(char) ? "digit" : /[.,: -]/.test(char) ? "point" : "letter"];
  return [...text].reduce((sum, char) => sum + width(char), 0);
}

/** The width that shows each number, date and code among a field's values whole. Other text may be cut. */
export function figureWidth(field: Field, rows: Row[]): number {
  // Formatting is slow, so only the values that may be the widest are measured.
  let [longest, largest]: [Value, number] = ["", 0];
  for (const { [field.name]: value = null } of rows) {
    if (typeof value === "number" && Math.abs(value) > Math.abs(largest)) largest = value;
    if (String(value ?? "").length > String(longest).length && isFigure(field, String(value))) longest = value;
  }
  return WIDTHS.padding + Math.max(...[longest, largest].map((value) => textWidth(formatValue(field, value))));
}

/** The width that shows an old figure beside the new one. */
export function changeWidth(field: Field, change: { before?: Row; values: Row }): number {
  const texts = [change.before, change.values].map((row) => formatValue(field, row?.[field.name]));
  if (!texts.some((text) => isFigure(field, text))) return 2 * WIDTHS.leastText;
  return WIDTHS.padding + WIDTHS.arrow + texts.reduce((sum, text) => sum + (textWidth(text) || 40), 0);
}

export interface SizedColumn {
  field: Field;
  width: number;
  /** The width under which a figure in it would be cut. */
  least: number;
}

const sum = (columns: SizedColumn[]): number => columns.reduce((total, { width }) => total + width, 0);

/** Narrows the columns of text, if that makes all of them fit. */
function narrowed<T extends SizedColumn>(columns: T[], room: number, scale: number): T[] | undefined {
  const spare = ({ field, width, least }: T): number =>
    field.type === "text" && !isFlag(field) ? Math.max(0, width - Math.max(least, WIDTHS.leastText * scale)) : 0;
  const excess = sum(columns) - room;
  if (excess <= 0) return columns;
  const share = excess / columns.reduce((total, column) => total + spare(column), 0);
  if (share > 1) return undefined;
  return columns.map((column) => ({ ...column, width: Math.floor(column.width - share * spare(column)) }));
}

/**
 * Brings the `wanted` columns into the first `room` pixels. If they are not there as they stand, they move up
 * beside as many of the `naming` columns as leave room for them.
 */
export function gatherColumns<T extends SizedColumn>(
  columns: T[],
  { wanted, naming, room, scale }: { wanted: string[]; naming: string[]; room: number; scale: number },
): T[] {
  const last = columns.findLastIndex(({ field }) => wanted.includes(field.name));
  if (sum(columns.slice(0, last + 1)) <= room) return columns;
  const among = (names: string[]): T[] => columns.filter(({ field }) => names.includes(field.name));
  const choices = [...naming.keys(), naming.length].map((dropped) =>
    among([...wanted, ...naming.slice(0, naming.length - dropped)]),
  );
  const front = choices.map((choice) => narrowed(choice, room, scale)).find(Boolean) ?? choices[0] ?? [];
  return [...front, ...columns.filter(({ field }) => !front.some((one) => one.field === field))];
}
