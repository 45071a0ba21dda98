import { createStore, type StoreApi } from "zustand";
import type { Call, CallPage } from "@/lib/core/activity/call";
import type { Entry } from "@/lib/core/activity/conversation";
import type { Run } from "@/lib/core/activity/run";
import type { Address } from "@/lib/core/catalog/address";

export interface Activity {
  /** Oldest first. */
  calls: Call[];
  entries: Entry[];
  runs: Run[];
  run: number;
  hasOlder: boolean;
  stream: "connecting" | "live" | "lost";
  /** The id of the call that is joined to its rows. */
  focus?: number;
  /** While set, the panel lists only this row's calls. */
  row?: Address;
  follow: boolean;
  /** The last call that came as news, and not as part of a loaded page. */
  latest?: Call;
}

// A page that is left open beside a busy server would otherwise grow without end.
const MOST_CALLS = 300;

export type ActivityStore = StoreApi<Activity>;

export function createActivityStore(): ActivityStore {
  return createStore<Activity>(() => ({
    calls: [],
    entries: [],
    runs: [],
    run: 0,
    hasOlder: false,
    stream: "connecting",
    follow: true,
  }));
}

function merge<T extends { id: number; revision: number }>(known: T[], received: T[]): T[] {
  const items = new Map(known.map((item) => [item.id, item]));
  for (const item of received) {
    if (item.revision > (items.get(item.id)?.revision ?? -1)) items.set(item.id, item);
  }
  return [...items.values()].sort((a, b) => a.id - b.id);
}

export function receiveEntry(store: ActivityStore, entry: Entry): void {
  const { calls, entries, hasOlder } = store.getState();
  if (hasOlder && entry.after < (calls[0]?.id ?? 0)) return;
  store.setState({ entries: merge(entries, [entry]) });
}

export function receiveRun(store: ActivityStore, received: Run): void {
  store.setState(({ runs, run }) => ({
    runs: merge(runs, [received]),
    ...(received.id > run && { run: received.id, focus: undefined, row: undefined }),
  }));
}

export function receiveCall(store: ActivityStore, call: Call): void {
  const { calls, run, hasOlder } = store.getState();
  // Listing it would leave a gap, and hide the calls between from the request for older ones.
  if (hasOlder && call.id < (calls[0]?.id ?? 0)) return;
  const merged = merge(calls, [call]);
  if (!merged.includes(call)) return;
  // Earlier calls that a person asked for make the list longer, and it keeps that length.
  const kept = merged.slice(-Math.max(MOST_CALLS, calls.length));
  store.setState(({ entries }) => ({
    calls: kept,
    run: Math.max(run, call.run),
    latest: call,
    ...(kept.length < merged.length && {
      hasOlder: true,
      entries: entries.filter(({ after }) => after >= (kept[0]?.id ?? 0)),
    }),
  }));
}

/** Starts the list again from the newest page. An open stream may be ahead of that page; a lost one proves nothing. */
export function receiveNewest(store: ActivityStore, page: CallPage): void {
  store.setState(({ calls, entries, runs, stream, run, focus, row }) => {
    const isAhead = ({ revision }: { revision: number }): boolean => stream === "live" && revision > page.revision;
    const sameRun = page.run === run;
    return {
      calls: merge(page.calls, calls.filter(isAhead)),
      entries: merge(page.entries, entries.filter(isAhead)),
      runs: merge(page.runs, runs.filter(isAhead)),
      run: page.run,
      hasOlder: page.hasOlder,
      focus: sameRun ? focus : undefined,
      row: sameRun ? row : undefined,
    };
  });
}

export function receiveOlder(store: ActivityStore, page: CallPage): void {
  store.setState(({ calls, entries, runs }) => ({
    calls: merge(calls, page.calls),
    entries: merge(entries, page.entries),
    runs: merge(runs, page.runs),
    hasOlder: page.hasOlder,
  }));
}
