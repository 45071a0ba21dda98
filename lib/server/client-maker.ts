import { Failure, isFailure, toProblem } from "@/lib/core/errors/failure";
import { isLoopback } from "@/lib/core/odata/tenant";
import { localize } from "@/lib/core/text/localize";
import type { ClientMaker, SheetPreview } from "@/lib/features/clients/client-maker";
import type { UploadedSheet } from "@/lib/features/clients/input";
import { readUpload } from "@/lib/features/clients/upload";
import { findBusiness, shippedBusinesses } from "@/lib/simulator/business/find";
import { COUNTRIES, readBusiness } from "@/lib/simulator/business/read";
import { makeBusinessFile, type OwnRows } from "@/lib/simulator/sheets/business-file";
import { FIELDS } from "@/lib/simulator/sheets/fields";
import { chooseLayout, type SheetLayout } from "@/lib/simulator/sheets/layout";
import { describeNote } from "@/lib/simulator/sheets/notes";
import { readRows } from "@/lib/simulator/sheets/rows";
import { readTables, type SheetCell, type SheetTable, sheetFailure } from "@/lib/simulator/sheets/tables";
import { withoutLogin } from "./settings/client-folder";
import { demoRules } from "./settings/profile";
import type { Settings } from "./settings/settings";
import { resolveTarget } from "./settings/target";

const SAMPLE_ROWS = 4;
const SHEET_FILE = /\.(xls[xmb]?|ods|numbers|[ct]sv|txt)$/i;

/** Only a shipped one, since any other name would be taken for a path. */
function findTrade(trade: string): { file: string; currency: string; leastMargin: number } {
  if (!shippedBusinesses().includes(trade))
    throw new Failure("invalid_input", localize("clientErrors.noSuchTrade", { trade }), "");
  const { file } = findBusiness(trade);
  const { country, sales } = readBusiness(file);
  return { file, currency: COUNTRIES[country].currency, leastMargin: sales.least_margin };
}

async function layOut({ list, file, choice }: UploadedSheet): Promise<{ tables: SheetTable[]; layout: SheetLayout }> {
  if (!SHEET_FILE.test(file.name)) throw sheetFailure("clientErrors.notSheet", { file: file.name });
  const tables = await readTables(file.name, readUpload(file, "sheet"));
  return { tables, layout: chooseLayout(list, file.name, tables, choice) };
}

function readSheet(layout: SheetLayout, currency: string, { choice }: UploadedSheet): ReturnType<typeof readRows> {
  if (layout.columns.name === undefined) throw sheetFailure("clientErrors.chooseNames", { file: layout.table.file });
  return readRows(layout, { currency, decimalMark: choice.decimalMark });
}

const showCell = (cell: SheetCell = ""): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell).slice(0, 80);

async function previewSheet(trade: string, sheet: UploadedSheet): Promise<SheetPreview> {
  const { currency } = findTrade(trade);
  const { tables, layout } = await layOut(sheet);
  const { table, headerRow, columns } = layout;
  const header = table.rows[headerRow] ?? [];
  const sample = table.rows
    .slice(headerRow + 1)
    .filter((row) => row.some((cell) => cell !== ""))
    .slice(0, SAMPLE_ROWS);
  const width = Math.max(header.length, ...sample.map(({ length }) => length));
  const showRow = (row: SheetCell[]): string[] => Array.from({ length: width }, (_, at) => showCell(row[at]));
  const shown = {
    tabs: tables.flatMap(({ tab }) => tab ?? []),
    table: tables.indexOf(table),
    headerRow,
    headings: showRow(header),
    sample: sample.map(showRow),
    fields: FIELDS[sheet.list].map(({ name }) => ({ name, label: localize(`sheets.fields.${name}`) })),
    columns,
  };
  try {
    const { rows, notes } = readSheet(layout, currency, sheet);
    return { ...shown, rows: rows.length, notes: notes.map(describeNote) };
  } catch (error) {
    if (!isFailure(error)) throw error;
    return { ...shown, rows: 0, notes: [], problem: toProblem(error) };
  }
}

export function createClientMaker({ flags: { allowHttp }, env }: Pick<Settings, "flags" | "env">): ClientMaker {
  return {
    previewSheet,
    async makeBusiness(trade, name, sheets) {
      const { file, currency } = findTrade(trade);
      const own: OwnRows = { name };
      for (const sheet of sheets) own[sheet.list] = readSheet((await layOut(sheet)).layout, currency, sheet).rows;
      return makeBusinessFile(file, own, new Date().toISOString().slice(0, 10)).text;
    },
    startingRules(trade, language) {
      const { currency, leastMargin } = findTrade(trade);
      const name = localize("clients.new.floor")[language];
      return demoRules(currency, leastMargin).map((rule) => (rule.kind === "price_floor" ? { ...rule, name } : rule));
    },
    reachTenant({ address, token }) {
      const { protocol, hostname } = new URL(address);
      if (protocol === "http:" && !isLoopback(hostname) && !allowHttp)
        throw new Failure("invalid_input", localize("clientErrors.plainHttp"), "");
      const target = resolveTarget({ url: address, allowHttp }, { ...withoutLogin(env), PRIORITY_TOKEN: token });
      if (target.kind === "simulator") throw new Error("An address was taken for the simulator.");
      return target.tenant;
    },
  };
}
