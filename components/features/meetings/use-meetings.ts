import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { useLocale } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";

export function useMeetings(): UseQueryResult<Awaited<ReturnType<typeof api.meetings.get>>> {
  return useQuery({
    queryKey: ["meetings"],
    meta: LIVE,
    queryFn: ({ signal }) => api.meetings.get(undefined, { signal }),
    gcTime: 0,
  });
}

/** Starts a meeting at one of its scenarios, counted from 0. */
export function usePlayMeeting(name: string): UseMutationResult<unknown, Error, number> {
  const language = useLocale();
  return useMutation({ mutationFn: (from) => api["meetings/play"].post({ name, from, language }) });
}
