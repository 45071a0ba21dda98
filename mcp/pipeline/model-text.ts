import type { Row } from "@/lib/core/catalog/address";
import { createHtmlToText } from "@/lib/core/text/html-to-text";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

const MAX_TEXT = 4000;
const LEAST_TEXT = 125;
// A write's result holds a row twice, and a parent stands beside its lines.
const ROW_SIZE = 10_000;

const plainText = createHtmlToText([
  { selector: "img", format: "skip" },
  ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, format: "block" })),
]);

export function cutText(text: string, most = MAX_TEXT): string {
  return text.length <= most ? text : `${text.slice(0, most)}… [${text.length - most} more characters]`;
}

function reduce(field: string, text: string, warn: (warning: Localized) => void): string {
  const file = /^data:([\w.+/-]{0,100})[^,]{0,100};base64,/.exec(text);
  if (file) {
    warn(localize("warnings.file", { field }));
    return `[file: ${file[1] || "unknown type"}, ${Buffer.byteLength(text.slice(file[0].length), "base64")} bytes]`;
  }
  const isHtml = field === "TEXT" && /<(style|p|div|br|span|html|table|font|b|a)[\s>/]/i.test(text);
  if (isHtml) warn(localize("warnings.html", { field }));
  return isHtml ? plainText(text).trim() : text;
}

function mapTexts(row: Row, change: (text: string, field: string) => string): Row {
  return Object.fromEntries(
    Object.entries(row).map(([field, value]) => [field, typeof value === "string" ? change(value, field) : value]),
  );
}

/** A row as a model should get it: files described, HTML as plain text, and each such cut stated. */
export function forModel(row: Row, warn: (warning: Localized) => void): Row {
  const plain = mapTexts(row, (text, field) => reduce(field, text, warn));
  let most = MAX_TEXT;
  while (most > LEAST_TEXT && JSON.stringify(mapTexts(plain, (text) => cutText(text, most))).length > ROW_SIZE)
    most /= 2;
  return mapTexts(plain, (text, field) => {
    if (text.length > most) warn(localize("warnings.cut", { field, most }));
    return cutText(text, most);
  });
}
