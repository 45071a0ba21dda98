import { subscribe, unsubscribe } from "node:diagnostics_channel";
import fc from "fast-check";
import { onTestFinished, vi } from "vitest";

/** Switches under which every answer must still be whole. A test that waited out the delay would time out. */
export const SURVIVABLE = {
  textOrder: fc.constantFrom("codePoint", "caseInsensitive", "linguistic"),
  dateOffset: fc.constantFrom("israel", "utc", "pacific"),
  dateComparison: fc.constantFrom("instant", "digits"),
  wildcardEquals: fc.boolean(),
  nullComparisonFails: fc.boolean(),
  batchRefused: fc.boolean(),
  skipStopsAtCap: fc.boolean(),
  maxUrlLength: fc.constantFrom(0, 2048),
  latinReversed: fc.boolean(),
  internalNumbers: fc.constantFrom("works", "refused", "findsNothing"),
  blankFlags: fc.constantFrom("works", "refused", "findsNothing"),
  batchNeedsWholeUrls: fc.boolean(),
  batchAnswersMultipart: fc.boolean(),
  sinceIgnored: fc.boolean(),
  pictureKilobytes: fc.constantFrom(0, 1),
  unfilteredDocumentsDelayMs: fc.constantFrom(0, 600_000),
  callsPerMinute: fc.constantFrom(0, 0, 0, 100),
  othersCallsPerMinute: fc.constantFrom(0, 97, 100),
};

/** With these, forms are asked for one by one. */
export const SCHEMA_FAULTS = {
  metadataFault: fc.constantFrom("none", "empty", "cut", "error"),
  metadataDelayMs: fc.constantFrom(0, 0, 600_000),
  metadataForOneForm: fc.constantFrom("supported", "afterFirstRead"),
};

const MEAN_HOLD_MS = 7000;
const ANSWERED = "http.server.response.finish";

/** Until the test ends, each 429 moves the clock on by what a client waits after one. Gives limits that do not wait. */
export function skipWaits() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  const onAnswer = ({ response }) => {
    if (response.statusCode === 429) skipped += MEAN_HOLD_MS;
  };
  subscribe(ANSWERED, onAnswer);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + skipped);
  onTestFinished(() => {
    unsubscribe(ANSWERED, onAnswer);
    clock.mockRestore();
  });
  return { firstHold: 0, readRetry: 0, schemaPatience: 200, schemaWait: 60_000 };
}
