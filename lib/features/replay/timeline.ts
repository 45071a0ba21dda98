import type { Text } from "@/lib/core/activity/conversation";
import type { Recording } from "./recording";
import { isTrimmed, listSteps, type ReplayStep } from "./steps";

/** `at` is when the step appears on the replay's own clock, and `ms` how long it stays the latest. */
export type TimedStep = ReplayStep & { at: number; ms: number };

export interface Timeline {
  steps: TimedStep[];
  ms: number;
}

const GLANCE_MS = 1000;
const LETTER_MS = 35;
const ROWS_MS = 1200;
const CHART_MS = 4000;
const COMPARISON_MS = 5000;
const LONGEST_READING_MS = 12_000;

/** The same in both languages, so that changing the language does not move the clock. */
function timeToRead(text: Text): number {
  const letters = typeof text === "string" ? text.length : Math.max(text.he.length, text.en.length);
  return letters === 0 ? 1 : Math.min(GLANCE_MS + letters * LETTER_MS, LONGEST_READING_MS);
}

function timeToTakeIn({ call, entry }: ReplayStep): number {
  if (call?.analysis) return timeToRead(call.sentence) + CHART_MS;
  if (call) return timeToRead(call.sentence) + (call.touches.length > 0 ? ROWS_MS : 0);
  return entry.kind === "comparison" ? COMPARISON_MS : timeToRead(entry.text);
}

/** The steps as they play: trimmed ones and their waits left out, and none too short to be read. */
export function buildTimeline(recording: Recording): Timeline {
  const { trimmed, longestWait } = recording.edits;
  const all = listSteps(recording);
  const steps: TimedStep[] = [];
  let at = 0;
  for (const [index, step] of all.entries()) {
    if (isTrimmed(step, trimmed)) continue;
    const next = all.find(({ happened }, later) => later > index && happened !== undefined)?.happened;
    const waited = next === undefined || step.happened === undefined ? 0 : next - step.happened;
    const ms = Math.max(timeToTakeIn(step), Math.min(waited, longestWait === null ? waited : longestWait * 1000));
    steps.push({ ...step, at, ms });
    at += ms;
  }
  return { steps, ms: at };
}

export function stepAt({ steps }: Timeline, ms: number): number {
  return steps.findLastIndex(({ at }) => at <= ms);
}
