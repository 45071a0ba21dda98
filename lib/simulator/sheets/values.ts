import { fold } from "@/lib/core/text/fold";
import { DECIMAL_MARKS, type DecimalMark, findCurrency, parseAmount } from "./amounts";
import type { ImportedField } from "./fields";
import type { AddNote } from "./notes";
import { type SheetCell, sheetFailure } from "./tables";

export interface CellContext {
  file: string;
  row: number;
  /** The business's own. */
  currency: string;
  decimalMark: DecimalMark | undefined;
  note: AddNote;
}

/** Priority's unit has three characters, and "יחי" or "pie" would be no word. */
const SHORT_UNITS: [RegExp, string][] = [
  [/^יחיד(ה|ות)$/, "יח'"],
  [/^קילו(גרמ)?$/, 'ק"ג'],
  [/^ליטר(ימ)?$/, "ל'"],
  [/^קרטונ(ימ)?$/, "קר'"],
  [/^(each|units?|pieces?)$/, "ea"],
  [/^cases?$/, "cs"],
  [/^pack(s|age)?$/, "pk"],
  [/^kilo(gram)?s?$/, "kg"],
  [/^pounds?$/, "lb"],
];

/** A part of one of these is no use, or names something else. */
const WHOLE_OR_NOTHING = ["code", "barcode", "phone", "email", "tax_number"];
const EXCEL_ERROR = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|#+)$/;
const ROUNDED_BY_EXCEL = /^\d[.,]\d+E\+\d\d$/;

function readAmount(cell: string | number, field: ImportedField, context: CellContext): number | undefined {
  if (typeof cell === "number") return cell;
  const { file, row, decimalMark, currency, note } = context;
  const [point, comma] = DECIMAL_MARKS.map((mark) => parseAmount(cell, mark));
  if ((findCurrency(cell) ?? currency) !== currency && (point ?? comma) !== undefined)
    note("currency", row, cell, field.name);
  if (point === undefined || comma === undefined || point === comma) return point ?? comma;
  if (decimalMark) return decimalMark === "point" ? point : comma;
  throw sheetFailure("sheets.refused.decimalMark", { file, row, cell, point: String(point), comma: String(comma) });
}

function readText(given: string, { name, length = given.length }: ImportedField, { row, note }: CellContext): string {
  // ="007" and '007 are how exports and people keep Excel from dropping the zeros.
  const text = given.replace(/^="(.*)"$|^'(?=[\d=+@-])/, "$1");
  if (WHOLE_OR_NOTHING.includes(name) && ROUNDED_BY_EXCEL.test(text)) {
    note("spoiled", row, text, name);
    return "";
  }
  if (text.length <= length) return text;
  if (WHOLE_OR_NOTHING.includes(name)) {
    note("tooLong", row, text, name);
    return "";
  }
  const short = name === "unit" ? SHORT_UNITS.find(([long]) => long.test(fold(text)))?.[1] : undefined;
  const kept =
    short ??
    text
      .slice(0, length)
      .replace(/\p{Surrogate}$/u, "")
      .trim();
  note("shortened", row, kept, name);
  return kept;
}

/** A cell as the business file takes it. What it cannot take is noted, and left out. */
export function readValue(cell: SheetCell, field: ImportedField, context: CellContext): string | number | undefined {
  const { row, note } = context;
  if (cell === "") return undefined;
  if (cell instanceof Date || EXCEL_ERROR.test(String(cell))) {
    note("spoiled", row, cell instanceof Date ? (cell.toJSON() ?? "").slice(0, 10) : String(cell), field.name);
    return undefined;
  }
  if (!field.range) return readText(String(cell), field, context) || undefined;
  const [least, most] = field.range;
  const amount = readAmount(cell, field, context);
  // Priority exports 0 for a number that was never filled in.
  if (amount === 0) return undefined;
  if (amount !== undefined && amount >= least && amount <= most)
    return Number(amount.toFixed(field.name === "shelf_life_days" ? 0 : 4));
  note(amount === undefined ? "notNumber" : "outOfRange", row, String(cell), field.name);
  return undefined;
}
