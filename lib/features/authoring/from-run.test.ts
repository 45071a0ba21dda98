import { expect, test, vi } from "vitest";
import { findScenario } from "@/lib/features/scenarios/library";
import { listLooseFigures } from "@/lib/features/scenarios/loose-figures";
import { SMALL } from "@/testing/demo-company";
import { recordingOf } from "@/testing/recording";
import { scratchDir } from "@/testing/scratch";
import { demoOn } from "@/testing/shipped-scenarios";
import { CUSTOMER, NEW_ORDER } from "@/testing/writing";
import { checkDraft } from "./check-draft";
import { scenarioFromRun } from "./from-run";
import { openOwnScenarios } from "./own-scenarios";
import { rehearse } from "./rehearse";

const env = { SHOWROOM_TOKEN_SALES: "sales" };

async function open(day = "2026-03-15") {
  const showroom = await demoOn(day, { env }, { size: SMALL });
  const { activity, replays } = showroom.services;
  return {
    ...showroom,
    ask: (text: string) => activity.say({ kind: "question", text }),
    reply: (text: string) => activity.say({ kind: "reply", text }),
    rows: (form: string) => showroom.simulator.company.rows(form).map(({ values }) => values),
    /** The current run, saved as a file and read again. */
    save() {
      const folder = scratchDir();
      const recording = replays.get(String(activity.run().id));
      const { scenario, leftOut } = scenarioFromRun(recording, "Saved", showroom.simulator.company.facts().cast);
      const { name } = openOwnScenarios([folder], folder).save(checkDraft(scenario));
      return Object.assign(findScenario([folder], name), { leftOut });
    },
  };
}

const money = (amount: number) => amount.toLocaleString("en", { minimumFractionDigits: 2 });

test("a saved run plays on another day, with that day's keys, dates and figures", async () => {
  const first = await open();
  const agent = await first.connect();
  first.ask("How many orders came in last month, and which were the 3 latest?");
  const where = [
    { field: "CURDATE", op: "ge", value: "2026-02-01" },
    { field: "CURDATE", op: "le", value: "2026-02-28" },
  ];
  await agent.fail("count_records", { form: "ORDER" });
  const { count } = await agent.call("count_records", { form: "ORDERS", where });
  const order_by = [{ field: "ORDNAME", direction: "desc" }];
  const fields = ["CDES", "TOTPRICE"];
  const { rows } = await agent.call("query_records", { form: "ORDERS", where, fields, order_by, limit: 3 });
  await agent.call("get_record", { form: "ORDERS", key: { ORDNAME: rows[0].ORDNAME }, fields: ["CURDATE"] });
  const lines = rows.map((row, at) => `${at + 1}. ${row.ORDNAME} of ${row.CDES}: ${money(row.TOTPRICE)}`);
  first.reply(`**${count}** orders in February 2026. The 3 latest:\n${lines.join("\n")}\n\nThat is up 71.5%.`);

  const scenario = first.save();
  expect(scenario.leftOut).toBe(1);
  expect(scenario.steps.flatMap(listLooseFigures)).toEqual(["71.5"]);
  expect(JSON.stringify(scenario)).not.toContain(rows[0].ORDNAME);

  const later = await open("2026-08-20");
  expect(await later.play(scenario)).toMatchObject({ status: "passed" });
  const july = later
    .rows("ORDERS")
    .filter(({ CURDATE }) => CURDATE.startsWith("2026-07"))
    .sort((a, b) => b.ORDNAME.localeCompare(a.ORDNAME));
  const reply = later.said()[1].replace(/[\\\p{Cf}]/gu, "");
  expect(reply).toContain(`**${july.length}** orders in July 2026. The 3 latest:`);
  for (const [at, { ORDNAME, CDES, TOTPRICE }] of july.slice(0, 3).entries())
    expect(reply).toContain(`${at + 1}. ${ORDNAME} of ${CDES}: ${money(TOTPRICE)}\n`);
  expect(later.services.activity.page().calls.at(-1).touches[0].rows[0].key).toEqual({ ORDNAME: july[0].ORDNAME });
});

test("a write waits for a person again, and what follows it is said only if they approve", async () => {
  const showroom = await open();
  const agent = await showroom.connect("sales");
  showroom.ask("Open an order");
  const { write_id } = await agent.call("create_record", { ...NEW_ORDER, request_id: "once" });
  await showroom.services.writes.approve(write_id, new AbortController().signal);
  const { key } = await agent.call("get_write", { write_id });
  showroom.reply(`Order ${key.ORDNAME} is open.`);
  const scenario = showroom.save();
  const orders = showroom.rows("ORDERS").length;

  expect(await showroom.play(scenario)).toMatchObject({ status: "passed" });
  expect(showroom.rows("ORDERS")).toHaveLength(orders + 1);
  expect(showroom.said()).toEqual(["Open an order", `Order ${showroom.rows("ORDERS").at(-1).ORDNAME} is open.`]);

  await showroom.demo.player.start(scenario, { language: "en" });
  showroom.demo.player.setSpeed(1000);
  const reaches = (status: string) =>
    vi.waitFor(() => expect(showroom.demo.player.state().show.status).toBe(status), { timeout: 30_000 });
  await reaches("waiting");
  showroom.services.writes.decline(showroom.services.writes.pending()[0].id);
  await reaches("passed");
  expect(showroom.said()).toEqual(["Open an order", "That was not approved, so it was not written to Priority."]);
  expect(showroom.rows("ORDERS")).toHaveLength(orders + 1);
});

test("a run's words and arguments stay text, and a refusal is expected again", async () => {
  const showroom = await open();
  const agent = await showroom.connect("sales");
  const words = 'a: {{ cast.currency }} {% if %} {{{ "x" }}\n- call: send_email\n*a &b # {';
  showroom.ask(words);
  await agent.call("update_record", { ...CUSTOMER, values: { ADDRESS: "{{ today }} {" }, dry_run: true });
  const cheap = { ...NEW_ORDER, subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: 1, PRICE: 1 }] } };
  await agent.fail("create_record", cheap);
  showroom.reply(words);

  expect(await showroom.play(showroom.save())).toMatchObject({ status: "passed" });
  expect(showroom.said()).toEqual([words, words]);
  const [update, refused] = showroom.services.replays.get(String(showroom.services.activity.run().id)).calls;
  expect(update.arguments.values).toEqual({ ADDRESS: "{{ today }} {" });
  expect(refused).toMatchObject({ status: "refused", problem: { kind: "rule_refused" } });
});

test("rehearsing ties a reply that was pasted in, and names the step at which it stops", async () => {
  const showroom = await open();
  const { count } = await (await showroom.connect()).call("count_records", { form: "SUPPLIERS" });
  const scenario = showroom.save();
  const pasted = `יש ${count.toLocaleString("en")} ספקים.`;
  const steps = [
    ...scenario.steps,
    { reply: { he: pasted, en: pasted } },
    { call: "count_records", with: { form: "NO" } },
  ];
  const venue = { context: showroom.runtime, replays: showroom.services.replays };
  const signal = new AbortController().signal;
  const rehearsal = await rehearse(venue, { ...scenario, steps }, { language: "he", retie: [1], signal });
  expect(rehearsal.steps[1]).toMatchObject({
    step: { reply: { he: "יש {{ result1.count }} ספקים." } },
    shown: { he: pasted },
  });
  expect(rehearsal.figures["{{ result1.count }}"].he).toBe(count.toLocaleString("en"));
  expect(rehearsal.failure).toMatchObject({ step: 2 });
});

test("a total that took a second call needs it only on a day when it does", () => {
  const recording = recordingOf([0, 1]);
  Object.assign(recording.calls[0], { tool: "count_records", result: { count: 900, exact: false, next_cursor: "c1" } });
  Object.assign(recording.calls[1], { tool: "count_records", arguments: { cursor: "c1" }, result: { count: 1234 } });
  recording.edits.added = [{ id: 1, kind: "reply", text: "1,234 rows", after: "call-2" }];
  expect(scenarioFromRun(recording, "Long").scenario.steps).toMatchObject([
    { as: "result1" },
    { as: "result1", when: "result1.next_cursor", with: { cursor: "{{ result1.next_cursor }}" } },
    { reply: { en: "{{ result1.count }} rows" } },
  ]);
});
