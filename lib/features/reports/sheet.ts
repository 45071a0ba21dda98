import type { AnalysisResult, Cell, ResultColumn } from "@/lib/core/analysis/result";
import type { Value } from "@/lib/core/catalog/address";
import { localized } from "@/lib/core/text/language";
import type { SheetField, Workbook } from "@/lib/features/forms/export/workbook";

const MOST_DECIMALS = 6;
/** In characters: Excel shows a number that does not fit its column as ####. */
const NUMBER_WIDTH = 18;

/** Named by position, since two columns of a query can share a name. */
function toField({ label, type }: ResultColumn, index: number, cells: Cell[]): SheetField {
  const name = String(index);
  const findLongest = (part: (text: string) => string | undefined): number =>
    cells.reduce<number>((most, cell) => Math.max(most, part(String(cell))?.length ?? 0), 0);
  if (type === "date") return { name, label, type };
  if (type === "text" || type === "month" || type === "boolean")
    return { name, label, type: "text", maxLength: findLongest((text) => text) };
  return {
    name,
    label: type === "percent" ? localized((language) => `${label[language]} (%)`) : label,
    type: "decimal",
    scale:
      type === "money"
        ? 2
        : Math.min(
            findLongest((text) => text.split(".")[1]),
            MOST_DECIMALS,
          ),
    maxLength: NUMBER_WIDTH,
  };
}

/** A result's columns, rows and totals as the Excel export takes them. */
export function toSheet(
  { columns, rows, totals }: AnalysisResult,
  sayYesOrNo: (yes: boolean) => string,
): Pick<Workbook, "fields" | "rows" | "totals"> {
  const toValue = (cell: Cell): Value => (typeof cell === "boolean" ? sayYesOrNo(cell) : cell);
  const summed = columns.flatMap(({ name }, index) => (Object.hasOwn(totals, name) ? [[index, totals[name]]] : []));
  return {
    fields: columns.map((column, index) =>
      toField(
        column,
        index,
        rows.map((cells) => cells[index] ?? null),
      ),
    ),
    rows: rows.map((cells) => Object.fromEntries(cells.map(toValue).entries())),
    totals: summed.length > 0 ? Object.fromEntries(summed) : undefined,
  };
}
