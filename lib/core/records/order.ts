import type { Row, Value } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { getField } from "@/lib/core/catalog/locate";
import { comparable } from "@/lib/core/catalog/values";
import type { Sort } from "./query";

/** Text goes by code point, and blanks come last in both directions. */
export function compareValues(a: Value, b: Value, direction: Sort["direction"]): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  return a < b === (direction === "asc") ? -1 : 1;
}

export function rowOrder(form: Form, order: readonly Sort[]): (a: Row, b: Row) => number {
  const sorts = order.map(({ field, direction }) => ({ field: getField(form, field), direction }));
  return (a, b) => {
    for (const { field, direction } of sorts) {
      const difference = compareValues(comparable(field, a[field.name]), comparable(field, b[field.name]), direction);
      if (difference !== 0) return difference;
    }
    return 0;
  };
}
