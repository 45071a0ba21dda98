import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useRef } from "react";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import type { Problem } from "@/lib/core/errors/failure";
import type { Decision } from "@/lib/features/inbox/inbox";
import { MOST_KEPT } from "@/lib/features/inbox/limits";

// It polls, since a phone drops a stream whenever its screen goes dark.
const POLL_MS = 3000;

export type Decisions = Decision & { ids: string[] };

/** A request stays in its place once it is decided, so that the next one does not slide under a finger. */
export function useInbox(linked: string | undefined): UseQueryResult<Awaited<ReturnType<typeof api.inbox.get>>> {
  const seen = useRef(new Set<string>());
  return useQuery({
    queryKey: ["writes", "inbox", linked],
    meta: LIVE,
    async queryFn({ signal }) {
      const also = [...seen.current, ...(linked ? [linked] : [])].slice(-MOST_KEPT);
      const inbox = await api.inbox.get({ also }, { signal });
      for (const { write } of inbox.items) seen.current.add(write.id);
      return inbox;
    },
    gcTime: 0,
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: "always",
  });
}

export function useDecide(): UseMutationResult<{ problems: Record<string, Problem> }, Error, Decisions> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (decisions) => api["inbox/decide"].post(decisions),
    onSettled: () => queries.invalidateQueries({ queryKey: ["writes"] }),
  });
}
