import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { useUnchangedFor } from "@/components/form/state/use-unchanged-for";
import type { Lookup } from "@/lib/core/catalog/lookups";
import type { Condition, Page } from "@/lib/core/records/query";
import { fold } from "@/lib/core/text/fold";
import { visibleText } from "@/lib/core/text/invisible";

const MOST_CHOICES = 100;
const PAUSE_MS = 250;

export interface Choices {
  /** Missing until they are known for the text as it is now. */
  choices?: { code: string; name: string }[];
  /** Whether other rows may match too. */
  hasMore: boolean;
  error: Error | null;
  retry: () => void;
}

/** A short list is read once and narrowed here. Only a long one is searched in Priority, after a pause in typing. */
export function useChoices({ form, code, name, inactive }: Lookup, typed: string, whole: boolean): Choices {
  const text = visibleText(typed);
  const fields = name ? [code, name] : [code];
  const where: Condition[] = inactive && !whole ? [{ field: inactive, op: "ne", value: "Y" }] : [];
  const read = (
    any_of?: Condition[],
  ): { queryKey: unknown[]; queryFn: (context: { signal: AbortSignal }) => Promise<Page> } => {
    const request = { parents: [], form, fields, where, any_of, limit: MOST_CHOICES };
    return { queryKey: ["rows", "choices", request], queryFn: ({ signal }) => api.rows.get(request, { signal }) };
  };
  const first = useQuery(read());
  const searches = text !== "" && first.data?.complete === false;
  const paused = useUnchangedFor(PAUSE_MS, text);
  const found = useQuery({
    ...read(fields.map((field) => ({ field, op: "contains", value: text }))),
    enabled: searches && paused,
  });

  const { data, error, refetch } = searches ? found : first;
  const wanted = fold(text);
  const rank = (choice: string): number => (fold(choice) === wanted ? 0 : fold(choice).startsWith(wanted) ? 1 : 2);
  const byCode = new Map(data?.rows.map((row) => [String(row[code] ?? ""), String((name && row[name]) ?? "")]));
  const choices = [...byCode]
    .map(([code, name]) => ({ code, name }))
    .filter((choice) => choice.code && (searches || fold(`${choice.code} ${choice.name}`).includes(wanted)))
    .sort((a, b) => rank(a.code) - rank(b.code));
  return { choices: data && choices, hasMore: data?.complete === false, error, retry: refetch };
}
