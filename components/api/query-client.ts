import { QueryClient } from "@tanstack/react-query";

/**
 * The `meta` of a query that costs no ERP call, and whose topic the server announces. Only an open stream hears of a
 * change, so such a query is also read again whenever the stream opens.
 */
export const LIVE = { isLive: true };

/** ERP calls are scarce, so nothing is read again until a person asks or the server announces a change. */
export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The server is usually on this machine, so it answers when the browser believes that it is offline.
      queries: {
        staleTime: Number.POSITIVE_INFINITY,
        retry: false,
        refetchOnWindowFocus: false,
        networkMode: "always",
      },
      mutations: { networkMode: "always" },
    },
  });
}
