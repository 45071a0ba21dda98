import type { QueryClient } from "@tanstack/react-query";
import { get } from "@/components/api/request";
import type { CallPage } from "@/lib/activity/call";
import { type ActivityStore, receiveCall, receiveEntry, receiveNewest, receiveRun } from "./activity-store";

const RETRY_MS = 1000;

/**
 * Keeps the store up to date with the server's log until `signal` aborts, and refreshes the queries that go stale.
 * A lost stream starts again from a fresh page, since the server that comes back may hold another tenant's log.
 */
export function streamActivity(store: ActivityStore, queries: QueryClient, signal: AbortSignal): void {
  let events: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    events?.close();
    clearTimeout(retry);
  }

  function lose(): void {
    stop();
    if (signal.aborted) return;
    store.setState({ stream: "lost" });
    retry = setTimeout(connect, RETRY_MS);
  }

  async function loadNewest(): Promise<CallPage> {
    const page = await get<CallPage>("/api/calls", {}, signal);
    receiveNewest(store, page);
    return page;
  }

  function listen({ revision }: CallPage): void {
    stop();
    events = new EventSource(`/api/events?after=${revision}`);
    events.addEventListener("error", lose);
    events.addEventListener("open", () => {
      if (store.getState().stream === "lost") {
        queries.invalidateQueries({
          predicate: ({ queryKey, state }) =>
            state.status === "error" || ["status", "writes", "connect", "player", "chat"].includes(String(queryKey[0])),
        });
      }
      store.setState({ stream: "live" });
    });
    events.addEventListener("call", ({ data }) => receiveCall(store, JSON.parse(data)));
    events.addEventListener("entry", ({ data }) => receiveEntry(store, JSON.parse(data)));
    events.addEventListener("run", ({ data }) => receiveRun(store, JSON.parse(data)));
    events.addEventListener("changed", ({ data: topic }) => queries.invalidateQueries({ queryKey: [topic] }));
  }

  function connect(): void {
    loadNewest().then(listen, lose);
  }

  signal.addEventListener("abort", stop);
  connect();
}
