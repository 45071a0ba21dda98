import type { QueryClient } from "@tanstack/react-query";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import {
  type ActivityStore,
  receiveCall,
  receiveEntry,
  receiveNewest,
  receiveRun,
} from "@/components/viewer/activity-store";
import type { CallPage } from "@/lib/core/activity/call";
import type { LogEvent } from "@/lib/core/activity/revisions";
import { routePath } from "@/lib/server/api-client";

const RETRY_MS = 1000;

function onLogged<Name extends LogEvent["event"]>(
  events: EventSource,
  name: Name,
  receive: (data: Extract<LogEvent, { event: Name }>["data"]) => void,
): void {
  events.addEventListener(name, ({ data }) => receive(JSON.parse(data)));
}

function listLiveTopics(queries: QueryClient): Set<unknown> {
  const live = queries.getQueryCache().findAll({ predicate: ({ meta }) => meta === LIVE });
  return new Set(live.map(({ queryKey: [topic] }) => topic));
}

async function refresh(queries: QueryClient, topic: unknown): Promise<void> {
  const filter = { queryKey: [topic] };
  // An invalidation joins a first read that is under way, whose answer may be older than the change.
  const joins = queries.isFetching({
    ...filter,
    predicate: ({ meta, state }) => meta === LIVE && state.data === undefined,
  });
  await queries.invalidateQueries(filter);
  if (joins) await queries.invalidateQueries(filter);
}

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
    // The server also ends a stream when its reader's rights change.
    if (store.getState().stream !== "lost") refresh(queries, "status");
    store.setState({ stream: "lost" });
    retry = setTimeout(connect, RETRY_MS);
  }

  async function loadNewest(): Promise<CallPage> {
    const page = await api.calls.get({}, { signal });
    receiveNewest(store, page);
    return page;
  }

  function listen({ revision }: CallPage): void {
    stop();
    events = new EventSource(`${routePath("events")}?after=${revision}`);
    events.addEventListener("error", lose);
    events.addEventListener("open", () => {
      if (store.getState().stream === "lost") {
        queries.invalidateQueries({ predicate: ({ state }) => state.status === "error" });
      }
      for (const topic of listLiveTopics(queries)) refresh(queries, topic);
      store.setState({ stream: "live" });
    });
    onLogged(events, "call", (call) => receiveCall(store, call));
    onLogged(events, "entry", (entry) => receiveEntry(store, entry));
    onLogged(events, "run", (run) => receiveRun(store, run));
    events.addEventListener("changed", ({ data: topic }) => refresh(queries, topic));
  }

  function connect(): void {
    loadNewest().then(listen, lose);
  }

  signal.addEventListener("abort", stop);
  connect();
}
