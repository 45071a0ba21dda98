import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { AppStatus } from "@/lib/status";
import { get } from "./request";

export function useStatus(): UseQueryResult<AppStatus> {
  return useQuery({
    queryKey: ["status"],
    queryFn: ({ signal }) => get<AppStatus>("/api/status", undefined, signal),
    // Costs no ERP call. A download's progress and the calls left change with no event to announce them.
    refetchInterval: ({ state }) => (state.data?.catalog.loading ? 500 : 5000),
  });
}
