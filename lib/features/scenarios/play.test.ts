import { expect, test } from "vitest";
import { scenarioWith, startDemo } from "@/testing/demo";
import { smallDemo } from "@/testing/writing";
import { obstacleTo } from "./obstacle";
import { render } from "./template";

const CHANGE = `
  - call: update_record
    with: { form: CUSTOMERS, key: { CUSTNAME: "10023" }, values: { PHONE: "03-5550000" }, dry_run: false }`;

test("an unmet expectation stops the scenario, and says what was found", async () => {
  const { play, said } = await startDemo(smallDemo);
  const scenario = scenarioWith(`
  - ask: How many?
  - call: count_records
    with: { form: CUSTOMERS, where: [{ field: CUSTNAME, op: eq, value: "10023" }] }
    expect: { count: { gt: 1 }, exact: true, cuont: { ne: 0 } }
  - reply: Never said`);
  expect(await play(scenario)).toMatchObject({
    status: "failed",
    problem: { message: "Step 2: count should be above 1, but is 1; cuont should differ from 0, but is missing." },
  });
  expect(said()).toEqual(["How many?"]);
});

test("a refusal that no expectation foresees fails it, since the calls are made under a real role", async () => {
  const { play, services, simulator } = await startDemo(smallDemo);
  expect((await play(scenarioWith(CHANGE))).problem.message).toMatch(/^Step 1: update_record failed/);
  expect(services.activity.page().calls).toMatchObject([{ role: "reader", holder: "script", status: "refused" }]);
  expect(simulator.requests.filter(({ method }) => method === "PATCH")).toEqual([]);
});

test("a reference to a value that the result lacks fails it, and is never said as a blank", async () => {
  const { play, said } = await startDemo(smallDemo);
  const scenario = scenarioWith(`
  - { call: count_records, with: { form: ORDERS }, as: orders }
  - reply: "There are {{ orders.total }}"`);
  expect((await play(scenario)).problem.message).toMatch(/^Step 2: .*orders\.total/);
  expect(said()).toEqual([]);
});

test("on a real tenant a scenario that writes is not begun, even with --allow-writes", async () => {
  const { play, runtime } = await startDemo(smallDemo, { simulated: false, allowWrites: true });
  const scenario = scenarioWith(CHANGE, "automation");
  expect(() => play(scenario)).toThrow("only on the built-in simulator");
  expect(await obstacleTo(runtime, scenario)).toEqual({ kind: "tenant" });
});

test.each([
  [CHANGE, "buyer", { kind: "noRole", name: "buyer", line: 3 }],
  [CHANGE, "reader", { kind: "roleDiffers", name: "reader" }],
  [`${CHANGE}\n    expect: { status: written }`, "sales", { kind: "roleDiffers", name: "sales" }],
  [`${CHANGE}\n    expect: { error.kind: rule_refused }`, "sales", { kind: "noRule", name: "CUSTOMERS" }],
  ["  - { call: count_records, with: { form: PRIV_JOBS } }", "reader", { kind: "noForm", name: "PRIV_JOBS" }],
])("what is in a scenario's way is known beforehand: %#", async (steps, role, obstacle) => {
  const { runtime } = await startDemo(smallDemo);
  expect(await obstacleTo(runtime, scenarioWith(steps, role))).toEqual(obstacle);
});

test("a misspelt role is refused before the first step, with its line", async () => {
  const { play, said } = await startDemo(smallDemo);
  const scenario = scenarioWith("  - ask: Hello\n  - role: sales\n  - role: salse");
  expect(() => play(scenario)).toThrow("There is no role salse. The scenario names it on line 7.");
  expect(said()).toEqual([]);
});

test("a row's text stays text in a reply", () => {
  const name = "*A* | ![x](http://example.test) <b> {{ today }}";
  expect(render("**{{ name }}**", { name, today: "2026-03-15" }, "en", "markdown")).toBe(
    String.raw`**\*A\* \| !\[x\](http://example.test) \<b\> {{ today }}**`,
  );
});

test("a date is said by its digits, in the viewer's language, and sent as a day", () => {
  const scope = { due: "2026-03-01T00:00:00+02:00" };
  expect(render("{{ due }}", scope, "en", "text")).toBe("1 March 2026");
  expect(render("{{ due }}", scope, "he", "text")).toBe("1 במרץ 2026");
  expect(render("{{ due | add_days: -1 }}", scope, "he", "tool")).toBe("2026-02-28");
});
