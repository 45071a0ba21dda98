import type { Key, Value } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Field, Form } from "@/lib/core/catalog/form";

const plainDigits = new Intl.NumberFormat("en-US", { useGrouping: false, maximumFractionDigits: 20 });

export function literal(field: Pick<Field, "type">, value: Value): string {
  if (field.type === "text") return `'${String(value ?? "").replaceAll("'", "''")}'`;
  return typeof value === "number" ? plainDigits.format(value) : String(value);
}

function keyPredicate(form: Form, key: Key): string {
  if (form.single) return "";
  const parts = form.key.map((name) => {
    const field = form.fields.find((candidate) => candidate.name === name) ?? { type: "text" };
    const value = encodeURIComponent(literal(field, key[name] ?? null)).replaceAll("%3A", ":");
    return form.key.length > 1 ? `${name}=${value}` : value;
  });
  return `(${parts.join(",")})`;
}

/** `ORDERS('SO26000001')/ORDERITEMS_SUBFORM` */
export function collectionPath({ parents, form }: ResolvedFormPath): string {
  return [...parents.map((step) => step.form.property + keyPredicate(step.form, step.key)), form.property].join("/");
}

/** `ORDERS('SO26000001')/ORDERITEMS_SUBFORM(1)` */
export function rowPath(formPath: ResolvedFormPath, key: Key): string {
  return collectionPath(formPath) + keyPredicate(formPath.form, key);
}

export interface QueryOptions {
  filter?: string;
  select?: readonly string[];
  orderBy?: readonly { field: string; direction: "asc" | "desc" }[];
  top?: number;
}

// Priority answers 404 to a long URL. Columns that were not wanted are dropped after reading anyway.
const MAX_SELECT_LENGTH = 600;

export function selectFitsUrl(select: readonly string[]): boolean {
  return select.join(",").length <= MAX_SELECT_LENGTH;
}

export function withQuery(path: string, { filter, select, orderBy, top }: QueryOptions): string {
  const order = orderBy?.map(({ field, direction }) => (direction === "desc" ? `${field}%20desc` : field)).join(",");
  const options = [
    filter && `$filter=${encodeURIComponent(filter)}`,
    select?.length && selectFitsUrl(select) && `$select=${select.join(",")}`,
    order && `$orderby=${order}`,
    top && `$top=${top}`,
  ].filter(Boolean);
  return options.length > 0 ? `${path}?${options.join("&")}` : path;
}

/** To be added to a query: a subform's rows inside each row, in key order. Some servers refuse a raw `;`. */
export function expandOption({ property, key }: Form, select?: readonly string[]): string {
  return `&$expand=${property}(${select ? `$select=${select.join(",")}%3B` : ""}$orderby=${key.join(",")})`;
}
