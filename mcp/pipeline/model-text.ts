import { compile } from "html-to-text";
import type { Row } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

const MAX_TEXT = 4000;

const plainText = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: "img", format: "skip" },
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, format: "block" })),
  ],
});

export function cutText(text: string): string {
  return text.length <= MAX_TEXT ? text : `${text.slice(0, MAX_TEXT)}… [${text.length - MAX_TEXT} more characters]`;
}

function reduce(field: string, text: string, warn: (warning: Localized) => void): string {
  const file = /^data:([\w.+/-]{0,100})[^,]{0,100};base64,/.exec(text);
  if (file) {
    warn(localize("warnings.file", { field }));
    return `[file: ${file[1] || "unknown type"}, ${Buffer.byteLength(text.slice(file[0].length), "base64")} bytes]`;
  }
  const isHtml = field === "TEXT" && /<(style|p|div|br|span|html|table|font|b|a)[\s>/]/i.test(text);
  if (isHtml) warn(localize("warnings.html", { field }));
  const plain = isHtml ? plainText(text).trim() : text;
  if (plain.length <= MAX_TEXT) return plain;
  warn(localize("warnings.cut", { field, most: MAX_TEXT }));
  return cutText(plain);
}

/** A row as a model should get it: files described, HTML as plain text, and each such cut stated. */
export function forModel(row: Row, warn: (warning: Localized) => void): Row {
  return Object.fromEntries(
    Object.entries(row).map(([field, value]) => [
      field,
      typeof value === "string" ? reduce(field, value, warn) : value,
    ]),
  );
}
