import type { Row } from "@/lib/core/catalog/address";
import type { EntityType } from "@/lib/core/catalog/schema";

const STYLE =
  "<style> p,div,li {margin:0cm;font-size:10.0pt;font-family:'Arial';}li > font > p {display: inline-block;}</style>";

export function isTextForm({ columns }: EntityType): boolean {
  return ["TEXT", "APPEND"].every((wanted) => columns.some(({ name }) => name === wanted));
}

/** Priority puts added text above the old, and makes a paragraph of text that is not one. */
export function writtenText(sent: Row, kept: Row): Row {
  const html = [sent, kept]
    .map(({ TEXT }) => String(TEXT ?? "").replace(/^<style>.*?<\/style>/s, ""))
    .map((part) => (part === "" || part.startsWith("<p") ? part : `<p dir=rtl>${part}</p>`))
    .join("");
  return { TEXT: html ? STYLE + html : null };
}

/** A text-only form keeps what it is sent, tags and all. */
export function writtenPlainText(sent: Row, kept: Row): Row {
  return { TEXT: [sent.TEXT, kept.TEXT].filter(Boolean).join("\n") || null };
}
