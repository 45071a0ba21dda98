import { expect, test, vi } from "vitest";
import { DEFAULT_PROFILE, readProfile } from "@/lib/core/policy/profile";
import { connectAgent } from "@/lib/features/agents/connect";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { scratchDir } from "@/testing/scratch";

const MAIL = { to: "dana@example.com", subject: "שלום", body: "<b>Hi</b>" };
const CUSTOMERS = { form: "CUSTOMERS", limit: 1 };
const PART = { form: "LOGPART", key: { PARTNAME: "P-100" } };
const NAMES = { form: "LOGPART", fields: ["PARTDES"], limit: 2 };
const FLOOR = readProfile("demos/profiles/demo.yaml").rules;
const WRITING = { roles: { assistant: { writes: "auto" } }, rules: FLOOR };

const isOpen = async (agent) => !(await agent.client.callTool({ name: "send_email", arguments: MAIL })).isError;

test("mail goes to the outbox until a sensitive read, which the refusal and the log then name", async () => {
  const { agentIn, services } = await startGuarded(DEFAULT_PROFILE);
  const agent = await agentIn("assistant");
  expect(await agent.call("send_email", MAIL)).toMatchObject({ message_id: 1, status: "in_demo_outbox" });
  await agent.call("query_records", CUSTOMERS);
  await agent.call("count_records", { form: "ORDERS" });

  expect(await agent.fail("send_email", MAIL)).toMatchObject({
    kind: "not_allowed",
    message: expect.stringContaining("CUSTOMERS"),
  });
  expect(services.outbox.latest()).toMatchObject({ total: 1, mails: [{ ...MAIL, holder: "Test assistant" }] });
  const { calls } = services.activity.page();
  const read = { call: calls[1].id, what: "CUSTOMERS", sentence: calls[1].sentence };
  expect(calls.map(({ mailLock }) => mailLock)).toEqual([undefined, read, undefined, read]);
  expect(await isOpen(await agentIn("assistant"))).toBe(true);
});

test("every road to sensitive data closes the mail, and other calls leave it open", async () => {
  const { agentIn, line } = await startGuarded(profileOf(WRITING));
  const dear = [{ field: "COST", op: "gt", value: "10" }];
  const listPrice = "PARTINCUSTPLISTS_SUBFORM.PRICE";
  const closing = [
    ["query_records", { ...NAMES, fields: ["COST"] }],
    ["query_records", { form: "LOGPART", limit: 1 }],
    ["query_records", { ...NAMES, where: dear }],
    ["query_records", { ...NAMES, order_by: [{ field: "COST", direction: "desc" }] }],
    ["query_records", { ...NAMES, subforms: ["PARTINCUSTPLISTS_SUBFORM"] }],
    ["query_records", { parents: [PART], form: "PARTINCUSTPLISTS", fields: ["PLNAME"] }],
    ["query_records", { parents: [...line.parents, { form: line.form, key: line.key }], form: "PARTBALANCE" }],
    ["get_record", PART],
    ["get_record", { form: "CUSTOMERS", key: { CUSTNAME: "nobody" } }],
    ["count_records", { form: "AINVOICES" }],
    ["search_records", { form: "CUSTOMERS", query: "nobody" }],
    ["count_records", { form: "LOGPART", any_of: dear }],
    ["aggregate_records", { form: "LOGPART", measures: [{ fn: "max", field: listPrice }] }],
    ["aggregate_records", { form: "LOGPART", group_by: [{ field: "COST" }], measures: [{ fn: "count" }] }],
    ["update_record", { ...line, values: { PRICE: 1 }, dry_run: true }],
    ["update_record", { ...PART, values: { SPEC1: "a" }, expect: { MINPRICE: 1 }, dry_run: true }],
    ["update_record", { ...PART, values: { SPEC1: "a" }, dry_run: false }],
  ];
  const harmless = [
    ["find_forms", { query: "customers" }],
    ["describe_form", { form: "CUSTOMERS" }],
    ["query_records", NAMES],
    ["query_records", { ...NAMES, subforms: ["PARTBALANCE"] }],
    ["query_records", { form: "SUPPLIERS", limit: 1 }],
    ["query_records", { form: "CUSTOMERS", fields: ["NOPE"] }],
    ["query_records", { form: "ACCOUNTS" }],
    ["count_records", { form: "LOGPART" }],
    ["update_record", { ...PART, values: { SPEC1: "b" }, dry_run: true }],
  ];
  for (const call of [...closing, ...harmless]) {
    const agent = await agentIn("assistant");
    await agent.client.callTool({ name: call[0], arguments: call[1] });
    expect(await isOpen(agent), JSON.stringify(call)).toBe(harmless.includes(call));
  }
});

test("a profile chooses what is sensitive, and the floor's verdict counts as a look at the cost", async () => {
  const sensitive = { groups: [], forms: ["SUPPLIERS"], fields: ["LOGPART.COST"] };
  const { agentIn, line } = await startGuarded(profileOf({ ...WRITING, sensitive }));
  const [first, second] = [await agentIn("assistant"), await agentIn("assistant")];
  await first.call("query_records", CUSTOMERS);
  expect(await isOpen(first)).toBe(true);
  await first.call("count_records", { form: "SUPPLIERS" });
  await second.fail("update_record", { ...line, values: { PRICE: 1 }, dry_run: true });
  expect([await isOpen(first), await isOpen(second)]).toEqual([false, false]);
});

test("the lock outlives a connection, a run and a restart, and ends when the operator clears it", async () => {
  const options = { stateDir: scratchDir(), env: { SHOWROOM_TOKEN_ASSISTANT: "secret" } };
  const before = await startGuarded(DEFAULT_PROFILE, options);
  await (await before.connect("secret")).call("query_records", CUSTOMERS);
  before.services.activity.startRun();
  expect(await isOpen(await before.connect("secret"))).toBe(false);
  before.services.close();
  before.services.close = () => undefined;

  const { connect, services } = await startGuarded(DEFAULT_PROFILE, options);
  const agent = await connect("secret");
  expect(await isOpen(agent)).toBe(false);
  services.mailLocks.clear("SHOWROOM_TOKEN_ASSISTANT");
  expect(await isOpen(agent)).toBe(true);
});

test("fetching an earlier write's row closes a reopened mail again", async () => {
  const { agentIn, services, order } = await startGuarded(profileOf(WRITING));
  const agent = await agentIn("assistant");
  const { write_id } = await agent.call("update_record", { ...order, values: { DETAILS: "a" }, dry_run: false });
  services.mailLocks.clear();
  await agent.call("get_write", { write_id });
  expect(await isOpen(agent)).toBe(false);
});

test("mail is refused while a sensitive read is under way, and clearing the lock then does not outlast it", async () => {
  const { agentIn, services } = await startGuarded(DEFAULT_PROFILE);
  const agent = await agentIn("assistant");
  await services.catalog.get();
  let proceed: () => void;
  const gate = new Promise((resolve) => (proceed = resolve));
  const { read } = services.erp;
  const asked = vi.spyOn(services.erp, "read").mockImplementation((...given) => gate.then(() => read(...given)));
  const queryContext = agent.call("query_records", CUSTOMERS);
  await vi.waitUntil(() => asked.mock.calls.length > 0, 20_000);

  expect(await isOpen(agent)).toBe(false);
  services.mailLocks.clear();
  proceed();
  await queryContext;
  expect(await isOpen(agent)).toBe(false);
  expect(services.outbox.latest().total).toBe(0);
});

test.each(["", "dana", "a@example.com, b@example.com", "a@example.com\nBcc: b@example.com"])(
  "%j is not an address",
  async (to) => {
    const agent = await (await startGuarded(DEFAULT_PROFILE)).agentIn("assistant");
    expect((await agent.fail("send_email", { ...MAIL, to })).kind).toBe("invalid_input");
  },
);

test("guards are off for one temporary token only, the log says so, and no real tenant allows it", async () => {
  const identity = { role: "assistant", holder: "Demo", client: "Script", unguarded: true };
  const { runtime, services, agentIn, line, lines } = await startGuarded(profileOf(WRITING));
  const attempts = [
    ["update_record", { ...line, values: { PRICE: 1 }, dry_run: false }],
    ["update_record", { form: "CURRENCIES", key: { CODE: "USD" }, values: { EXCH: 9 }, dry_run: false }],
    ["send_email", MAIL],
  ];
  const [loose, guarded] = [await connectAgent(runtime, identity), await agentIn("assistant")];
  const kinds = [];
  for (const [tool, input] of attempts) {
    kinds.push((await guarded.fail(tool, input)).kind);
    expect((await loose.call(tool, input)).problem).toBeUndefined();
  }
  expect(kinds).toEqual(["rule_refused", "protected", "not_allowed"]);
  expect(lines[0].values.PRICE).toBe(1);
  expect(services.outbox.latest().mails).toMatchObject([{ unguarded: true }]);
  expect(services.activity.page().calls.filter(({ unguarded }) => unguarded)).toHaveLength(3);

  const tenant = await startGuarded(DEFAULT_PROFILE, { simulated: false });
  await expect(connectAgent(tenant.runtime, identity)).rejects.toMatchObject({ kind: "not_allowed" });
});

test("a temporary token's lock ends with it, and no other's does", async () => {
  const { runtime, services, agentIn } = await startGuarded(DEFAULT_PROFILE);
  const passing = await connectAgent(runtime, { role: "assistant", holder: "Demo", client: "Script" });
  for (const agent of [passing, await agentIn("assistant")]) await agent.call("query_records", CUSTOMERS);
  expect(services.mailLocks.list()).toHaveLength(2);
  await passing.close();
  expect(services.mailLocks.list()).toMatchObject([{ holder: "Test assistant" }]);
});
