import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { addressId, type FormPath, type Key, keyId, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { rowsByKeyQuery } from "./rows-by-key";
import { type ShownRows, withRowsAt } from "./use-shown-rows";

interface LastSeen {
  id: string;
  row: Row;
  index: number;
}

/**
 * Keeps the cursor's row where it stood when a list that is read again no longer holds it, as when a change takes it out
 * of the query or to another page of the sort. It is then read by its key, until the cursor leaves it.
 */
export function useKeptRow(
  form: Form,
  formPath: FormPath,
  key: Key | undefined,
  shown: ShownRows,
  enabled: boolean,
): ShownRows {
  const [seen, setSeen] = useState<LastSeen>();
  const id = key && addressId({ ...formPath, key });
  const index = key && shown.indexOf(key);
  const listed = shown.rows[index ?? -1];
  if (id && listed && index !== undefined && (seen?.id !== id || seen.row !== listed || seen.index !== index))
    setSeen({ id, row: listed, index });

  const missing = !listed && seen?.id === id ? seen : undefined;
  const fetched = useQuery({
    ...rowsByKeyQuery(form, formPath, key ? [key] : []),
    enabled: enabled && missing !== undefined,
  });
  // An earlier answer may be older than the row as it was last listed.
  const isFresh = fetched.data && (!fetched.isStale || fetched.isFetchedAfterMount);
  const row = missing && (isFresh ? fetched.data[0] : missing.row);
  const at = Math.min(missing?.index ?? 0, shown.rows.length);
  const rows = useMemo(() => (row ? shown.rows.toSpliced(at, 0, row) : shown.rows), [shown.rows, at, row]);
  if (!missing || !key) return shown;
  if (!row) return { ...shown, cursorRow: "gone" };

  const around = withRowsAt(shown, rows, at);
  return {
    ...around,
    cursorRow: "kept",
    indexOf: (other) => (keyId(other) === keyId(key) ? at : around.indexOf(other)),
  };
}
