import type { Value } from "@/lib/core/catalog/address";
import type { Column } from "@/lib/core/catalog/schema";
import type { Country } from "@/lib/simulator/erp/country";
import type { Random } from "@/lib/simulator/erp/random";
import { storedDate, wallTime } from "@/lib/simulator/server/model/clock";
import { formatCode, generateText } from "./texts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export function generateValue(column: Column, random: Random, today: string, country: Country): Value {
  if (column.type === "text") return generateText(column, random, country);
  if (column.type === "integer" || column.type === "decimal") return generateNumber(column, random);
  const day = wallTime(today) - random.int(0, 720) * DAY;
  const hasTime = column.type === "datetime" && /UDATE|TIME/.test(column.name);
  return storedDate(day + (hasTime ? random.int(8 * 60, 18 * 60) * MINUTE : 0));
}

/** A different value for each serial number, as far as the column has room. */
export function serialValue(column: Column, serial: number, today: string): Value {
  if (column.type === "text") {
    if (column.maxLength === 1) return String.fromCharCode(65 + ((serial - 1) % 26));
    return /TIME/.test(column.name) && (column.maxLength ?? 0) >= 5
      ? storedDate((8 * 60 + serial * 15) * MINUTE).slice(11, 16)
      : formatCode(serial, column);
  }
  if (column.type === "integer" || column.type === "decimal") return serial % (largest(column) + 1);
  return storedDate(wallTime(today) - (serial - 1) * 7 * DAY);
}

function largest({ precision, scale = 0 }: Column): number {
  return precision ? 10 ** Math.max(precision - scale, 0) - 1 : Number.MAX_SAFE_INTEGER;
}

function generateNumber(column: Column, random: Random): number {
  const { name, type, scale = 0 } = column;
  const upTo = (high: number): number => Math.min(high, largest(column));
  if (/YEAR/.test(name)) return upTo(random.int(2015, 2025));
  if (/MONTH/.test(name)) return upTo(random.int(1, 12));
  if (/PERCENT/.test(name)) return upTo(random.pick([0, 0, 5, 10, 15]));
  if (/EXCH|CONV/.test(name)) return upTo(1);
  if (type === "integer" || /QUANT|QTY/.test(name)) return upTo(random.int(1, 60));
  const steps = 10 ** Math.min(scale, 2);
  return random.int(0, upTo(/PRICE|COST|SUM|TOT|BAL|DEBIT|CREDIT/.test(name) ? 9000 : 100) * steps) / steps;
}
