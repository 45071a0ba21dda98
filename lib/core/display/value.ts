import type { Value } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { isTemporal } from "@/lib/core/catalog/values";
import type { Language } from "@/lib/core/text/language";

/** Two digits of a year stand for this year and the 99 after it. */
export const FIRST_SHORT_YEAR = 1970;

const MOMENT = /^(\d{4})-(\d\d)-(\d\d)(?:T(\d\d:\d\d))?/;
const MAX_DECIMALS = 20;
const decimalFormats = new Map<number, Intl.NumberFormat>();

/** A schema's scale can be wrong, so it only pads: no digit that Priority sent is rounded away. */
function formatDecimal(value: number, scale: number): string {
  const format =
    decimalFormats.get(scale) ??
    new Intl.NumberFormat("en", {
      minimumFractionDigits: Math.min(scale, MAX_DECIMALS),
      maximumFractionDigits: MAX_DECIMALS,
    });
  decimalFormats.set(scale, format);
  return format.format(value);
}

/** Takes the digits as they are. Converting to the viewer's zone would move a midnight to the day before. */
function formatMoment(value: string, { type, monthFirst }: Pick<Field, "type" | "monthFirst">): string {
  const [, year, month, day, time = "00:00"] = MOMENT.exec(value) ?? [];
  if (!year) return value;
  const short = Number(year) >= FIRST_SHORT_YEAR && Number(year) < FIRST_SHORT_YEAR + 100;
  const date = `${monthFirst ? `${month}/${day}` : `${day}/${month}`}/${short ? year.slice(2) : year}`;
  return type === "datetime" && time !== "00:00" ? `${date} ${time}` : date;
}

/** A value as Priority writes it, which is the same in Hebrew and in English. */
export function formatValue(field: Pick<Field, "type" | "scale" | "monthFirst">, value: Value | undefined): string {
  if (value === null || value === undefined) return "";
  if (isTemporal(field)) return formatMoment(String(value), field);
  return field.type === "decimal" && typeof value === "number" ? formatDecimal(value, field.scale ?? 2) : String(value);
}

const CODE = /^(?=.*\d)[\w./#-]{1,20}$/;

/** Whether a part of it would be taken for another value: a number, a date, or a code with digits. */
export function isFigure({ type }: Pick<Field, "type">, text: string): boolean {
  return type !== "text" || CODE.test(text);
}

/** For dates in words. */
export function getLocale(language: Language, monthFirst = false): string {
  return language === "he" ? "he-IL" : monthFirst ? "en-US" : "en-GB";
}

/** Unlike `dir="auto"`, this keeps a Hebrew description that starts with a Latin code right to left. */
export function getDirection(text: string): "rtl" | "ltr" {
  return /[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(text) ? "rtl" : "ltr";
}
