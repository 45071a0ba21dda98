import { expect, onTestFinished, test, vi } from "vitest";
import { profileOf } from "@/testing/profile";
import { startShowroom } from "@/testing/showroom";
import { entity, smallCompany } from "@/testing/small-company";
import { checkValues } from "./values";

const FORM = { name: "CALLS", fields: [{ name: "STARTS", type: "datetime" }], subforms: [] };

test.for([
  ["Asia/Jerusalem", "2026-05-01", "2026-05-01T00:00:00+03:00"],
  ["Asia/Jerusalem", "2026-01-01T01:30", "2026-01-01T01:30:00+02:00"],
  ["Asia/Jerusalem", "2026-03-27T01:30", "2026-03-27T01:30:00+02:00"],
  ["Asia/Jerusalem", "2026-03-27T03:30", "2026-03-27T03:30:00+03:00"],
  ["UTC", "2026-05-01T08:00", "2026-05-01T08:00:00+00:00"],
  ["America/Los_Angeles", "2026-05-01T23:00", "2026-05-01T23:00:00-07:00"],
  ["America/Los_Angeles", "2026-05-01T08:00+03:00", "2026-05-01T08:00:00+03:00"],
])("in %s the time %s keeps its digits", ([zone, STARTS, sent]) => {
  expect(checkValues(FORM, { STARTS }, zone)).toEqual({ STARTS: sent });
});

test.for([
  [undefined, "israel", "2027-01-01", "2026-12-31T23:00:00+02:00", []],
  ["America/Los_Angeles", "pacific", "2026-12-31", "2026-12-31T23:00:00-08:00", []],
  ["UTC", "israel", "2026-12-31", "2027-01-01T01:00:00+02:00", ["STARTS"]],
])("the company's zone, %s, and not the machine's, decides a time and today", async (expected) => {
  const [timezone, dateOffset, today, STARTS, differing] = expected;
  vi.stubEnv("TZ", "Pacific/Honolulu");
  vi.setSystemTime("2026-12-31T22:30:00Z");
  onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
  const calls = entity("CALLS", ["NAME"], { NAME: "text", STARTS: "datetime" });
  const { connect } = await startShowroom(
    {
      company: smallCompany([calls], { CALLS: [{ values: { NAME: "A" } }] }),
      quirks: { dateOffset, dateComparison: "instant" },
    },
    { profile: profileOf({ timezone }), env: { SHOWROOM_TOKEN_AUTOMATION: "automation" } },
  );
  const change = { form: "CALLS", key: { NAME: "A" }, values: { STARTS: "2026-12-31T23:00" }, dry_run: false };
  const { source, record, differences = [] } = await (await connect("automation")).call("update_record", change);
  expect([source.today, record.STARTS, differences.map(({ field }) => field)]).toEqual([today, STARTS, differing]);
});

test("a zone that does not exist is named as the profile's mistake", () => {
  expect(() => profileOf({ timezone: "Israel/Haifa" })).toThrow(/timezone.*IANA/s);
});
