import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import { createActivityStore } from "@/components/viewer/activity-store";
import { SourceContext, type ViewerSource } from "@/components/viewer/source";
import { touchesRow } from "@/components/viewer/touches";
import type { CallDetail } from "@/lib/core/activity/call";
import { type Entry, isCall } from "@/lib/core/activity/conversation";
import { listFormNames, type Recording } from "@/lib/features/replay/recording";
import { listSteps } from "@/lib/features/replay/steps";
import type { Timeline } from "@/lib/features/replay/timeline";
import type { Playback } from "./playback";

function createRecordedSource(
  recording: Recording,
  useOpenRows: ViewerSource["useOpenRows"] = () => undefined,
): ViewerSource {
  const activity = createActivityStore();
  const calls = listSteps(recording).flatMap(({ call }) => call ?? []);
  return {
    activity,
    useForm: (formPath) => recording.forms.find(({ path }) => path.join() === listFormNames(formPath).join()),
    useCallDetail: ({ id, revision }) => ({
      data: calls.findLast((call) => call.id === id && call.revision === revision),
    }),
    // The screen shows the call in focus, so a row is revealed by a call that touched it.
    reveal: ({ keys: [key], ...formPath }) =>
      activity.setState(({ calls, focus }) => {
        const touching = key ? calls.filter((call) => touchesRow(call, { ...formPath, key })) : [];
        return { focus: touching.some(({ id }) => id === focus) ? focus : (touching.at(-1)?.id ?? focus) };
      }),
    useOpenRows,
    rowUrl: () => "#",
  };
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
  /** A recording holds none of the rows behind a figure. A running app or an exported page may have them. */
  useOpenRows?: ViewerSource["useOpenRows"];
  children: ReactNode;
}

/** Feeds the viewer from a recording, up to the step that is playing. */
export function RecordedSource({
  recording,
  playback: { timeline, step, state },
  useOpenRows,
  children,
}: Props): ReactNode {
  const [source] = useState(() => createRecordedSource(recording, useOpenRows));
  const run = (recording.calls[0] ?? recording.entries[0])?.run ?? 0;
  const items = useMemo(() => listItems(timeline, run), [timeline, run]);
  const ended = state === "ended";

  useLayoutEffect(() => {
    const shown = items.slice(0, step + 1);
    const calls = shown.filter((item): item is CallDetail => isCall(item));
    source.activity.setState({
      calls: [...new Map(calls.map((call) => [call.id, call])).values()],
      entries: shown.filter((item): item is Entry => !isCall(item)),
      runs: [{ ...recording.run, id: run, revision: 0, endedAt: ended ? recording.run.startedAt : undefined }],
      run,
      focus: calls.at(-1)?.id,
      row: undefined,
    });
  }, [source, items, step, ended, run, recording.run]);

  return <SourceContext value={source}>{children}</SourceContext>;
}
