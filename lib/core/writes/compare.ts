import type { Row, Value } from "@/lib/core/catalog/address";
import { isHtml } from "@/lib/core/catalog/content";
import type { Field, Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { comparable, isBlank, isNumeric, isTemporal } from "@/lib/core/catalog/values";
import { utcOffset } from "@/lib/core/policy/timezone";
import { htmlToText } from "@/lib/core/text/html-to-text";
import { FILE_FIELD, isTextForm, withoutFiles } from "./special-forms";
import type { Difference } from "./write";

const MINUTE = 60_000;

/** Priority wraps a text form's text in markup of its own. */
function wording(value: Value | undefined): string {
  const text = String(value ?? "");
  return (isHtml(text) ? htmlToText(text) : text).replace(/[\s\p{Cf}]/gu, "");
}

/** Whether Priority would hold two values alike: a blank number is 0, and a moment is kept to the minute. */
export function isSame(field: Field, a: Value | undefined, b: Value | undefined): boolean {
  if (isNumeric(field)) return Number(a ?? 0) === Number(b ?? 0);
  if (field.type === "text") return withoutFiles(String(a ?? "").trim()) === withoutFiles(String(b ?? "").trim());
  if (isBlank(a) || isBlank(b) || field.type === "date") return comparable(field, a) === comparable(field, b);
  const minute = (value: Value): number => Math.floor(Date.parse(String(value)) / MINUTE);
  // Some tenants go by the clock's digits, and others by the instant.
  return String(a).slice(0, 16) === String(b).slice(0, 16) || minute(a) === minute(b);
}

/** As `isSame`, for a value that a caller gave and one that Priority holds. */
export function holds(form: Form, name: string, given: Value, stored: Value | undefined): boolean {
  if (isTextForm(form)) return wording(given) === wording(stored);
  if (name === FILE_FIELD) return isBlank(given) === isBlank(stored);
  if (name === "SUFFIX") return String(given ?? "").replace(/^\./, "") === String(stored ?? "").replace(/^\./, "");
  return isSame(getField(form, name), given, stored);
}

/** The same words may have been there already, so they must now be there once more. */
export function wasAdded(text: Value | undefined, before: Value | undefined, stored: Value | undefined): boolean {
  const added = wording(text);
  const times = (html: Value | undefined): number => wording(html).split(added).length;
  return added === "" || times(stored) > times(before);
}

/**
 * Times and days that were sent by the company's clock, and that Priority holds as the same instant with other digits. It is then
 * in another zone than the profile says, and its screens do not show the time that was asked for.
 */
export function shiftedTimes(form: Form, values: Row, stored: Row, timezone: string): Difference[] {
  return Object.entries(values).flatMap(([field, requested]) => {
    const [sent, held] = [String(requested), stored[field] ?? null];
    const isTime = isTemporal(getField(form, field)) && !isBlank(requested);
    const shifted = isTime && holds(form, field, requested, held) && sent.slice(0, 16) !== String(held).slice(0, 16);
    return shifted && sent.endsWith(utcOffset(sent.slice(0, 19), timezone)) ? { field, requested, stored: held } : [];
  });
}

/** Markup that was sent to an empty text form, and that turned out to be kept as text: Priority adds its own to HTML. */
export function storedMarkup(form: Form, sent: unknown, stored: Row): Difference[] {
  const isVerbatim = isTextForm(form) && typeof sent === "string" && isHtml(sent) && sent === stored.TEXT;
  return isVerbatim && !/^<style>/.test(sent) ? [{ field: "TEXT", requested: htmlToText(sent), stored: sent }] : [];
}

/** Nothing is known of a column that Priority withholds. */
export function differences(form: Form, values: Row, stored: Row): Difference[] {
  return Object.entries(values)
    .filter(([field, requested]) => field in stored && !holds(form, field, requested, stored[field]))
    .map(([field, requested]) => ({ field, requested, stored: stored[field] ?? null }));
}
