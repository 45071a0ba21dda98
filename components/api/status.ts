import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { VisitorStatus } from "@/lib/features/status/feature";
import { LIVE } from "./query-client";
import { api } from "./request";

const STATUS = { queryKey: ["status"], meta: LIVE, queryFn: (): Promise<VisitorStatus> => api.status.get() };

export function useStatus(): UseQueryResult<VisitorStatus> {
  return useQuery({
    ...STATUS,
    // Costs no ERP call. A download's progress and the calls left change with no event to announce them.
    refetchInterval: ({ state }) => (state.data?.catalog.loading ? 500 : 5000),
  });
}

/** Whether ERP calls are scarce, so that the screens spend one only on what a person stops to look at. */
export function useIsRateLimited(): boolean {
  const { data } = useStatus();
  return !data?.source.simulated || data.erp.callsLeftThisMinute !== undefined;
}

/** Runs a failed read again. After a refused login the server sends nothing until it is told that a person asked. */
export function useRetry(): (again: () => void) => Promise<void> {
  const client = useQueryClient();
  return async (again) => {
    const status = await client.fetchQuery({ ...STATUS, staleTime: 0 }).catch(() => {});
    // If this fails, so does the read, which then says why.
    if (status?.erp.loginRefused) await api["erp/retry"].post().catch(() => {});
    again();
  };
}

export function useCatalogRefresh(): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient();
  const retry = useRetry();
  return useMutation({
    mutationFn: () => new Promise<void>(retry).then(() => api["catalog/refresh"].post()),
    onSettled: () => client.invalidateQueries({ queryKey: ["status"] }),
  });
}
