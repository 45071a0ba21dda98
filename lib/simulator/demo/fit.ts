import type { Row, Value } from "@/lib/core/catalog/address";
import type { Column, EntityType } from "@/lib/core/catalog/schema";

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

const blankRows = new WeakMap<EntityType, Row>();

/** Rows copied from one blank row share its layout, which makes them several times quicker to build. */
function blankRow(type: EntityType): Row {
  const blank = blankRows.get(type) ?? Object.fromEntries(type.columns.map(({ name }) => [name, null]));
  blankRows.set(type, blank);
  return { ...blank };
}

/** The values for which `type` has a column, cut or rounded to it. What cannot fit is left blank. */
export function fitRow(type: EntityType, values: Row): Row {
  const row = blankRow(type);
  for (const column of type.columns) {
    const value = fitValue(values[column.name], column);
    if (value !== undefined) row[column.name] = value;
  }
  return row;
}
