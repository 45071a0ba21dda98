import { parse } from "csv-parse/sync";
import readExcelFile from "read-excel-file/universal";
import { Failure } from "@/lib/core/errors/failure";
import { localize, type MessageKey, type MessageValues } from "@/lib/core/text/localize";

/** An empty cell is "". Only Excel has numbers and dates. */
export type SheetCell = string | number | Date;

/** One way to read a file: a tab of a workbook, or a text file cut at one delimiter. */
export interface SheetTable {
  file: string;
  tab?: string;
  delimiter?: string;
  rows: SheetCell[][];
  /** Why a text file does not parse at this delimiter. `rows` then has those before the fault. */
  fault?: Failure;
}

const DELIMITERS = [",", ";", "\t", "|"];

export function sheetFailure(key: MessageKey, values: MessageValues): Failure {
  return new Failure("invalid_input", localize(key, values), "");
}

function toCell(value: unknown): SheetCell {
  if (typeof value === "number" || value instanceof Date) return value;
  // A joiner is part of an emoji; direction marks and the like only hinder.
  return String(value ?? "")
    .replace(/(?!\u200D)\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
}

async function readWorkbook(file: string, bytes: Uint8Array): Promise<SheetTable[]> {
  const tabs = await readExcelFile(new Uint8Array(bytes).buffer).catch(() => {
    throw sheetFailure("sheets.refused.workbook", { file });
  });
  return tabs.map(({ sheet, data }) => ({ file, tab: sheet, rows: data.map((row) => row.map(toCell)) }));
}

function readDelimited(file: string, bytes: Uint8Array, delimiter: string): SheetTable {
  const rows: SheetCell[][] = [];
  let fault: Failure | undefined;
  try {
    parse(bytes, {
      bom: true,
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      ltrim: true,
      // Names are full of bare quote marks: בע"מ, 1/2" pipe.
      relax_quotes: true,
      relax_column_count: true,
      on_record(record) {
        if (record.some((text) => /[\0\uFFFD]/.test(text)))
          fault ??= sheetFailure("sheets.refused.encoding", { file, row: rows.length + 1 });
        rows.push(record.map(toCell));
        return null;
      },
    });
  } catch {
    fault ??= sheetFailure("sheets.refused.quote", { file, row: rows.length + 1 });
  }
  return { file, delimiter, rows, fault };
}

/** Every table that an Excel or CSV file may hold. Their headings tell which is meant. */
export async function readTables(file: string, bytes: Uint8Array): Promise<SheetTable[]> {
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(file)) return readWorkbook(file, bytes);
  return DELIMITERS.map((delimiter) => readDelimited(file, bytes, delimiter));
}
