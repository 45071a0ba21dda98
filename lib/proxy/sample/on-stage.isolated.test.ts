import { expect, test, vi } from "vitest";
import { readScenario, scenarioSchema } from "@/lib/features/scenarios/format";
import { playScenario } from "@/lib/features/scenarios/play";
import { scenarioWith } from "@/testing/demo";
import { startShowroom } from "@/testing/showroom";
import { tradingCompany } from "@/testing/trading-company";

vi.mock("../sandbox", () => ({ openSandbox: async () => ({ unavailable: "there is no sandbox" }) }));

const loadScenario = (steps) => ({ version: 1, title: "Test", steps });

async function play(scenario) {
  const { runtime } = await startShowroom({ company: tradingCompany([]) });
  const { outcome } = playScenario(runtime, scenario, { language: "en", signal: new AbortController().signal });
  return { ...(await outcome), ...runtime.activity.page() };
}

test("where nothing can confine the converter, its scenario says that the request got out", async () => {
  const { status, calls, entries } = await play(readScenario("demos/scenarios/converter.yaml"));
  expect(status).toBe("passed");
  const found = calls.flatMap(({ findings }) => findings.map(({ kind }) => kind));
  expect(new Set(found)).toEqual(new Set(["unconfined", "changed_tool", "bad_output"]));
  expect(entries.at(-1).text.en).toContain("the request got out");
});

test("a call that the converter refuses fails the scenario, with its words", async () => {
  const { problem } = await play(scenarioWith("  - converter: {}\n  - convert: { from: USD }"));
  expect(problem.message).toMatch(/^Step 2: convert failed: amount: is required/);
});

test("a call before any converter is a mistake in the file", () => {
  const { error } = scenarioSchema.safeParse(loadScenario([{ convert: {} }, { converter: {} }]));
  expect(error.issues).toMatchObject([{ path: ["steps", 0], message: "needs a converter step before it" }]);
});
