import { expect, onTestFinished, test, vi } from "vitest";
import { checkValues } from "./values";

const FORM = { name: "CALLS", fields: [{ name: "STARTS", type: "datetime" }], subforms: [] };

test.for([
  ["Asia/Jerusalem", "2026-05-01", "2026-05-01T00:00:00+03:00"],
  ["Asia/Jerusalem", "2026-01-01T01:30", "2026-01-01T01:30:00+02:00"],
  ["America/Los_Angeles", "2026-05-01T23:00", "2026-05-01T23:00:00-07:00"],
  ["America/Los_Angeles", "2026-05-01T08:00+03:00", "2026-05-01T08:00:00+03:00"],
])("in %s the time %s keeps its digits", ([zone, STARTS, sent]) => {
  vi.stubEnv("TZ", zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(checkValues(FORM, { STARTS })).toEqual({ STARTS: sent });
});
