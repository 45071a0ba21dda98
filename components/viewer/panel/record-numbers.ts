import type { Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import type { Call } from "@/lib/core/activity/call";
import type { Address } from "@/lib/core/catalog/address";

// A shorter key, such as a line number or a currency, would turn ordinary words and amounts into links.
const RECORD_NUMBER = /^(?=.*\d).{4,}$/;

// A full stop or a comma may follow a record number, but not join it to more digits.
const WORD = /[A-Za-z0-9]+(?:[-_/#*'.,][A-Za-z0-9]+)*/g;

/** The top-level rows that calls touched, by the number that people know each by. Of two alike, the later wins. */
export function recordNumbers(calls: Call[]): Map<string, Address> {
  const rows = calls
    .flatMap((call) => call.touches)
    .flatMap(({ parents: [top], form, rows }) => (top ? [top] : rows.map(({ key }) => ({ form, key }))));
  return new Map(
    rows.flatMap((row) =>
      Object.values(row.key)
        .filter((part): part is string => typeof part === "string" && RECORD_NUMBER.test(part))
        .map((part) => [part, { ...row, parents: [] }] as const),
    ),
  );
}

/** A remark plugin that wraps each known record number in a `data` element, which Markdown itself cannot make. */
export function markRecordNumbers(known: ReadonlyMap<string, Address>): (tree: Root) => void {
  return (tree) =>
    findAndReplace(tree, [
      WORD,
      (value: string) =>
        known.has(value) && {
          type: "emphasis",
          data: { hName: "data", hProperties: { value } },
          children: [{ type: "text", value }],
        },
    ]);
}
