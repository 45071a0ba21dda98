import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useState } from "react";
import { formKey } from "@/components/api/forms";
import { createActivityStore } from "@/components/viewer/activity-store";
import { callKey } from "@/components/viewer/panel/call-details";
import { RevealContext, type RevealTarget } from "@/components/viewer/reveal";
import { ActivityContext } from "@/components/viewer/source";
import { touchesRow } from "@/components/viewer/touches";
import type { CallDetail } from "@/lib/core/activity/call";
import { type Entry, isCall } from "@/lib/core/activity/conversation";
import type { Recording } from "@/lib/features/replay/recording";
import { listSteps } from "@/lib/features/replay/steps";
import type { Timeline } from "@/lib/features/replay/timeline";
import type { Playback } from "./playback";

/** No query is enabled, so the live screens' components can ask the server for nothing, and find only the recording. */
function sealedQueries(recording: Recording): QueryClient {
  const queries = new QueryClient({ defaultOptions: { queries: { gcTime: Number.POSITIVE_INFINITY } } });
  // A default would not do: a query's own `enabled` overrides it.
  const withDefaults = queries.defaultQueryOptions.bind(queries);
  queries.defaultQueryOptions = (options) => ({ ...withDefaults(options), enabled: false });
  for (const form of recording.forms) queries.setQueryData(formKey(form.path), form);
  for (const { call } of listSteps(recording)) if (call) queries.setQueryData(callKey(call), call);
  return queries;
}

/** One item a step, numbered so that the panel lists them in the timeline's order. */
function listItems({ steps }: Timeline, run: number): (CallDetail | Entry)[] {
  let after = 0;
  return steps.map(({ call, entry }, id) => {
    after = Math.max(after, call?.id ?? 0);
    return call ? { ...call, run } : { ...entry, id, run, after };
  });
}

interface Props {
  recording: Recording;
  playback: Playback;
  children: ReactNode;
}

/** Feeds the panel, the marks and the captions from a recording, in a store that the live screens never see. */
export function RecordedActivity({ recording, playback: { timeline, step, state }, children }: Props): ReactNode {
  const [store] = useState(createActivityStore);
  const [queries] = useState(() => sealedQueries(recording));
  const run = (recording.calls[0] ?? recording.entries[0])?.run ?? 0;
  const items = useMemo(() => listItems(timeline, run), [timeline, run]);
  const ended = state === "ended";

  useLayoutEffect(() => {
    const shown = items.slice(0, step + 1);
    const calls = shown.filter((item): item is CallDetail => isCall(item));
    store.setState({
      calls: [...new Map(calls.map((call) => [call.id, call])).values()],
      entries: shown.filter((item): item is Entry => !isCall(item)),
      runs: [{ ...recording.run, id: run, revision: 0, endedAt: ended ? recording.run.startedAt : undefined }],
      run,
      focus: calls.at(-1)?.id,
      row: undefined,
    });
  }, [store, items, step, ended, run, recording.run]);

  const reveal = useCallback(
    ({ keys: [key], ...place }: RevealTarget) =>
      store.setState(({ calls, focus }) => {
        const touching = key ? calls.filter((call) => touchesRow(call, { ...place, key })) : [];
        return { focus: touching.some(({ id }) => id === focus) ? focus : (touching.at(-1)?.id ?? focus) };
      }),
    [store],
  );

  return (
    <QueryClientProvider client={queries}>
      <ActivityContext value={store}>
        <RevealContext value={reveal}>{children}</RevealContext>
      </ActivityContext>
    </QueryClientProvider>
  );
}
