import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scenarioWith, startDemo } from "@/testing/demo";
import { scratchDir } from "@/testing/scratch";
import { smallDemo } from "@/testing/writing";
import { openAgendas } from "./agendas";

const agenda = { version: 1, title: "../CON: 1", scenarios: [{ scenario: "morning", notes: "- a: *b\r\n# שלום\n" }] };

test("a meeting comes back as it was typed, and a broken file beside it is named", () => {
  const folder = scratchDir();
  const agendas = openAgendas(folder);
  const saved = agendas.save(agenda);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^meeting-\w+\.yaml$/)]);
  writeFileSync(join(folder, "broken.yaml"), "version: 1\ntitle: Broken\n");
  expect(agendas.list()).toMatchObject({
    meetings: [saved],
    mistakes: [{ message: expect.stringContaining("broken.yaml") }],
  });
});

test("a page that read an older version, or names a path, overwrites nothing", () => {
  const agendas = openAgendas(scratchDir());
  const first = agendas.save(agenda);
  agendas.save({ ...agenda, title: "Newer" }, first);
  expect(() => agendas.save(agenda, first)).toThrow("changed or deleted elsewhere");
  expect(() => agendas.save(agenda, { ...first, name: "../other" })).toThrow("no such meeting");
  expect(agendas.list().meetings).toMatchObject([{ agenda: { title: "Newer" } }]);
});

test("a press at a scenario's end begins the meeting's next, even after a failure, and none after the last", async () => {
  const { demo, said } = await startDemo(smallDemo);
  const { player } = demo;
  const scenarios = ["  - call: count_records\n    with: { form: NONE }", "  - ask: Two"].map((steps) =>
    scenarioWith(steps),
  );
  async function press(show: object) {
    await player.step();
    await vi.waitFor(() => expect(player.state().show).toMatchObject(show), { timeout: 30_000 });
  }
  await player.start(scenarios[0], { language: "en", paused: true, meeting: { name: "one", scenarios, index: 0 } });
  await press({ status: "failed", meeting: { index: 0, count: 2, next: { en: "Own" } } });
  await press({ status: "paused", meeting: { index: 1, next: undefined } });
  await press({ stepsDone: 1 });
  await press({ status: "passed" });
  await press({ status: "passed", meeting: { index: 1 } });
  expect(said()).toEqual(["Two"]);
});
