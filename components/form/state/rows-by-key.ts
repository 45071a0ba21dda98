import type { UseQueryOptions } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { type FormPath, formPathId, type Key, keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { isFailure } from "@/lib/core/errors/failure";
import type { Condition } from "@/lib/core/records/query";

const MOST_KEYS = 100;
const MOST_ROWS = 500;

/** For a key of several parts this also matches other combinations of the same values. */
function anyOfKeys(form: Form, keys: Key[]): Condition[] {
  return form.key.flatMap((field) => {
    const values = [...new Set(keys.map((key) => key[field] ?? ""))];
    return values.includes("") ? [] : [{ field, op: "in", values }];
  });
}

/** Those of the rows that exist, up to a number that keeps one click from spending many calls. */
async function rowsByKey(form: Form, formPath: FormPath, keys: Key[], signal: AbortSignal): Promise<Row[]> {
  const [key] = keys;
  if (key && keys.length === 1) {
    try {
      return [(await api.record.get({ ...formPath, key }, { signal })).record];
    } catch (error) {
      if (isFailure(error, "not_found")) return [];
      throw error;
    }
  }
  const where = anyOfKeys(form, keys.slice(0, MOST_KEYS));
  const { rows } = await api.rows.get({ ...formPath, where, limit: MOST_ROWS }, { signal });
  const wanted = new Set(keys.map(keyId));
  return rows.filter((row) => wanted.has(keyId(pickKey(form, row))));
}

export function rowsByKeyQuery(form: Form, formPath: FormPath, keys: Key[]): UseQueryOptions<Row[]> {
  return {
    queryKey: ["rows", formPathId(formPath), "by key", keys],
    queryFn: ({ signal }) => rowsByKey(form, formPath, keys, signal),
  };
}
