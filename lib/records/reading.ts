import type { Row } from "@/lib/catalog/address";
import type { Catalog, Located } from "@/lib/catalog/catalog";
import type { Form } from "@/lib/catalog/form";
import { Failure, isFailure } from "@/lib/failure";
import { rowsOf, singleRowOf, unexpected } from "@/lib/odata/answers";
import { type Erp, isOutOfTime, type Visit } from "@/lib/odata/erp";
import { isErpFailure } from "@/lib/odata/errors";
import { placePath, type QueryOptions, withQuery } from "@/lib/odata/paths";
import type { Cursors } from "./cursors";
import type { RowCap } from "./row-cap";

/** What one click or one tool call reads with. */
export interface Reading {
  erp: Erp;
  catalog: Catalog;
  visit: Visit;
  cursors: Cursors;
  rowCap: RowCap;
  onProgress?(rowsRead: number): void;
}

export function requestPath(place: Located, options: QueryOptions): string {
  return place.form.single ? placePath(place) : withQuery(placePath(place), options);
}

/** Gives the answer for a place's rows, with the errors that its parents can cause put plainly. */
export async function readPlace({ erp, visit }: Reading, place: Located, path: string): Promise<unknown> {
  try {
    return await erp.read({ method: "GET", path }, visit);
  } catch (error) {
    const misread = isErpFailure(error) && error.kind !== "form_closed" && [400, 404].includes(error.status ?? 0);
    if (misread && placePath(place).includes("%2F")) {
      throw new Failure(
        "unsupported",
        `Priority could not find the row above ${place.form.name}, whose key holds a slash.`,
        "This tenant cannot address the subforms of such a row. Read the row without them.",
      );
    }
    throw error;
  }
}

/** A column that is left out would read as blank, and make a total too low. */
export function checkedRows(form: Form, body: unknown, select: readonly string[] | undefined): Row[] {
  if (form.single) return [singleRowOf(body)].filter((row) => row !== undefined);
  const rows = rowsOf(body);
  const missing = rows[0] && (select ?? form.key).find((name) => rows[0]?.[name] === undefined);
  if (missing) throw unexpected(`lacks the column ${missing} of ${form.name}`);
  return rows;
}

export async function fetchRows(reading: Reading, place: Located, options: QueryOptions): Promise<Row[]> {
  return checkedRows(place.form, await readPlace(reading, place, requestPath(place, options)), options.select);
}

/** Whether a scan that has read something should stop with a cursor, where any other failure is an error. */
export function mustPause(error: unknown, { visit }: Reading): boolean {
  return isOutOfTime(visit) || isFailure(error, "rate_limited");
}

/** Only the named columns, so that nothing else that Priority sent gets through. */
export function project(row: Row, names: readonly string[]): Row {
  return Object.fromEntries(names.map((name) => [name, row[name] ?? null]));
}
