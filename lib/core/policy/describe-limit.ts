import type { Field, RowLimit } from "@/lib/core/catalog/form";
import type { Localized } from "@/lib/core/text/language";
import { localize, localizeList } from "@/lib/core/text/localize";

const MOST_VALUES = 10;

/** "Sales Rep is 003 and Branch is not empty". `word` gives what each field is called. */
export function describeLimit(
  where: RowLimit["where"],
  fields: readonly Field[],
  word: (field: Field) => Localized,
): Localized {
  const conditions = where.map(({ field: name, op, value = "", values = [value] }) => {
    const field = fields.find((one) => one.name === name);
    const listed = [...values.slice(0, MOST_VALUES), ...(values.length > MOST_VALUES ? ["…"] : [])];
    return localize("rows.condition", { field: field ? word(field) : name, op, value: listed.join(", ") });
  });
  return localizeList(conditions);
}
