import { expect, onTestFinished, test, vi } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { buildRoles } from "@/lib/core/policy/roles";
import { listTools } from "@/mcp/tools";
import { liveModel } from "@/testing/live-model";
import { MODEL_KEY } from "@/testing/model-server";
import { USAGE } from "@/testing/model-wire";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";
import { openChat } from "./chat";

const READ = { name: "get_record", input: CUSTOMER };
const ORDER = { name: "create_record", input: NEW_ORDER };
const PHONE = { name: "update_record", input: { ...CUSTOMER, values: { PHONE: "03-5550000" }, dry_run: false } };
const MAIL = { name: "send_email", input: { to: "dana@example.com", subject: "Hello", body: "Hello" } };
const NEVER = new Promise(() => {});

async function start(options?) {
  const showroom = await startWriting({}, options);
  const { runtime } = showroom;
  const { server, setup } = await liveModel("anthropic", () => ({ text: "Done." }));
  const chat = openChat(runtime, () => setup);
  onTestFinished(chat.clear);
  const now = () => chat.state().conversation;
  const until = (condition) => vi.waitUntil(condition, 20_000);
  const settled = () => until(() => now().status !== "working");
  return {
    ...showroom,
    server,
    chat,
    now,
    until,
    settled,
    heard: () => server.requests.at(-1),
    pending: () => runtime.writes.pending().map(({ id }) => id),
    async ask(question, role, ...turns) {
      server.queue(...turns);
      chat.ask(question, role);
      await settled();
    },
  };
}

test("a follow-up keeps the conversation, in one run that is labelled as a model's", async () => {
  const { ask, heard, runtime, chat, sales, now } = await start();
  await ask("Who is 10023?", "reader", { calls: [READ] });
  await ask("And the phone?", "reader");
  expect(heard()).toMatchObject({
    questions: ["Who is 10023?", "And the phone?"],
    results: [{ record: CUSTOMER.key }],
  });
  expect(runtime.activity.run()).toMatchObject({ kind: "model", title: { he: "test-model" } });
  expect(new Set(runtime.activity.page().entries.map(({ run }) => run)).size).toBe(1);

  await sales.call("get_record", CUSTOMER);
  const [own] = runtime.activity.page().calls;
  expect(own.erpCalls).toBeGreaterThan(0);
  expect(now()).toMatchObject({ status: "idle", usage: { input: 3 * USAGE.input }, erpCalls: own.erpCalls });
  expect(JSON.stringify(chat.state())).not.toContain(MODEL_KEY);
});

test("it goes on once, when all that it proposed is approved or declined", async () => {
  const { ask, now, server, runtime, approve, pending, until, settled, heard, received } = await start();
  await ask("Order, and fix the phone", "sales", { calls: [ORDER, PHONE] }, { text: "Please approve." });
  expect(now()).toMatchObject({ status: "waiting", transactions: 0 });
  expect(received()).toEqual([]);

  const [order, phone] = pending();
  server.queue({ calls: [order, phone].map((write_id) => ({ name: "get_write", input: { write_id } })) });
  await approve(order);
  expect(now().status).toBe("waiting");
  runtime.writes.decline(phone);
  await until(() => server.requests.length === 4);
  await settled();
  expect(heard().results.slice(2)).toMatchObject([{ status: "written" }, { status: "declined" }]);
  expect(now()).toMatchObject({ status: "idle", transactions: 2 });
  expect(received()).toHaveLength(1);
});

test("an approval that comes while the model still talks is not missed", async () => {
  const { chat, server, approve, pending, until, heard } = await start();
  const hold = until(() => server.requests.length === 2).then(() => approve(pending()[0]));
  server.queue({ calls: [ORDER] }, { text: "Please approve.", hold });
  chat.ask("Order", "sales");
  await until(() => server.requests.length === 3);
  expect(heard().questions.at(-1)).toContain("is now written");
});

test("a proposal that nobody decided does not hold up a later one", async () => {
  const { ask, approve, pending, heard, settled } = await start();
  await ask("Fix the phone", "sales", { calls: [PHONE] });
  await ask("No, order", "sales", { calls: [ORDER] });
  const [, order] = pending();
  await approve(order);
  await settled();
  expect(heard().questions.at(-1)).toContain(`${order} is now written`);
});

test("a proposal that expires does not wake the model, which learns of it with the next question", async () => {
  const { ask, runtime, server, now, heard } = await start();
  await ask("Order", "sales", { calls: [ORDER] });
  await runtime.writes.reset(async () => {});
  expect(now().status).toBe("idle");
  expect(server.requests).toHaveLength(2);
  await ask("Well?", "sales");
  expect(heard().questions[1]).toContain("is now expired");
});

test("after Stop a proposal can still be approved, and the model stays stopped", async () => {
  const { chat, server, until, approve, pending, now } = await start();
  server.queue({ calls: [ORDER] }, { text: "Please", hold: NEVER });
  chat.ask("Order", "sales");
  await until(() => server.requests.length === 2);
  expect(() => chat.ask("And?", "sales")).toThrow("still working");
  await chat.stop();
  expect((await approve(pending()[0])).status).toBe("written");
  expect(now().status).toBe("idle");
});

test("trying again after a failure repeats no write", async () => {
  const { ask, chat, now, settled, heard, received } = await start();
  await ask("Order", "automation", { calls: [ORDER] }, { status: 429 }, { status: 429 });
  expect(now().status).toBe("failed");
  chat.retry();
  await settled();
  expect(now().status).toBe("idle");
  expect(heard()).toMatchObject({ questions: ["Order"], results: [{ status: "written" }] });
  expect(received()).toHaveLength(1);
});

test("what was read under one role never reaches another", async () => {
  const { ask, heard, runtime } = await start();
  await ask("Who is 10023?", "reader", { calls: [READ] });
  await ask("Mail it", "assistant");
  expect(heard()).toMatchObject({
    questions: ["Mail it"],
    results: [],
    tools: listTools(runtime.roles.get("assistant")).map(({ listing }) => listing.name),
  });
});

test("neither a new chat nor a visit to another role opens the mail lock or renews a budget", async () => {
  const roles = buildRoles({ assistant: { budgets: { calls: { per_day: 2 } } } });
  const { ask, chat, heard } = await start({ profile: { ...readProfile("demos/profiles/demo.yaml"), roles } });
  await ask("Who is 10023?", "assistant", { calls: [READ] });
  await chat.clear();
  await ask("Hello", "reader");
  await ask("Send mail", "assistant", { calls: [MAIL, READ] });
  expect(heard().results.map(({ error }) => error.kind)).toEqual(["not_allowed", "budget_exhausted"]);
});

test("another run stops the model, and gets nothing of its conversation", async () => {
  const { chat, server, runtime, until, now, ask, heard } = await start();
  const { activity } = runtime;
  server.queue({ text: "One moment", calls: [READ], hold: NEVER });
  chat.ask("Who is 10023?", "reader");
  await until(() => activity.page().entries.length === 2);
  const next = activity.startRun().id;
  expect(now()).toBeUndefined();
  await until(() => activity.page().entries[1].state === "stopped");
  expect(activity.page().entries.filter(({ run }) => run === next)).toEqual([]);
  await ask("Hello", "reader");
  expect(heard().questions).toEqual(["Hello"]);
  expect(activity.page().calls).toEqual([]);
});

test("an unknown role, or no model, is refused before a run starts", async () => {
  const { chat, runtime } = await start();
  expect(() => chat.ask("Hello", "boss")).toThrow("There is no role boss.");
  expect(() => openChat(runtime, () => ({ state: "off" })).ask("Hello", "reader")).toThrow("No model is set up.");
  expect(runtime.activity.run().kind).toBe("outside");
});
