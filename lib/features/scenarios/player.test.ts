import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scenarioWith, startDemo } from "@/testing/demo";
import { CUSTOMER, smallDemo } from "@/testing/writing";

const TALK = "  - ask: One\n  - pause: 60\n  - reply: Two\n  - pause: 60\n  - caption: Three";
const PROPOSAL = `
  - call: update_record
    with: { form: CUSTOMERS, key: { CUSTNAME: "10023" }, values: { PHONE: "03-5550000" }, dry_run: false }
    as: proposed
  - approval: "{{ proposed.write_id }}"`;

const signal = new AbortController().signal;
const env = { SHOWROOM_TOKEN_AUTOMATION: "automation" };

async function start(options = {}) {
  const showroom = await startDemo(smallDemo, { env, ...options });
  const { player } = showroom.demo;
  return {
    ...showroom,
    player,
    reaches: (show: object) => vi.waitFor(() => expect(player.state().show).toMatchObject(show), { timeout: 60_000 }),
    phone: () =>
      showroom.simulator.company.rows("CUSTOMERS").find(({ values }) => values.CUSTNAME === "10023").values.PHONE,
  };
}

test("each press shows one more step, and Start again begins a new run", async () => {
  const { player, reaches, said, services } = await start();
  await player.start(scenarioWith(TALK), { language: "en", paused: true });
  const { run } = player.state().show;
  expect(services.activity.run()).toMatchObject({ id: run, kind: "scripted" });
  expect(said()).toEqual([]);

  player.step();
  await reaches({ status: "paused", stepsDone: 2 });
  expect(said()).toEqual(["One"]);
  player.step();
  await reaches({ status: "paused", stepsDone: 4 });
  expect(said()).toEqual(["One", "Two"]);

  await player.restart();
  expect(player.state().show).toMatchObject({ run: run + 1, status: "paused", stepsDone: 0 });
  expect(said()).toEqual([]);
});

test("a change of speed shortens the wait that is under way", async () => {
  const { player, reaches, said } = await start();
  await player.start(scenarioWith(TALK), { language: "en" });
  await reaches({ status: "playing", stepsDone: 2 });
  player.setSpeed(100_000);
  await reaches({ status: "passed" });
  expect(said()).toEqual(["One", "Two", "Three"]);
});

test("an approval waits for a person, whom a clicker cannot stand in for", async () => {
  const { player, reaches, services, phone } = await start();
  await player.start(scenarioWith(PROPOSAL, "sales"), { language: "en" });
  await reaches({ status: "waiting" });
  player.step();
  const [{ id }] = services.writes.pending();
  expect(phone()).not.toBe("03-5550000");

  player.setSpeed(100_000);
  expect((await services.writes.approve(id, signal)).decision.by).toBe("operator");
  await reaches({ status: "passed" });
  expect(phone()).toBe("03-5550000");
});

test("an approval that the script gives is not put down to the operator", async () => {
  const { play, services } = await start();
  await play(scenarioWith(PROPOSAL, "sales"));
  expect(services.writes.page({}).writes).toMatchObject([{ status: "written", decision: { by: "script" } }]);
});

test("after taking over, the presenter can still approve what waits", async () => {
  const { player, reaches, services, phone } = await start();
  await player.start(scenarioWith(PROPOSAL, "sales"), { language: "en" });
  await reaches({ status: "waiting" });
  await player.stop();
  expect(player.state().show).toBeUndefined();
  await services.writes.approve(services.writes.pending()[0].id, signal);
  expect(phone()).toBe("03-5550000");
});

test("New meeting restores the company and clears what the last one left, and an agent stays connected", async () => {
  const { demo, player, reaches, services, connect, phone } = await start();
  const [before, agent] = [phone(), await connect("automation")];
  await agent.call("update_record", { ...CUSTOMER, values: { PHONE: "04-1110000" }, dry_run: false });
  await agent.call("request_change", { summary: "Close the month" });
  await player.start(scenarioWith(PROPOSAL, "sales"), { language: "en" });
  await reaches({ status: "waiting" });
  const { run } = player.state().show;
  expect(services.budgets.spending()).not.toEqual([]);
  expect(await demo.check("erp", signal)).toEqual({ state: "ready", note: "erpChanged" });

  await demo.newMeeting();
  expect(player.state().show).toBeUndefined();
  expect(services.activity.run().id).toBeGreaterThan(run);
  expect(services.budgets.spending()).toEqual([]);
  expect(services.writes.pending()).toEqual([]);
  expect(services.changeRequests.list().filter(({ handledAt }) => !handledAt)).toEqual([]);
  expect((await agent.call("get_record", { ...CUSTOMER, fields: ["PHONE"] })).record.PHONE).toBe(before);
  expect(await demo.check("erp", signal)).toEqual({ state: "ready", note: "erpSimulated" });
  expect(await demo.check("agent", signal)).toMatchObject({ note: "agentHeard", detail: "Test agent" });
});

test("on a real tenant New meeting starts a run, and renews no budget", async () => {
  const { demo, services, connect, phone } = await start({ simulated: false, allowWrites: true });
  const agent = await connect("automation");
  await agent.call("update_record", { ...CUSTOMER, values: { PHONE: "04-1110000" }, dry_run: false });
  const [run, spent] = [services.activity.run().id, services.budgets.spending()];
  await demo.newMeeting();
  expect(services.activity.run().id).toBe(run + 1);
  expect(services.budgets.spending()).toEqual(spent);
  expect(phone()).toBe("04-1110000");
});

test("the check finds an ERP that has gone since its schema loaded", async () => {
  const { demo, simulator } = await start();
  await simulator.close();
  expect(await demo.check("erp", signal)).toMatchObject({ state: "failed" });
});

test("the gallery lists a presenter's own files last, and a wrong one hides no other", async () => {
  const { demo } = await start();
  writeFileSync(join(demo.ownFolder, "לקוח חדש.yml"), "version: 1\ntitle: שלי\nsteps: [{ ask: שלום }]");
  writeFileSync(join(demo.ownFolder, "wrong.yaml"), "version: 1\ntitle: Wrong\nstpes: []");
  const { scenarios, mistakes } = await demo.gallery();
  expect([scenarios[0].name, scenarios.at(-1).name]).toEqual(["collections", "לקוח חדש"]);
  expect(mistakes).toMatchObject([{ message: expect.stringContaining("wrong.yaml, line 3") }]);
});
