import type { CallDetail } from "@/lib/core/activity/call";
import { type Entry, inOrder, isCall } from "@/lib/core/activity/conversation";
import { addedId } from "./edits";
import type { Recording } from "./recording";

/** One thing that happened. A call that waited for a person is two steps: as it was while it waited, and its outcome. */
export type ReplayStep = {
  id: string;
  /** When it showed on the screen, in epoch milliseconds. An added step has no such time. */
  happened?: number;
} & ({ call: CallDetail; entry?: undefined } | { entry: Entry; call?: undefined });

type RecordedStep = ReplayStep & { happened: number };

const callId = ({ id }: CallDetail): string => `call-${id}`;

function getFirstStep(call: CallDetail): RecordedStep {
  const { waited } = call;
  const asItWas: CallDetail = waited
    ? {
        ...call,
        status: "pending",
        sentence: waited.sentence,
        touches: waited.touches,
        erpCalls: waited.erpCalls,
        problem: undefined,
        revision: 0,
      }
    : call;
  return { id: callId(call), happened: Date.parse(call.startedAt) + (call.ms ?? 0), call: asItWas };
}

function recordedSteps({ calls, entries }: Recording): ReplayStep[] {
  const steps = inOrder(calls, entries).map(
    (item): RecordedStep =>
      isCall(item) ? getFirstStep(item) : { id: `entry-${item.id}`, happened: Date.parse(item.at), entry: item },
  );
  for (const call of calls) {
    if (!call.waited || call.status === "pending") continue;
    const happened = Date.parse(call.waited.until);
    const asked = steps.findIndex(({ id }) => id === callId(call));
    // A call that was waiting for this outcome can end within the same millisecond.
    const next = steps.findIndex((step, index) => index > asked && step.happened >= happened);
    steps.splice(next < 0 ? steps.length : next, 0, { id: `outcome-${call.id}`, happened, call });
  }
  return steps;
}

/** The run's steps in order, with the added ones and the trimmed ones. */
export function listSteps(recording: Recording): ReplayStep[] {
  const position = { revision: 0, run: 0, after: 0, at: recording.run.startedAt, added: true };
  const recorded = recordedSteps(recording);
  const ids = new Set<string | null>(recorded.map(({ id }) => id));
  // A text whose step has left a long run's replay moves to the start.
  const addedAfter = (step: string | null): ReplayStep[] =>
    recording.edits.added
      .filter(({ after }) => (ids.has(after) ? after : null) === step)
      .map(({ id, kind, text }) => ({ id: addedId({ id }), entry: { ...position, id, kind, text } }));
  return [...addedAfter(null), ...recorded.flatMap((step) => [step, ...addedAfter(step.id)])];
}

/** An outcome goes with its call. */
export function isTrimmed({ id, call }: ReplayStep, trimmed: string[]): boolean {
  return trimmed.includes(id) || (call !== undefined && trimmed.includes(callId(call)));
}
