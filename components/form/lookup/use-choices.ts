import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { useUnchangedFor } from "@/components/form/state/use-unchanged-for";
import type { Lookup } from "@/lib/core/catalog/lookups";
import type { Condition } from "@/lib/core/records/query";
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
  /** Nothing matches as it was typed, and the choices are only close to it. */
  isGuess: boolean;
  error: Error | null;
  retry: () => void;
}

/** A short list is read once and narrowed here. Only a long one is searched by the server, after a pause in typing. */
export function useChoices({ form, code, name, inactive }: Lookup, typed: string, whole: boolean): Choices {
  const text = visibleText(typed).slice(0, LONGEST_QUERY);
  const fields = name ? [code, name] : [code];
  const where: Condition[] = inactive && !whole ? [{ field: inactive, op: "ne", value: "Y" }] : [];
  const request = { parents: [], form, fields, where, limit: MOST_CHOICES };
  const first = useQuery({
    queryKey: ["rows", "choices", request],
    queryFn: ({ signal }) => api.rows.get(request, { signal }),
  });
  const searches = text !== "" && first.data?.complete === false;
  const paused = useUnchangedFor(PAUSE_MS, text);
  const found = useQuery({
    queryKey: ["rows", "choices", request, text],
    queryFn: ({ signal }) => api["rows/search"].get({ ...request, query: text }, { signal }),
    enabled: searches && paused,
  });

  const { data, error, refetch } = searches ? found : first;
  const byCode = new Map(data?.rows.map((row) => [String(row[code] ?? ""), String((name && row[name]) ?? "")]));
  const listed = [...byCode].filter(([code]) => code);
  const narrowed = text && !searches ? createNameSearch(listed)(text) : undefined;
  const choices = (narrowed?.indexes.flatMap((index) => listed.slice(index, index + 1)) ?? listed).map(
    ([code, name]) => ({ code, name }),
  );
  const isGuess = (searches ? found.data : narrowed)?.guess === "slip";
  return { choices: data && choices, hasMore: data?.complete === false, isGuess, error, retry: refetch };
}
