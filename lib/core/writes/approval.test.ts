import { expect, onTestFinished, test, vi } from "vitest";
import { resetCompany } from "@/lib/core/reset";
import { scratchDir } from "@/testing/scratch";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";

const NEW_PHONE = { ...CUSTOMER, values: { PHONE: "03-5550100" }, dry_run: false };

test("nothing is sent until a person approves, and two approvals at once make one write", async () => {
  const { sales, approve, received, services } = await startWriting();
  const { write_id, status, request } = await sales.write("create_record", NEW_ORDER);
  expect(status).toBe("pending_approval");
  expect((await sales.write("create_record", NEW_ORDER)).write_id).toBe(write_id);
  expect(received()).toEqual([]);

  const waiting = sales.write("get_write", { write_id });
  const [write] = await Promise.all([approve(write_id), approve(write_id)]);
  expect(received().map(({ body }) => JSON.parse(body))).toEqual([request.body]);
  expect(await waiting).toMatchObject({ status: "written", key: write.key });
  expect(write.decision).toMatchObject({ approved: true, by: "operator" });

  const call = services.activity.detail(write.agent.call);
  expect(call).toMatchObject({
    status: "done",
    touches: [{ mark: "written", rows: [{ key: write.key }] }, { form: "ORDERITEMS" }],
  });
  expect(call.sentence.en).toMatch(new RegExp(`^Created order .${write.key.ORDNAME}`));
  expect(call.exchanges.map(({ method }) => method)).toContain("POST");
});

test("a declined write can no longer be approved", async () => {
  const { sales, approve, received, services } = await startWriting();
  const { write_id } = await sales.write("update_record", NEW_PHONE);
  const { agent } = services.writes.decline(write_id);
  await expect(approve(write_id)).rejects.toMatchObject({ kind: "conflict" });
  expect((await sales.write("get_write", { write_id })).status).toBe("declined");
  expect(services.activity.detail(agent.call).touches[0].mark).toBe("refused");
  expect(received()).toEqual([]);
});

test("a write expires when nobody approves it in time", async () => {
  const { sales, approve, received, services } = await startWriting();
  const { write_id, expires_at } = await sales.write("update_record", NEW_PHONE);
  vi.setSystemTime(expires_at);
  onTestFinished(() => vi.useRealTimers());
  await expect(approve(write_id)).rejects.toMatchObject({ kind: "conflict" });
  expect((await sales.write("get_write", { write_id })).status).toBe("expired");
  expect(services.writes.pending()).toEqual([]);
  expect(received()).toEqual([]);
});

test("a reset expires what waits, and keeps the journal", async () => {
  const { sales, auto, services } = await startWriting();
  await auto.write("create_record", NEW_ORDER);
  await sales.write("update_record", NEW_PHONE);
  await resetCompany(services, async () => undefined);
  expect(services.writes.page({}).writes).toMatchObject([{ status: "expired" }, { status: "written", erased: true }]);
  await expect(resetCompany(services, undefined)).rejects.toMatchObject({ kind: "unsupported" });
});

test("a value that changed after the approver saw it stops the write", async () => {
  const { sales, approve, byHand, received } = await startWriting();
  const { write_id } = await sales.write("update_record", NEW_PHONE);
  await byHand({ ...CUSTOMER, values: { PHONE: "04-1111111" } });
  await approve(write_id);
  expect(await sales.write("get_write", { write_id })).toMatchObject({
    status: "refused",
    error: { kind: "conflict" },
  });
  expect(received()).toHaveLength(1);
});

test("what the agent expected is checked again after the approval", async () => {
  const { sales, approve, byHand, received } = await startWriting();
  const { FAX } = (await sales.call("get_record", CUSTOMER)).record;
  const { write_id } = await sales.write("update_record", { ...NEW_PHONE, expect: { FAX } });
  await byHand({ ...CUSTOMER, values: { FAX: "04-1111111" } });
  expect(await approve(write_id)).toMatchObject({ status: "refused", problem: { kind: "conflict" } });
  expect(received()).toHaveLength(1);
});

test("a floor that was raised meanwhile stops the write", async () => {
  const { sales, approve, simulator, received } = await startWriting();
  const { write_id } = await sales.write("create_record", NEW_ORDER);
  simulator.company.rows("LOGPART").find(({ values }) => values.PARTNAME === "P-100").values.COST = 12;
  expect(await approve(write_id)).toMatchObject({ status: "refused", problem: { kind: "rule_refused" } });
  expect(received()).toEqual([]);
});

test("a token that was revoked or ran out of budget meanwhile writes nothing", async () => {
  const { writer, approve, received, services } = await startWriting();
  const [revoked, spent] = ["Dana", "Yossi"].map((holder) => services.tokens.make(holder, "sales"));
  const propose = async ({ secret }) => (await (await writer(secret)).write("create_record", NEW_ORDER)).write_id;
  const ids = [await propose(revoked), await propose(spent)];
  services.tokens.revoke(revoked.id);
  services.budgets.spend(
    { tokenId: spent.id, holder: spent.holder, role: services.roles.get("sales") },
    "transactions",
    199,
  );
  expect((await Promise.all(ids.map(approve))).map(({ problem }) => problem.kind)).toEqual([
    "not_allowed",
    "budget_exhausted",
  ]);
  expect(received()).toEqual([]);
});

test("one token cannot read another's write", async () => {
  const { sales, auto } = await startWriting();
  const { write_id } = await sales.write("update_record", NEW_PHONE);
  expect((await auto.fail("get_write", { write_id })).kind).toBe("not_found");
});

test("a waiting write ends with its token, also a temporary one that a restart ends", async () => {
  const stateDir = scratchDir();
  const { sales, writer, services, stop } = await startWriting({}, { stateDir });
  const [revoked, temporary] = [services.tokens.make("Dana", "sales"), services.tokens.makeTemporary("Bench", "sales")];
  for (const agent of [sales, await writer(temporary.secret), await writer(revoked.secret)])
    await agent.write("create_record", NEW_ORDER);
  services.tokens.revoke(revoked.id);
  expect(services.writes.pending().map(({ holder }) => holder)).toEqual(["sales", "Bench"]);
  stop();

  const restarted = await startWriting({}, { stateDir });
  const ended = { status: "refused", problem: { reason: { en: expect.stringContaining("token has ended") } } };
  const { writes } = restarted.services.writes.page({});
  expect(writes).toMatchObject([ended, ended, { status: "pending_approval" }]);
  expect((await restarted.approve(writes[2].id)).status).toBe("written");
});

test("open screens hear of an expiry that passed while the computer slept", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { sales, services } = await startWriting();
  const { expires_at } = await sales.write("update_record", NEW_PHONE);
  const heard = [];
  services.writes.watch(({ status }) => heard.push(status));
  vi.setSystemTime(expires_at);
  vi.advanceTimersByTime(1000);
  expect(heard).toEqual(["expired"]);
});
