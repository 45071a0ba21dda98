import type { Row } from "@/lib/core/catalog/address";
import type { Column, EntityType } from "@/lib/core/catalog/schema";
import { requestedTime, wallTime } from "@/lib/simulator/server/model/clock";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { odataError, unknownProperty } from "@/lib/simulator/server/model/reply";

export type Comparable = string | number;
export type Domain = "text" | "number" | "date";
export type Compare = (a: Comparable, b: Comparable) => number;

export const BLANK_DATE = Number.NEGATIVE_INFINITY;

const hebrew = new Intl.Collator("he");

function plain(a: Comparable, b: Comparable): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

// Texts that an order takes as alike still come one after the other, so that no two keys tie.
const TEXT_ORDERS: Record<Quirks["textOrder"], (a: string, b: string) => number> = {
  codePoint: plain,
  caseInsensitive: (a, b) => plain(a.toUpperCase(), b.toUpperCase()) || plain(a, b),
  linguistic: (a, b) => hebrew.compare(a, b) || plain(a, b),
};

export function comparer({ textOrder }: Quirks): Compare {
  const texts = TEXT_ORDERS[textOrder];
  return (a, b) => (typeof a === "string" && typeof b === "string" ? texts(a, b) : plain(a, b));
}

/** A Hebrew installation stores descriptions as they are shown from the right, so PVC is kept as CVP. */
export function isStoredReversed(type: EntityType, { name }: Column, { latinReversed }: Quirks): boolean {
  return latinReversed && /DES|DETAILS|REMARK/.test(name) && !type.key.includes(name);
}

export function reverseLatin(text: Comparable): Comparable {
  return typeof text === "string" ? text.replace(/[A-Za-z0-9]+/g, (run) => [...run].reverse().join("")) : text;
}

export function getDomain({ type }: Column): Domain {
  if (type === "text") return "text";
  return type === "integer" || type === "decimal" ? "number" : "date";
}

export function getColumn(type: EntityType, name: string): Column {
  const column = type.columns.find((candidate) => candidate.name === name);
  if (!column) throw unknownProperty(name, type.name);
  return column;
}

export function keyColumns(type: EntityType): Column[] {
  return type.key.map((name) => getColumn(type, name));
}

export function comparableIn(row: Row, column: Column): Comparable {
  const value = row[column.name];
  const domain = getDomain(column);
  if (domain === "text") return String(value ?? "");
  if (domain === "number") return Number(value ?? 0);
  return value ? wallTime(String(value)) : BLANK_DATE;
}

export function toComparable(domain: Domain, literal: string, quirks: Quirks): Comparable {
  if (domain === "text") return literal;
  if (domain === "number") return Number(literal);
  const time = requestedTime(literal, quirks);
  if (time === undefined) {
    throw odataError(400, `The DateTimeOffset text '${literal}' should be in format 'yyyy-mm-ddThh:mm:ss(zzzzzz)'.`);
  }
  return time;
}
