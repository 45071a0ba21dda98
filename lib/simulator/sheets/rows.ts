import { fold } from "@/lib/core/text/fold";
import { type DecimalMark, findCurrency, findDecimalMark } from "./amounts";
import { FIELDS, type FieldName } from "./fields";
import type { SheetLayout } from "./layout";
import { type AddNote, collectNotes, type Note } from "./notes";
import { type SheetCell, sheetFailure } from "./tables";
import { readValue } from "./values";

export type SheetRow = Partial<Record<FieldName, string | number>>;

export interface ReadOptions {
  /** The business's own, such as ILS. */
  currency: string;
  /** Without it, the sheet's amounts must show theirs. */
  decimalMark?: DecimalMark;
}

interface Line {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: SheetCell[];
}

const TOTAL = /^(סה"?כ|סכ ה?כו?ל|סיכומ|(grand |sub-? ?)?totals?)(?!\p{L})/u;
const TOTAL_ALONE = new RegExp(`${TOTAL.source}[^\\p{L}]*(:.*)?$|^סה"?כ `, "u");
const REMARK = /^(#|\*|\/\/|(הופק|הודפס|הערה|מקור|printed|generated|exported|source|notes?)(:| (ב|on|at|by)))/;

const filledCells = (cells: SheetCell[]): SheetCell[] => cells.filter((cell) => cell !== "");

/** "Total Station" is a part and "Total" a firm, where they have a code as the other rows do. */
function isTotal({ columns }: SheetLayout, cells: SheetCell[]): boolean {
  const [name = "", code = ""] = [columns.name, columns.code].map((column) => fold(String(cells[column ?? -1] ?? "")));
  if (code !== "") return TOTAL_ALONE.test(code) || (name === "" && TOTAL.test(code));
  return [name, fold(String(filledCells(cells)[0]))].some((text) => TOTAL_ALONE.test(text));
}

/** The lines below the header that are neither empty or ruled, nor the header again, nor totals, nor remarks at the foot. */
function listLines(layout: SheetLayout, note: AddNote): Line[] {
  const { table, headerRow, columns } = layout;
  const header = table.rows[headerRow] ?? [];
  const lines = table.rows
    .map((cells, index) => ({ cells, row: index + 1 }))
    .filter(({ cells, row }) => row > headerRow + 1 && /[^-=_`\s]/.test(cells.join("")))
    .filter(({ cells }) => Object.values(columns).some((column) => cells[column] !== header[column]));
  const lastFull = lines.findLast(({ cells }) => filledCells(cells).length > 1)?.row ?? Number.POSITIVE_INFINITY;
  const footStart = table.rows.findIndex((cells, index) => index >= lastFull && filledCells(cells).length === 0);
  return lines.filter(({ cells, row }) => {
    const text = filledCells(cells).join(" ");
    const isFoot = row > lastFull && ((footStart >= 0 && row > footStart) || REMARK.test(fold(text)));
    const kind = isTotal(layout, cells) ? "total" : isFoot ? "foot" : undefined;
    if (kind) note(kind, row, text);
    else if (table.delimiter && filledCells(cells.slice(header.length)).length > 0)
      throw sheetFailure("sheets.refused.extraCells", { file: table.file, row, text: text.slice(0, 80) });
    return kind === undefined;
  });
}

/** Lets a row through once. A second name under one code is another row, which gets a code of its own. */
function createDuplicateCheck(note: AddNote): (values: SheetRow, row: number, identity: string) => boolean {
  const seen = new Set<string>();
  const codes = new Set<SheetRow["code"]>();
  return (values, row, identity) => {
    if (seen.has(identity)) {
      note("repeated", row, String(values.name));
      return false;
    }
    seen.add(identity);
    if (values.code !== undefined && codes.has(values.code)) {
      note("codeTaken", row, String(values.code));
      delete values.code;
    }
    codes.add(values.code);
    return true;
  };
}

/** A list's rows as a business file has them, and all that was left out or changed on the way. */
export function readRows(layout: SheetLayout, options: ReadOptions): { rows: SheetRow[]; notes: Note[] } {
  const { list, table, columns } = layout;
  const { file } = table;
  const notes = collectNotes();
  const note = notes.add;
  const lines = listLines(layout, note);
  const cellAt = ({ cells }: Line, field: FieldName): SheetCell => cells[columns[field] ?? -1] ?? "";
  const fields = FIELDS[list].filter(({ name }) => columns[name] !== undefined);
  const amounts = fields.flatMap(({ name, range }) => (range ? lines.map((line) => cellAt(line, name)) : []));
  const decimalMark = options.decimalMark ?? findDecimalMark(amounts, table.delimiter);
  const isNew = createDuplicateCheck(note);

  const rows = lines.flatMap((line) => {
    const { row } = line;
    // Excel writes a question mark for each letter that the encoding of its plain CSV lacks.
    if (/^[^\p{L}]*\?{3}[^\p{L}]*$/u.test(String(cellAt(line, "name"))) && table.delimiter)
      throw sheetFailure("sheets.refused.lostLetters", { file, row });
    const context = { ...options, file, row, decimalMark, note };
    const read = fields.map((field) => [field.name, readValue(cellAt(line, field.name), field, context)]);
    const { currency, ...values }: SheetRow = Object.fromEntries(read.filter(([, value]) => value !== undefined));
    if (values.name === undefined) {
      note("noName", row, filledCells(line.cells).join(" "));
      return [];
    }
    if (currency !== undefined && values.price && findCurrency(String(currency)) !== options.currency)
      note("currency", row, `${values.price} ${currency}`, "price");
    return isNew(values, row, `${cellAt(line, "code")}\n${fold(String(cellAt(line, "name")))}`) ? [values] : [];
  });
  if (rows.length === 0) throw sheetFailure("sheets.refused.noRows", { file, row: layout.headerRow + 1 });
  return { rows, notes: notes.list() };
}
