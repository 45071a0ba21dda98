import { type UseQueryOptions, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { useIsRateLimited } from "@/components/api/status";
import { useWindow } from "@/components/form/state/use-recent";
import { useUnchangedFor } from "@/components/form/state/use-unchanged-for";
import type { Lookup } from "@/lib/core/catalog/lookups";
import type { Condition, Page, Sort } from "@/lib/core/records/query";
import { visibleText } from "@/lib/core/text/invisible";
import { createNameSearch } from "@/lib/core/text/name-search";

const MOST_CHOICES = 100;
const LONGEST_QUERY = 200;
const PAUSE_MS = 250;

export interface Choices {
  /** Missing until they are known for the text as it is now. */
  choices?: { code: string; name: string }[];
  /** Whether other rows may match too. */
  hasMore: boolean;
  /** Set where they are only the documents of this many last days. */
  days?: number;
  /** Nothing matches as it was typed, and the choices are only close to it. */
  isGuess: boolean;
  error: Error | null;
  retry: () => void;
}

/** One word with a digit in it. */
const LIKE_A_CODE = /^[\w-]*\d[\w-]*$/;

/**
 * A short list is read once and narrowed here. Only a long one is searched by the server, after a pause in typing.
 * That reads the whole form, so where calls are scarce, a code is first asked for by its beginning.
 */
export function useChoices(
  lookup: Pick<Lookup, "form" | "code"> & Partial<Lookup>,
  typed: string,
  whole: boolean,
  enabled = true,
): Choices {
  const { form, code, name, inactive } = lookup;
  const text = visibleText(typed).slice(0, LONGEST_QUERY);
  const recent = useWindow(whole ? undefined : lookup.narrowBy);
  const offered: Condition[] = inactive && !whole ? [{ field: inactive, op: "ne", value: "Y" }] : [];
  const where = recent ? [...offered, recent.condition] : offered;
  const request = { parents: [], form, fields: name ? [code, name] : [code], where, limit: MOST_CHOICES };
  const order_by: Sort[] | undefined =
    lookup.isDocuments && lookup.isKey ? [{ field: code, direction: "desc" }] : undefined;
  const listWhere = (conditions: Condition[]): UseQueryOptions<Page> => ({
    queryKey: ["rows", "choices", { ...request, where: conditions }],
    queryFn: ({ signal }) => api.rows.get({ ...request, where: conditions, order_by }, { signal }),
  });
  const first = useQuery({ ...listWhere(where), enabled });
  const searches = enabled && text !== "" && (recent !== undefined || first.data?.complete === false);
  const paused = useUnchangedFor(PAUSE_MS, text);
  const triesCode = useIsRateLimited() && searches && LIKE_A_CODE.test(text);
  const begun = useQuery({
    ...listWhere([...offered, { field: code, op: "like", value: `${text}*` }]),
    enabled: triesCode && paused,
  });
  const isCode = triesCode && begun.data?.rows.length !== 0;
  const found = useQuery({
    queryKey: ["rows", "choices", request, text],
    queryFn: ({ signal }) => api["rows/search"].get({ ...request, query: text }, { signal }),
    enabled: searches && paused && !isCode,
  });

  const { data, error, refetch } = isCode ? begun : searches ? found : first;
  const byCode = new Map(data?.rows.map((row) => [String(row[code] ?? ""), String((name && row[name]) ?? "")]));
  const listed = [...byCode].filter(([code]) => code);
  const narrowed = text && !searches ? createNameSearch(listed)(text) : undefined;
  const choices = (narrowed?.indexes.flatMap((index) => listed.slice(index, index + 1)) ?? listed).map(
    ([code, name]) => ({ code, name }),
  );
  const isGuess = !isCode && (searches ? found.data : narrowed)?.guess === "slip";
  const days = isCode ? undefined : recent?.days;
  return { choices: data && choices, hasMore: data?.complete === false, days, isGuess, error, retry: refetch };
}
