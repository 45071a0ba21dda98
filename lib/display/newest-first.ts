import type { Form } from "@/lib/catalog/form";
import { isTemporal } from "@/lib/catalog/values";
import type { Sort } from "@/lib/records/query";

/**
 * Priority's internal number rises with each new row, and so does a dated document's number. A form with neither is
 * a table of codes, which reads best in its own order.
 */
export function newestFirst(form: Form): Sort[] | undefined {
  if (form.key.length === 0) return undefined;
  const counter = form.fields.find((field) => field.autoUnique);
  const dated = form.fields.some(isTemporal);
  if (!dated) return undefined;
  return (counter ? [counter.name] : form.key).map((field) => ({ field, direction: "desc" }));
}
