import type { Column } from "@/lib/core/catalog/schema";

/** One-character columns that hold a letter or a digit. The schema does not tell them from yes/no columns. */
const CODES =
  /TYPE|GENDER|VELOCITY|STATUS$|CODE$|^(DEBIT|UFLAG|ADJPRICEFLAG|OP|LINKOPTIONS|WEBLEVEL|WTAXNUMEXPL|EI_COND|DAY)$/;

export function isFlag(field: Pick<Column, "name" | "type" | "maxLength">): boolean {
  return field.type === "text" && field.maxLength === 1 && !CODES.test(field.name);
}

/** ט and מ are what the Y and N keys type on a Hebrew layout. */
const YES = /^(y|yes|true|1|ט|כן)$/i;
const NO = /^(n|no|false|0|מ|לא)$/i;

/** Reads yes or no as people and models write it. */
export function readFlag(text: string): "Y" | "N" | undefined {
  if (YES.test(text)) return "Y";
  return NO.test(text) ? "N" : undefined;
}
