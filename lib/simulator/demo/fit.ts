import type { Row, Value } from "@/lib/catalog/address";
import type { Column, EntityType } from "@/lib/catalog/schema";

function fitNumber(value: number, { type, precision, scale }: Column): number | undefined {
  const places = type === "integer" ? 0 : scale;
  const rounded = places === undefined ? value : Math.round(value * 10 ** places) / 10 ** places;
  return type === "decimal" && precision && Math.abs(rounded) >= 10 ** (precision - (scale ?? 0)) ? undefined : rounded;
}

function fitValue(value: Value | undefined, column: Column): Value | undefined {
  if (value === null || value === undefined) return undefined;
  if (column.type === "text") return String(value).slice(0, column.maxLength);
  if (typeof value === "number") return column.type.startsWith("date") ? undefined : fitNumber(value, column);
  return column.type.startsWith("date") && /^\d{4}-\d\d-\d\d/.test(value) ? value : undefined;
}

/** The values for which `type` has a column, cut or rounded to it. Blanks, and what cannot fit, are left out. */
export function fitRow(type: EntityType, values: Row): Row {
  const entries: [string, Value][] = [];
  for (const column of type.columns) {
    const value = fitValue(values[column.name], column);
    if (value !== undefined) entries.push([column.name, value]);
  }
  return Object.fromEntries(entries);
}
