import type { Column } from "@/lib/core/catalog/schema";

/** One-character columns that hold a letter or a digit. The schema does not tell them from yes/no columns. */
const CODES =
  /TYPE|GENDER|VELOCITY|STATUS$|CODE$|^(DEBIT|UFLAG|ADJPRICEFLAG|OP|LINKOPTIONS|WEBLEVEL|WTAXNUMEXPL|EI_COND|DAY)$/;

export function isFlag(field: Pick<Column, "name" | "type" | "maxLength">): boolean {
  return field.type === "text" && field.maxLength === 1 && !CODES.test(field.name);
}
