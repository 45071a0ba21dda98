import { createStore, type StoreApi } from "zustand";
import type { Call, CallPage } from "@/lib/activity/call";
import type { Address } from "@/lib/catalog/address";

export interface Activity {
  /** Oldest first. */
  calls: Call[];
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

export type ActivityStore = StoreApi<Activity>;

export function createActivityStore(): ActivityStore {
  return createStore<Activity>(() => ({ calls: [], run: 0, hasOlder: false, stream: "connecting", follow: true }));
}

function merge(known: Call[], received: Call[]): Call[] {
  const calls = new Map(known.map((call) => [call.id, call]));
  for (const call of received) {
    if (call.revision > (calls.get(call.id)?.revision ?? -1)) calls.set(call.id, call);
  }
  return [...calls.values()].sort((a, b) => a.id - b.id);
}

export function receiveCall(store: ActivityStore, call: Call): void {
  const { calls, run, hasOlder } = store.getState();
  // Listing it would leave a gap, and hide the calls between from the request for older ones.
  if (hasOlder && call.id < (calls[0]?.id ?? 0)) return;
  const merged = merge(calls, [call]);
  if (merged.includes(call)) store.setState({ calls: merged, run: Math.max(run, call.run), latest: call });
}

/** Starts the list again from the newest page. An open stream may be ahead of that page; a lost one proves nothing. */
export function receiveNewest(store: ActivityStore, page: CallPage): void {
  store.setState(({ calls, stream, run, focus, row }) => {
    const ahead = stream === "live" ? calls.filter((call) => call.revision > page.revision) : [];
    const sameRun = page.run === run;
    return {
      calls: merge(page.calls, ahead),
      run: page.run,
      hasOlder: page.hasOlder,
      focus: sameRun ? focus : undefined,
      row: sameRun ? row : undefined,
    };
  });
}

export function receiveOlder(store: ActivityStore, page: CallPage): void {
  store.setState(({ calls }) => ({ calls: merge(calls, page.calls), hasOlder: page.hasOlder }));
}
