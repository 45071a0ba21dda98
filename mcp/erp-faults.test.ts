import { describe, expect, onTestFinished, test } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startSimulator } from "@/lib/simulator/server/server";
import { faultyLine } from "@/testing/faulty-line";
import { sample } from "@/testing/sample";
import { startShowroom } from "@/testing/showroom";
import { CUSTOMER, NEW_ORDER, smallDemo } from "@/testing/writing";
import { TOOL_NAMES } from "./tools";

const FAULTS = [
  ["hangs", "unavailable"],
  ["hangs midway", "unavailable"],
  ["resets", "unavailable"],
  ["sends HTML", "bad_response"],
  ["sends half a body", "bad_response"],
  ["breaks off midway", "bad_response"],
  ["answers 429", "rate_limited"],
  ["answers 503", "unavailable"],
  ["goes away", "unavailable"],
];
const FEW_FAULTS = FAULTS.filter(([fault]) => ["hangs", "sends half a body", "answers 429"].includes(fault));

const READS = {
  query_records: { form: "ORDERS", subforms: ["ORDERITEMS"], limit: 3 },
  search_records: { form: "AGENTS", query: "1" },
  get_record: CUSTOMER,
  count_records: { form: "ORDERS" },
  aggregate_records: { form: "ORDERS", measures: [{ fn: "sum", field: "ORDERITEMS_SUBFORM.TQUANT" }] },
  run_report: { name: "late_purchases" },
  analyze: { sql: "SELECT count(*) FROM parts" },
};
const WRITES = {
  create_record: NEW_ORDER,
  update_record: { ...CUSTOMER, values: { PHONE: "03-5550000" }, dry_run: false },
};
const SCHEMA_ONLY = {
  find_forms: { query: "orders" },
  describe_form: { form: "ORDERS" },
  request_change: { form: "ORDERS", summary: "Close the month" },
  send_email: { to: "dana@example.com", subject: "Hello", body: "Hello" },
};

const company = smallDemo();
// Its price floor makes a new order read from the ERP before it is proposed.
const profile = readProfile("demos/profiles/demo.yaml");
// Also those that no role has without naming them. Mail has an agent of its own.
profile.roles.get("sales").namedTools = TOOL_NAMES.filter((name) => name !== "send_email");

async function start(faultFromTheStart?) {
  const timeLimits = {
    readRetry: 5,
    firstHold: 5,
    schemaRetry: 50,
    ...(faultFromTheStart?.startsWith("hangs") && { schemaWait: 200 }),
  };
  const simulator = await startSimulator({ company: faultFromTheStart ? company : smallDemo() });
  const line = await faultyLine(simulator.root);
  onTestFinished(() => simulator.close().then(line.close));
  if (faultFromTheStart) line.fail(faultFromTheStart);
  const { services, connect } = await startShowroom(
    { company },
    { tenant: { root: line.root, ...LOGIN }, profile, timeLimits },
  );
  const agentIn = (role) => connect(services.tokens.make(role, role).secret);
  const [agent, mailer] = [await agentIn("sales"), await agentIn("assistant")];
  const saved = () => simulator.requests.filter(({ method, path }) => method !== "GET" && !path.endsWith("$batch"));
  return { line, services, agent, saved, agentFor: (tool) => (tool === "send_email" ? mailer : agent) };
}

const outcomeOf = async ({ client }, name, input) =>
  JSON.parse((await client.callTool({ name, arguments: input })).content[0].text);

test("every tool is tried here", () => {
  const tried = [...Object.keys({ ...READS, ...WRITES, ...SCHEMA_ONLY }), "get_write"];
  expect(tried.sort()).toEqual(TOOL_NAMES.toSorted());
});

describe.each(sample(FAULTS, FEW_FAULTS))("an ERP that %s", (fault, kind) => {
  test(`is reported by each tool that needs it, and then all work again`, async () => {
    const { line, services, agent, agentFor, saved } = await start();
    const approve = (id) => services.writes.approve(id, new AbortController().signal);
    const read = async (tool) => ({
      ...(await agent.call(tool, READS[tool])),
      next_cursor: undefined,
      as_of: undefined,
    });
    const truths = await Promise.all(Object.keys(READS).map(read));
    const waiting = await agent.call("update_record", { ...WRITES.update_record, values: { PHONE: "03-5551111" } });

    services.analysis.dropTables();
    line.fail(fault);
    services.searchLists.clear();
    const { timeLimitMs } = services;
    const hangs = fault.startsWith("hangs");
    if (hangs) services.timeLimitMs = 500;
    const { create_record, update_record } = WRITES;
    expect(await agent.fail("create_record", create_record)).toMatchObject({
      kind: "rule_refused",
      message: expect.stringMatching(/inputs could not be read.*Priority/),
    });
    for (const [tool, input] of Object.entries({ ...READS, update_record }))
      expect(await agent.fail(tool, input), tool).toMatchObject({ kind, hint: expect.any(String) });
    const approving = approve(waiting.write_id);
    if (hangs) {
      const now = async () => (await outcomeOf(agent, "get_write", { write_id: waiting.write_id })).status;
      await expect.poll(now, { timeout: 60_000 }).toBe("sending");
      line.fail("goes away");
    }
    await approving;
    services.timeLimitMs = timeLimitMs;
    expect(await outcomeOf(agent, "get_write", { write_id: waiting.write_id })).toMatchObject({
      status: "refused",
      error: { kind: hangs ? expect.stringMatching(/unavailable|bad_response/) : kind },
    });
    for (const [tool, input] of Object.entries(SCHEMA_ONLY)) await agentFor(tool).call(tool, input);
    expect(saved()).toEqual([]);

    await line.mend();
    expect(await Promise.all(Object.keys(READS).map(read))).toEqual(truths);
    for (const [tool, input] of Object.entries(WRITES)) {
      const { write_id } = await agent.call(tool, input);
      await approve(write_id);
      expect((await agent.call("get_write", { write_id })).status).toBe("written");
    }
    expect(saved()).toHaveLength(2);
  });

  test("before it has sent its schema is reported by the tools, which load it once it is back", async () => {
    const { line, agent, agentFor } = await start(fault);
    const all = Object.entries({ ...READS, ...WRITES, ...SCHEMA_ONLY });
    const errors = await Promise.all(all.map(([tool, input]) => agentFor(tool).fail(tool, input)));
    expect(errors.map((error) => error.kind)).toEqual(all.map(() => kind));

    // Ends a download that hangs, which would otherwise be given minutes.
    line.fail("goes away");
    await line.mend();
    const counted = async () => (await outcomeOf(agent, "count_records", READS.count_records)).exact;
    await expect.poll(counted, { timeout: 60_000, interval: 50 }).toBe(true);
  });
});
