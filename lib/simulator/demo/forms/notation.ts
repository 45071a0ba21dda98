import type { Column } from "@/lib/core/catalog/schema";

export interface FormNotation {
  key: string;
  /**
   * In order, each as NAME:type. A type is a text's length, `text` (of any length), `int`, a decimal's
   * precision.scale, `date` or `time`. It may end in `*` (mandatory), `!` (read-only) or `#` (assigned by Priority).
   */
  columns: string;
  subforms?: string;
}

export type FormTable = Record<string, FormNotation>;

export const TEXT_FORM: FormNotation = { key: "", columns: "TEXT:text APPEND:1 SIGNATURE:1" };

export const ATTACHMENTS_FORM: FormNotation = {
  key: "EXTFILENUM",
  columns: `EXTFILEDES:32 EXTFILENUM:int! EXTFILENAME:text SUFFIX:5 CURDATE:date NOSEND:1 FILESIZE:int! USERLOGIN:20!
    UDATE:time!`,
};

const NAMED_TYPES: Record<string, Column["type"]> = { text: "text", int: "integer", date: "date", time: "datetime" };

function typeOf(notation: string): Pick<Column, "type" | "maxLength" | "precision" | "scale"> {
  const type = NAMED_TYPES[notation];
  if (type) return { type };
  const [size, scale] = notation.split(".").map(Number);
  return scale === undefined ? { type: "text", maxLength: size } : { type: "decimal", precision: size, scale };
}

export function parseColumns(notation: string): Column[] {
  return [...notation.matchAll(/(\w+):([\w.]+)([*!#]?)/g)].map(([, name = "", type = "", mark]) => ({
    name,
    ...typeOf(type),
    readOnly: mark === "!" || mark === "#",
    mandatory: mark === "*",
    autoUnique: mark === "#",
  }));
}
