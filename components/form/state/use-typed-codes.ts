import { useQueries } from "@tanstack/react-query";
import { useNamedForms } from "@/components/api/forms";
import { api } from "@/components/api/request";
import type { Lookup } from "@/lib/core/catalog/lookups";
import { visibleText } from "@/lib/core/text/invisible";
import { useLookups } from "./choosing";
import type { Edit } from "./edits";

export interface UnknownCode {
  code: string;
  lookup: Lookup;
}

export interface TypedCodes {
  /** What Priority will fill in, by the field that gets it. It is only shown, and never sent. */
  names: Record<string, string>;
  /** It stops nothing: the link to its form is inferred, and Priority has the last word. */
  unknown?: UnknownCode;
}

/** Priority's client fills in a name as its code's field is left. The API does so only when the row is saved. */
export function useTypedCodes({ formPath, typed }: Pick<Edit, "formPath" | "typed">, stillTyping?: string): TypedCodes {
  const codes = Object.entries(useLookups(formPath).data ?? {}).flatMap(([field, lookup]) => {
    const code = visibleText(typed[field] ?? "");
    const { name, fills } = lookup;
    return code && name && fills && field !== stillTyping ? [{ code, lookup, name, fills }] : [];
  });
  const owners = useNamedForms(codes.map(({ lookup }) => lookup.form));
  const pages = useQueries({
    queries: codes.map(({ code, lookup, name }) => {
      const where = [{ field: lookup.code, op: "eq", value: code }];
      const request = { parents: [], form: lookup.form, fields: [name], where, limit: 1 };
      return {
        queryKey: ["rows", "code", request],
        queryFn: ({ signal }: { signal: AbortSignal }) => api.rows.get(request, { signal }),
        enabled: !owners.some(({ form, availability }) => form === lookup.form && availability === "closed"),
      };
    }),
  }).map(({ data }) => data);
  return {
    names: Object.fromEntries(codes.map(({ name, fills }, at) => [fills, String(pages[at]?.rows[0]?.[name] ?? "")])),
    unknown: codes.find((_, at) => pages[at]?.complete && pages[at].rows.length === 0),
  };
}
