import type { Form } from "@/lib/core/catalog/form";
import { isTemporal } from "@/lib/core/catalog/values";
import type { Sort } from "@/lib/core/records/query";

/**
 * Priority's internal number rises with each new row, and so does a dated document's number. A form with no date, or
 * whose key has a description beside it (CUSTNAME, CUSTDES), is a table of codes, which reads best in its own order.
 */
export function newestFirst(form: Form): Sort[] | undefined {
  if (form.key.length === 0) return undefined;
  const counter = form.fields.find((field) => field.autoUnique && !field.unproved);
  const dated = form.fields.some(isTemporal);
  const described = form.fields.some(
    ({ name }) => name.replace(/DES$/, "NAME") === form.key.join() && !form.key.includes(name),
  );
  if (!dated || described) return undefined;
  return (counter ? [counter.name] : form.key).map((field) => ({ field, direction: "desc" }));
}
