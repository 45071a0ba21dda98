import { expect, test } from "vitest";
import { recordingOf } from "@/testing/recording";
import { NO_EDITS, withAdded } from "./edits";
import { buildTimeline, stepAt } from "./timeline";

const lengths = (seconds, edits) => buildTimeline(recordingOf(seconds, edits)).steps.map(({ ms }) => ms);
const queryContext = buildTimeline(recordingOf([0])).ms;

test("waits are kept, or shortened, and a step always stays long enough to be read", () => {
  const seconds = [0, 600, 605, 605.01];
  expect(queryContext).toBeGreaterThanOrEqual(1000);
  expect(lengths(seconds, { longestWait: null })).toEqual([600_000, 5000, queryContext, queryContext]);
  expect(lengths(seconds, { longestWait: 10 })).toEqual([10_000, 5000, queryContext, queryContext]);
  expect(lengths(seconds, { longestWait: 0 })).toEqual([queryContext, queryContext, queryContext, queryContext]);
});

test("a trimmed step takes its wait with it", () => {
  expect(lengths([0, 5, 600], { longestWait: null, trimmed: ["call-2"] })).toEqual([5000, queryContext]);
});

test("an added text plays right after the step that was chosen, also an added one", () => {
  const edits = [
    ["last", "call-1"],
    ["first", "call-1"],
    ["middle", "added-2"],
    ["opening", null],
  ].reduce((sofar, [text, step]) => withAdded(sofar, { kind: "reply", text }, step), NO_EDITS);
  const { steps } = buildTimeline(recordingOf([0, 1], edits));
  expect(steps.map(({ id, entry }) => entry?.text ?? id)).toEqual([
    "opening",
    "call-1",
    "first",
    "middle",
    "last",
    "call-2",
  ]);
  expect(steps.every(({ entry }) => !entry || entry.added)).toBe(true);
});

test("a moment belongs to the last step that has begun", () => {
  const timeline = buildTimeline(recordingOf([0, 5]));
  expect([0, 4999, 5000, timeline.ms].map((ms) => stepAt(timeline, ms))).toEqual([0, 0, 1, 1]);
  expect(stepAt(buildTimeline(recordingOf([])), 0)).toBe(-1);
});

test("an added text is not lost with the step that it followed", () => {
  const edits = withAdded(NO_EDITS, { kind: "reply", text: "Kept" }, "call-9");
  expect(buildTimeline(recordingOf([0], edits)).steps.map(({ id }) => id)).toEqual(["added-1", "call-1"]);
});
