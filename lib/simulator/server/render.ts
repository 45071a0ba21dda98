import type { Value } from "@/lib/core/catalog/address";
import type { Column } from "@/lib/core/catalog/schema";
import { servedDate } from "./model/clock";
import type { StoredRow } from "./model/company";
import type { Quirks } from "./model/quirks";
import { childTable, type StoredRows } from "./model/table";
import type { Options } from "./query/options";
import { selectPage } from "./query/select-rows";

function picture(kilobytes: number): string {
  return `data:image/png;base64,${Buffer.alloc(kilobytes * 1024).toString("base64")}`;
}

/** A row's JSON members, without the braces. Written by hand, since JSON.stringify drops the point of 12.00. */
export function renderMembers(table: StoredRows, row: StoredRow, options: Options, quirks: Quirks): string {
  const hasPicture = quirks.pictureKilobytes > 0 && table.ancestors.length === 0;
  const values = hasPicture ? { ...row.values, EXTFILENAME: picture(quirks.pictureKilobytes) } : row.values;
  const members: string[] = [];
  for (const column of options.select ?? table.type.columns) {
    if (!quirks.withheldColumns.includes(column.name))
      members.push(`"${column.name}":${renderValue(column, values[column.name], quirks)}`);
  }
  for (const { link, options: inner } of options.expand) {
    const children = childTable(table, row, link.property);
    const rows = quirks.expandComesBackEmpty.includes(link.property) ? [] : selectPage(children, inner, quirks);
    const objects = renderObjects(children, rows, inner, quirks);
    const empty = quirks.emptySingleRow === "emptyArray" ? "[]" : "null";
    members.push(`"${link.property}":${link.single ? (objects[0] ?? empty) : `[${objects.join(",")}]`}`);
  }
  return members.join(",");
}

export function renderObjects(table: StoredRows, rows: StoredRow[], options: Options, quirks: Quirks): string[] {
  return rows.map((row) => `{${renderMembers(table, row, options, quirks)}}`);
}

/** An answer's object: its context, then the members that are not empty. */
export function renderAnswer(root: string, context: string, ...members: string[]): string {
  const url = JSON.stringify(`${root}/$metadata${context && `#${context}`}`);
  return `{${[`"@odata.context":${url}`, ...members.filter(Boolean)].join(",")}}`;
}

function renderValue(column: Column, value: Value | undefined, quirks: Quirks): string {
  switch (column.type) {
    case "text":
      return value === undefined || value === null ? "null" : JSON.stringify(String(value));
    case "integer":
      return String(Number(value ?? 0));
    case "decimal": {
      const number = Number(value ?? 0);
      const padded = number.toFixed(Math.min(column.scale ?? 2, 20) || 1);
      return Number(padded) === number ? padded : String(number);
    }
    case "date":
    case "datetime":
      return value ? `"${servedDate(String(value), quirks.dateOffset)}"` : "null";
  }
}
