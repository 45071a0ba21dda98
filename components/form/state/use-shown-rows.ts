import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type FormPath, type Key, keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { rowsByKeyQuery } from "./rows-by-key";
import type { LoadedRows } from "./use-rows";

/** Revealed rows stay where they are while no more than this many other rows lie among them. */
const MOST_ROWS_BETWEEN = 4;
const NO_KEYS: Key[] = [];

export interface ShownRows {
  rows: Row[];
  /** How many of the first rows were gathered there, out of the list's order. */
  gathered: number;
  /** How many revealed rows could not be brought in. */
  absent: number;
  /** Set when the cursor's row has left the list: it is "kept" in its place, or is "gone" from Priority. */
  cursorRow?: "kept" | "gone";
  /** False while rows that were asked for may still arrive. */
  settled: boolean;
  error: Error | null;
  retry: () => void;
  indexOf: (key: Key) => number | undefined;
  /** A row's number in the query's own order. A gathered row that is not loaded has none. */
  numberOf: (index: number) => number | undefined;
}

/** `rows` are the shown rows with some others put in at `start`. Those have no number in the query's order. */
export function withRowsAt(shown: ShownRows, rows: Row[], start: number): ShownRows {
  const added = rows.length - shown.rows.length;
  return {
    ...shown,
    rows,
    indexOf: (key) => {
      const index = shown.indexOf(key);
      return index === undefined || index < start ? index : index + added;
    },
    numberOf: (index) => {
      if (index < start) return shown.numberOf(index);
      return index < start + added ? undefined : shown.numberOf(index - added);
    },
  };
}

const ids = new WeakMap<Row, string>();

function indexByKey(form: Form, rows: Row[]): Map<string, number> {
  const index = new Map<string, number>();
  rows.forEach((row, position) => {
    const id = ids.get(row) ?? keyId(pickKey(form, row));
    ids.set(row, id);
    index.set(id, position);
  });
  return index;
}

/** The loaded rows, with revealed ones gathered on top when they are scattered or not loaded. */
export function useShownRows(
  form: Form,
  formPath: FormPath,
  loaded: LoadedRows,
  keys: Key[] = NO_KEYS,
  enabled: boolean,
): ShownRows {
  const inList = useMemo(() => indexByKey(form, loaded.rows), [form, loaded.rows]);
  const wanted = useMemo(() => [...new Set(keys.map(keyId))], [keys]);
  const lacking = loaded.lastPage !== undefined && wanted.some((id) => !inList.has(id));
  const fetched = useQuery({ ...rowsByKeyQuery(form, formPath, keys), enabled: enabled && lacking });

  const arranged = useMemo(() => {
    const positions = wanted.flatMap((id) => inList.get(id) ?? []);
    const together = Math.max(...positions) - Math.min(...positions) < wanted.length + MOST_ROWS_BETWEEN;
    if (!lacking && together) return { rows: loaded.rows, gathered: 0, index: inList };
    const brought = indexByKey(form, fetched.data ?? []);
    const top = new Set(
      wanted
        .map((id) => loaded.rows[inList.get(id) ?? -1] ?? fetched.data?.[brought.get(id) ?? -1])
        .filter((row) => row !== undefined),
    );
    const rows = [...top, ...loaded.rows.filter((row) => !top.has(row))];
    return { rows, gathered: top.size, index: indexByKey(form, rows) };
  }, [form, wanted, inList, lacking, loaded.rows, fetched.data]);

  const settled =
    loaded.lastPage !== undefined && !loaded.outdated && !(lacking && (fetched.isPending || fetched.isFetching));
  const error = lacking ? fetched.error : null;
  return {
    rows: arranged.rows,
    gathered: arranged.gathered,
    absent: lacking && settled && !error ? wanted.length - arranged.gathered : 0,
    settled,
    error,
    retry: fetched.refetch,
    indexOf: (key) => arranged.index.get(keyId(key)),
    numberOf: (index) => {
      const row = arranged.rows[index];
      const position = arranged.gathered > 0 && row ? inList.get(keyId(pickKey(form, row))) : index;
      return position === undefined ? undefined : position + 1;
    },
  };
}
