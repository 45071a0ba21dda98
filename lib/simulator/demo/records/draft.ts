import type { Row } from "@/lib/core/catalog/address";
import { documentTotals, lineTotals } from "../totals";

/** Child rows by the subform's bare name. */
export type Subforms = Record<string, Iterable<Draft>>;

/** A generated row, before it is fitted to a schema. It may hold more columns than its form has. */
export interface Draft {
  values: Row;
  subforms?: () => Subforms;
}

export function plain(rows: readonly Row[]): Draft[] {
  return rows.map((values) => ({ values }));
}

/** Lines with their numbers and totals. */
export function numbered(header: Row, lines: Row[]): Row[] {
  return lines.map((line, index) =>
    Object.assign(line, lineTotals(line, header), {
      KLINE: index + 1,
      CODE: header.CODE ?? null,
      ICODE: header.CODE ?? null,
      TYPE: header.TYPE ?? null,
    }),
  );
}

/** A document whose lines are made once for its totals, and again only if somebody opens them. */
export function withLines(header: Row, subform: string, lines: () => Row[], others?: () => Subforms): Draft {
  const { PERCENT = null, TAXCODE = null, CODE = null, TYPE = null } = header;
  const terms = { PERCENT, TAXCODE, CODE, TYPE };
  return {
    values: Object.assign(header, documentTotals(terms, lines())),
    subforms: () => ({ [subform]: plain(numbered(terms, lines())), ...others?.() }),
  };
}

export function remarks(...paragraphs: string[]): Draft[] {
  const style = "<style> p,div,li {margin:0cm;font-size:10.0pt;font-family:'Arial';}</style>";
  return plain([{ TEXT: style + paragraphs.map((text) => `<p dir=rtl>${text}</p>`).join("") }]);
}

export function attachment(name: string, day: string, lines: string[]): Draft[] {
  const file = Buffer.from(lines.join("\r\n"));
  return plain([
    {
      EXTFILENUM: 1,
      EXTFILEDES: name,
      EXTFILENAME: `data:text/plain;base64,${file.toString("base64")}`,
      SUFFIX: ".txt",
      FILESIZE: file.length,
      CURDATE: day,
      UDATE: `${day}T08:30:00`,
      USERLOGIN: "ronit",
    },
  ]);
}

export function flag(isSet: boolean): "Y" | null {
  return isSet ? "Y" : null;
}
