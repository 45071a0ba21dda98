import { pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { readKey } from "@/lib/core/catalog/locate";
import { isBlank } from "@/lib/core/catalog/values";
import { isFailure } from "@/lib/core/errors/failure";
import type { WrittenKey } from "./state";

/** The key in `ORDERS('SO26000001')/ORDERITEMS_SUBFORM`, if the path begins with this form. */
function parsePathKey(form: Form, path: string): Row {
  const [, name, predicate = ""] = /^(\w+)\(([^/]*)\)/.exec(path) ?? [];
  if (name !== form.name) return {};
  const parts = predicate.split(",").map((part) => {
    const [value = "", field = form.key[0]] = part.split("=").reverse();
    const literal = decodeURIComponent(value);
    return [field, literal.startsWith("'") ? literal.slice(1, -1).replaceAll("''", "'") : literal];
  });
  return Object.fromEntries(parts);
}

function listObjects(json: unknown): Row[] {
  if (typeof json !== "object" || json === null) return [];
  return [json as Row, ...Object.values(json).flatMap(listObjects)];
}

/**
 * The rows of a form that a write may have changed: the one that it addresses, and any whose key it or its answer
 * names, as a shipment names its order.
 */
export function findWrittenRows(form: Form, path: string, bodies: unknown[]): WrittenKey[] {
  const isKeyed = (row: Row): boolean => form.key.every((name) => !isBlank(row[name]));
  return [parsePathKey(form, path), ...bodies.flatMap(listObjects)].filter(isKeyed).flatMap((row) => {
    try {
      return { form: form.name, key: readKey(form, pickKey(form, row)) };
    } catch (error) {
      if (isFailure(error)) return [];
      throw error;
    }
  });
}
