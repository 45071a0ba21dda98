import { type InfiniteData, useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { useMemo } from "react";
import { api } from "@/components/api/request";
import { type FormPath, formPathId, type Row } from "@/lib/core/catalog/address";
import { isFailure } from "@/lib/core/errors/failure";
import type { Condition, Page, Sort } from "@/lib/core/records/query";
import { savesEnded } from "./save";

/** The first page is small so that it shows quickly; later ones are large, since calls are what Priority rations. */
const FIRST_PAGE = 100;
const NEXT_PAGE = 500;

interface RowsRequest extends FormPath {
  where: Condition[];
  any_of?: Condition[];
  order_by?: Sort[];
  fields?: string[];
}

export interface LoadedRows {
  rows: Row[];
  /** Missing until the first answer. */
  lastPage?: Page;
  /** The rows are from an earlier visit, and there has been a write since. */
  outdated: boolean;
  fetching: boolean;
  error: Error | null;
  fetchedAt: number;
  /** Set while there is a next page and nothing stands in the way of asking for it. */
  loadMore?: () => void;
  retry: () => void;
  refresh: () => void;
}

export function useRows(request: RowsRequest, enabled: boolean): LoadedRows {
  const client = useQueryClient();
  const pathId = formPathId(request);
  const queryKey = ["rows", pathId, "list", request];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: async ({ pageParam: cursor, signal }) => {
      await savesEnded(request);
      return api.rows.get({ ...request, cursor, explain: true, limit: cursor ? NEXT_PAGE : FIRST_PAGE }, { signal });
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    enabled,
  });
  const pages = query.data?.pages;
  const rows = useMemo(() => pages?.flatMap((page) => page.rows) ?? [], [pages]);
  const canLoad = enabled && query.hasNextPage && !query.isFetching && !query.error;
  return {
    rows,
    lastPage: pages?.at(-1),
    outdated: !query.isFetchedAfterMount && client.getQueryState(queryKey)?.isInvalidated === true,
    fetching: query.isFetching,
    error: query.isFetching ? null : query.error,
    fetchedAt: query.dataUpdatedAt,
    loadMore: canLoad ? () => query.fetchNextPage({ cancelRefetch: false }) : undefined,
    // A cursor that the server refuses, as after a restart, will never be good again.
    retry: () =>
      query.isFetchNextPageError && !isFailure(query.error, "invalid_input") ? query.fetchNextPage() : query.refetch(),
    refresh: () => {
      // Reading every loaded page again could spend a minute's calls.
      client.setQueryData<InfiniteData<Page>>(
        queryKey,
        (data) => data && { pages: data.pages.slice(0, 1), pageParams: data.pageParams.slice(0, 1) },
        { updatedAt: query.dataUpdatedAt },
      );
      client.invalidateQueries({
        queryKey: ["rows"],
        predicate: ({ queryKey: [, other] }) => other === pathId || String(other).startsWith(`${pathId}:`),
      });
    },
  };
}
