import type { RowLimit } from "@/lib/core/catalog/form";
import { type Localized, localized } from "@/lib/core/text/language";
import { localize, localizeList } from "@/lib/core/text/localize";
import { referenceIn } from "./row-rules";

const MOST_VALUES = 10;

/** "Sales Rep is 003 and Branch is not empty". `word` gives what each field is called. */
export function describeLimit(
  where: readonly RowLimit["where"][number][],
  word: (field: string) => Localized | string,
): Localized {
  const conditions = where.map(({ field, op, value = "", values = [value] }) => {
    const listed = [...values.slice(0, MOST_VALUES), ...(values.length > MOST_VALUES ? ["…"] : [])];
    const worded = localized((language) =>
      listed
        .map((one) => {
          const name = referenceIn(one);
          return name ? localize("rows.personsValue", { name })[language] : one;
        })
        .join(", "),
    );
    return localize("rows.condition", { field: word(field), op, value: worded });
  });
  return localizeList(conditions);
}
