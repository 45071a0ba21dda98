import { expect, test } from "vitest";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";
import { NO_EDITS, withAdded, withTrimmed } from "./edits";
import { readRecording } from "./file";
import { MOST_CALLS } from "./logged-runs";
import { buildTimeline } from "./timeline";

const bytesOf = (recording) => new TextEncoder().encode(JSON.stringify(recording));
const stepIds = (recording) => buildTimeline(recording).steps.map(({ id }) => id);

/** Reads, counts, is refused a price, and makes an order that a person approves. */
async function startWithRun(options = {}) {
  const showroom = await startWriting({}, options);
  const { sales, approve } = showroom;
  await sales.call("query_records", { form: "CUSTOMERS", limit: 3 });
  await sales.call("count_records", { form: "ORDERS" });
  await sales.fail("create_record", {
    ...NEW_ORDER,
    subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: 2, PRICE: 0.01 }] },
  });
  const { write_id } = await sales.write("create_record", NEW_ORDER);
  await approve(write_id);
  await sales.write("get_write", { write_id });
  return { ...showroom, replays: showroom.services.replays };
}

function logCalls({ activity }, count: number) {
  const sentence = { he: "קרא", en: "Read" };
  for (let made = 0; made < count; made++)
    activity.begin({ tool: "get_record", holder: "Dana", role: "reader", client: "", sentence, arguments: {} });
}

test("a run is listed with what it read, changed, was refused and cost, and so is its file elsewhere", async () => {
  const { replays, services } = await startWithRun();
  services.activity.startRun();
  const { runs } = replays.page();
  const erpCalls = services.activity.page().calls.reduce((sum, call) => sum + call.erpCalls, 0);
  expect(runs).toMatchObject([{ id: "1", client: "Test agent", source: { simulated: true } }]);
  expect(runs[0].forms.map(({ en }) => en)).toEqual(["Customers", "Sales Orders"]);
  expect(runs[0].tally).toEqual({
    calls: 5,
    rows: 3,
    figures: 1,
    saved: 1,
    pending: 0,
    refused: 1,
    failed: 0,
    erpCalls,
    transactions: 2,
  });

  const other = (await startWriting()).services;
  const id = other.replays.add(readRecording(bytesOf(replays.get("1"))));
  expect(other.replays.page().imported).toMatchObject([{ id, tally: runs[0].tally, opening: runs[0].opening }]);
  expect(other.replays.get(id)).toEqual(replays.get("1"));
  expect(other.activity.page().calls).toEqual([]);
  expect(other.writes.page({}).writes).toEqual([]);
});

test("an approved write plays twice: as it waited, and as it was saved", async () => {
  const { replays } = await startWithRun();
  const { steps } = buildTimeline(replays.get("1"));
  expect(steps.map(({ id, call }) => [id, call.status, call.touches[0]?.mark])).toEqual([
    ["call-1", "partial", "read"],
    ["call-2", "done", "read"],
    ["call-3", "refused", "refused"],
    ["call-4", "pending", "pending"],
    ["outcome-4", "done", "written"],
    ["call-5", "done", undefined],
  ]);
  expect(steps[3].call.sentence).not.toEqual(steps[4].call.sentence);
});

test("a recording holds the labels of its forms and subforms, and is made with no request", async () => {
  const { replays, sales, requestsDuring } = await startWithRun();
  await sales.call("aggregate_records", {
    form: "AINVOICES",
    measures: [{ fn: "sum", field: "AINVOICEITEMS_SUBFORM.QPRICE" }],
  });
  expect(await requestsDuring(async () => replays.get("1"))).toEqual([]);
  expect(replays.get("1").forms.map(({ path }) => path.join("/"))).toEqual([
    "CUSTOMERS",
    "ORDERS",
    "ORDERS/ORDERITEMS",
    "AINVOICES",
    "AINVOICES/AINVOICEITEMS",
  ]);
});

test("a file holds neither the agent's token nor the ERP's login", async () => {
  const secret = "a-token-that-must-stay-here";
  const showroom = await startWriting(
    {},
    {
      env: {
        SHOWROOM_TOKEN_SALES: "sales",
        SHOWROOM_TOKEN_AUTOMATION: "automation",
        SHOWROOM_TOKEN_READER: secret,
      },
    },
  );
  await (await showroom.connect(secret)).call("get_record", CUSTOMER);
  const file = JSON.stringify(showroom.services.replays.get("1"));
  expect(file).toContain(CUSTOMER.key.CUSTNAME);
  for (const hidden of [secret, "apidemo", btoa("apidemo:123"), showroom.services.erpHost])
    expect(file).not.toContain(hidden);
});

test("edits change the replay and travel in its file, and the log stays as it was", async () => {
  const { replays, services } = await startWithRun();
  const logged = services.activity.page();
  const asked = withAdded(NO_EDITS, { kind: "question", text: "מה חדש?" }, null);
  replays.edit("1", withTrimmed(withAdded(asked, { kind: "reply", text: "Done" }, "call-4"), "call-4", true));

  const edited = ["added-1", "call-1", "call-2", "call-3", "added-2", "call-5"];
  expect(stepIds(replays.get("1"))).toEqual(edited);
  expect(stepIds(replays.get(replays.add(readRecording(bytesOf(replays.get("1"))))))).toEqual(edited);
  expect(replays.page().runs[0].opening).toBe("מה חדש?");
  expect(services.activity.page()).toEqual(logged);

  replays.edit("1", NO_EDITS);
  expect(stepIds(replays.get("1"))).toHaveLength(6);
  expect(stepIds(replays.get("1"))).toContain("outcome-4");
});

test("the same file is imported once, and only an imported run can be removed", async () => {
  const { replays } = await startWithRun();
  const id = replays.add(replays.get("1"));
  expect(replays.add(replays.get("1"))).toBe(id);
  expect(() => replays.remove("1")).toThrow("cannot be removed");
  replays.remove(id);
  expect(replays.page().imported).toEqual([]);
  for (const unknown of [id, "2", "1.0", "", "imported-"])
    expect(() => replays.get(unknown)).toThrow("There is no run");
  expect(() => replays.edit("2", NO_EDITS)).toThrow("There is no run");
});

test("a long log comes in pages, and a long run's replay says how much it leaves out", async () => {
  const { services } = await startWriting();
  logCalls(services, MOST_CALLS + 3);
  for (let run = 0; run < 30; run++) {
    services.activity.startRun();
    logCalls(services, 1);
  }
  const first = services.replays.page();
  const second = services.replays.page(first.older);
  expect([...first.runs, ...second.runs].map(({ id }) => Number(id))).toEqual(
    Array.from({ length: 31 }, (_, index) => 31 - index),
  );
  expect(second.older).toBeUndefined();
  expect(second.runs.at(-1).tally.calls).toBe(MOST_CALLS + 3);
  const { omitted, calls } = services.replays.get("1");
  expect([omitted, calls.length, calls[0].id]).toEqual([3, MOST_CALLS, 4]);
});

test("a model's run keeps its tokens and why it stopped, also once another run has started", async () => {
  const { activity, replays } = (await startWriting()).services;
  const { id } = activity.startRun({ kind: "model" });
  activity.say({ kind: "stop", text: "Out of steps" });
  activity.startRun();
  activity.noteTokens(id, { count: 1200, exact: true });
  expect(replays.page().runs).toMatchObject([{ id: String(id), run: { kind: "model", tokens: { count: 1200 } } }]);
  expect(replays.get(String(id)).entries).toMatchObject([{ kind: "stop", text: "Out of steps" }]);
  expect(activity.run().id).toBe(id + 1);
});
