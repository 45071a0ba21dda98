import writeExcelFile, { type Cell, type CellObject, type SheetData } from "write-excel-file/universal";
import type { Row, Value } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { isBlank, isTemporal, wholeClock } from "@/lib/core/catalog/values";
import type { Language } from "@/lib/core/text/language";
import { fitToPageWidth } from "./page-width";

/** Excel calls a file with a longer cell or sheet name damaged. */
const LONGEST_TEXT = 32_767;
const LONGEST_SHEET_NAME = 31;
/** Excel's calendar has a 29 February 1900, so it shows earlier days wrongly or not at all. */
const FIRST_DAY = "1900-03-01";
const WIDTHS = { min: 12, max: 45 };

export type SheetField = Pick<Field, "name" | "label" | "type" | "scale" | "maxLength" | "monthFirst">;

export interface Sheet {
  title: string;
  fields: SheetField[];
  rows: Row[];
  /** A last row, after an empty one that keeps it out of a sort or a filter. `totalsLabel` heads it. */
  totals?: Row;
  totalsLabel?: string;
  /** Says that rows are missing. It stands above the headings, where nobody can miss it. */
  warning?: string;
}

export interface Workbook extends Sheet {
  language: Language;
  /** Sheets after the first. */
  more?: Sheet[];
  /** A last sheet, of where the rows came from. */
  about: { title: string; facts: [name: string, value: string][] };
}

/** The text format keeps `=1+1` and `007` as they are even after the cell is edited. */
function textCell(text: string): CellObject {
  const value = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
  // The library indexes texts in a plain object, where "constructor" breaks the file. It drops the NUL as it writes.
  return { type: String, value: value in {} ? `${value}\0` : value, format: "@" };
}

function toCell(field: SheetField, value: Value | undefined): Cell {
  if (isBlank(value)) return null;
  if (typeof value === "number") {
    const decimals = field.type === "decimal" ? "0".repeat(field.scale ?? 2) : "";
    return { type: Number, value, format: decimals ? `#,##0.${decimals}` : "0" };
  }
  if (!isTemporal(field) || value < FIRST_DAY) return textCell(value);
  // A cell has no zone. Priority's clock digits go in as they are, so that no day moves.
  const moment = new Date(`${wholeClock(value.slice(0, field.type === "date" ? 10 : 19))}Z`);
  if (Number.isNaN(moment.getTime())) return textCell(value);
  const day = field.monthFirst ? "mm/dd/yyyy" : "dd/mm/yyyy";
  return { type: Date, value: moment, format: field.type === "date" ? day : `${day} hh:mm` };
}

function sheetName(title: string): string {
  return title.replace(/[[\]/\\:*?']/g, " ").slice(0, LONGEST_SHEET_NAME);
}

const heading = (text: string): Cell => ({ ...textCell(text), fontWeight: "bold", backgroundColor: "#E9EFF2" });

export function writeWorkbook({ language, more = [], about, ...first }: Workbook): Promise<Blob> {
  const rightToLeft = language === "he";
  const sheets = [first, ...more].map(({ title, fields, rows, totals, totalsLabel, warning }) => {
    const head: SheetData = [fields.map(({ label }) => heading(label[language]))];
    if (warning) head.unshift([{ type: String, value: warning, fontWeight: "bold", textColor: "#C21F30" }]);
    const toCells = (row: Row): Cell[] => fields.map((field) => toCell(field, row[field.name]));
    const foot = totals ? [[], toCells({ [fields[0]?.name ?? ""]: totalsLabel ?? null, ...totals })] : [];
    const columns = fields.map(({ label, maxLength = 0, type }) => ({
      width: Math.min(
        WIDTHS.max,
        2 + Math.max(WIDTHS.min, label[language].length, type === "datetime" ? 16 : maxLength),
      ),
    }));
    const data = [...head, ...rows.map(toCells), ...foot];
    return { sheet: sheetName(title), data, stickyRowsCount: head.length, columns, rightToLeft };
  });
  return writeExcelFile(
    [
      ...sheets,
      {
        sheet: sheetName(about.title),
        data: about.facts.map(([name, value]) => [heading(name), textCell(value)]),
        columns: [{ width: 24 }, { width: 70 }],
        rightToLeft,
      },
    ],
    { features: [fitToPageWidth] },
  ).toBlob();
}
