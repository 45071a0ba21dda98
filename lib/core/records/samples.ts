import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { getField } from "@/lib/core/catalog/locate";
import { allOf, compare } from "@/lib/core/odata/filter";
import { type FetchOptions, fetchRows, type QueryContext } from "./query-context";

/** From how many days ago, and up to how many. */
const WINDOWS: Record<"recent" | "old", [from: number, to?: number]> = { recent: [30], old: [395, 365] };

function daysAgo(days: number): string {
  return `${new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10)}T00:00:00Z`;
}

/**
 * Some rows to go by, where it does not matter that they are the very first. Some tenants take minutes over all their
 * documents, so these are first looked for in one month, which must give `least` of them.
 */
export async function fetchSample(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  options: FetchOptions,
  age: keyof typeof WINDOWS = "recent",
  least = 1,
): Promise<Row[]> {
  const { form } = formPath;
  if (form.narrowBy) {
    const day = getField(form, form.narrowBy);
    const [from, to] = WINDOWS[age];
    const month = allOf(compare(day, "ge", daysAgo(from)), to ? compare(day, "le", daysAgo(to)) : undefined);
    const rows = await fetchRows(queryContext, formPath, { ...options, filter: allOf(options.filter, month) });
    if (rows.length >= least) return rows;
  }
  return fetchRows(queryContext, formPath, options);
}

/** Old documents, and new ones, by their `day`. One may be among both. */
export function fetchEnds(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  day: string,
  options: FetchOptions,
): Promise<Row[][]> {
  return Promise.all([
    fetchSample(queryContext, formPath, { ...options, orderBy: [{ field: day, direction: "asc" }] }, "old"),
    fetchSample(queryContext, formPath, { ...options, orderBy: [{ field: day, direction: "desc" }] }),
  ]);
}
