import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { useLookups } from "@/components/lookup/choosing";
import type { Place, Row, Value } from "@/lib/catalog/address";

// More would not fit one request's filter, and the whole form would be scanned.
const MOST_CODES = 10;

/** What the codes that rows hold in a field stand for, such as a customer's name. It costs one read. */
export function useCodeNames(place: Place, field: string, rows: Row[]): Map<Value | undefined, string> {
  const { form = "", code = "", name = "", isKey } = useLookups(place)?.[field] ?? {};
  const values = [...new Set(rows.flatMap((row) => row[field] || []))].slice(0, MOST_CODES);
  const where = [{ field: code, op: "in" as const, values }];
  const request = { parents: [], form, fields: [code, name], where, limit: MOST_CODES };
  const { data } = useQuery({
    queryKey: ["code-names", request],
    queryFn: ({ signal }) => api.rows.get(request, { signal }),
    enabled: Boolean(isKey && name) && values.length > 0,
  });
  return new Map(data?.rows.map((row) => [row[code], String(row[name] ?? "")]));
}
