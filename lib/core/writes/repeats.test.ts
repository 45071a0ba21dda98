import { expect, onTestFinished, test, vi } from "vitest";
import { isWrite } from "@/testing/relay";
import { scratchDir } from "@/testing/scratch";
import { CUSTOMER, NEW_ORDER, startRelayedWriting, startWriting } from "@/testing/writing";

const ORDER = { ...NEW_ORDER, request_id: "order-1" };
const phone = (PHONE, more = {}) => ({ ...CUSTOMER, values: { PHONE }, dry_run: false, ...more });

test("a request id gives one write, however often and at once it is sent, and only to its own token", async () => {
  const { auto, writer, services, received } = await startWriting();
  expect((await auto.write("create_record", { ...ORDER, dry_run: true })).status).toBe("dry_run");
  const results = await Promise.all([1, 2, 3].map(() => auto.write("create_record", ORDER)));
  vi.setSystemTime(Date.now() + 48 * 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  results.push(await auto.write("create_record", ORDER));
  const [{ write_id, key }] = results;
  for (const result of results) expect(result).toMatchObject({ status: "written", write_id, key });

  const other = await auto.fail("create_record", { ...ORDER, values: { CUSTNAME: "10030" } });
  expect(other).toMatchObject({ kind: "conflict", message: expect.stringContaining(key.ORDNAME) });
  expect((await auto.fail("update_record", phone("1", { request_id: "order-1" }))).kind).toBe("conflict");
  expect(received()).toHaveLength(1);

  const colleague = await writer(services.tokens.make("Dana", "automation").secret);
  expect((await colleague.write("create_record", ORDER)).key).not.toEqual(key);
});

test("of two different calls at once with one id, one is written; with two ids, both are", async () => {
  const { auto, received } = await startWriting();
  const atOnce = (calls) =>
    Promise.all(calls.map((input) => auto.client.callTool({ name: "create_record", arguments: input })));
  const answers = await atOnce(["a", "b"].map((DETAILS) => ({ ...ORDER, values: { ...ORDER.values, DETAILS } })));
  expect(answers.filter(({ isError }) => isError)).toHaveLength(1);
  expect(received()).toHaveLength(1);
  await atOnce(["2", "3"].map((request_id) => ({ ...ORDER, request_id })));
  expect(new Set(received().map(({ body }) => body)).size).toBe(3);
});

test("an id gives its update though `expect` no longer holds, and a refused call does not use it up", async () => {
  const { auto, sales, services, received } = await startWriting();
  const { PHONE } = (await auto.call("get_record", CUSTOMER)).record;
  await auto.fail("update_record", phone("1", { request_id: "u", expect: { PHONE: "gone" } }));
  const update = phone("1", { request_id: "u", expect: { PHONE } });
  const { write_id } = await auto.write("update_record", update);
  expect(await auto.write("update_record", update)).toMatchObject({ status: "written", write_id });

  services.writes.decline((await sales.write("create_record", ORDER)).write_id);
  expect((await sales.write("create_record", ORDER)).status).toBe("declined");
  expect(received()).toHaveLength(1);
});

test("an id whose request never reached Priority is sent again only once that is certain", async () => {
  const { auto, relay, simulator } = await startRelayedWriting();
  void relay.hold({ when: isWrite, delivered: false }).then((held) => held.fail(504));
  const { write_id } = await auto.write("create_record", ORDER);
  expect(await auto.write("create_record", ORDER)).toMatchObject({ status: "unknown", write_id });
  vi.setSystemTime(Date.now() + 5 * 60_000);
  onTestFinished(() => vi.useRealTimers());
  expect((await auto.write("create_record", ORDER)).status).toBe("written");
  expect(simulator.transactions).toBe(2);
});

test.for([NEW_ORDER, ORDER])("a repeat after a restart gives the write whose answer may have died", async (order) => {
  const stateDir = scratchDir();
  const before = await startWriting({}, { stateDir });
  const { write_id, key } = await before.auto.write("create_record", order);
  before.stop();
  const after = await startWriting({}, { stateDir });
  const repeat = await after.auto.write("create_record", order);
  expect(repeat).toMatchObject({ status: "written", write_id, key });
  expect(repeat.warnings.join()).toContain("no new write was made");
  expect(after.received()).toEqual([]);
});

test("a repeat after approval gives the first write, and any later identical create warns", async () => {
  const { sales, auto, approve, received } = await startWriting();
  const { write_id } = await sales.write("create_record", NEW_ORDER);
  const { key } = await approve(write_id);
  expect(await sales.write("create_record", NEW_ORDER)).toMatchObject({ status: "written", write_id, key });
  expect(received()).toHaveLength(1);

  for (const dry_run of [true, false]) {
    const second = await sales.write("create_record", { ...NEW_ORDER, dry_run });
    expect(second.write_id).not.toBe(write_id);
    expect(second.warnings.join()).toMatch(new RegExp(`identical.*${key.ORDNAME}`));
  }
  expect((await auto.write("create_record", NEW_ORDER)).warnings.join()).toMatch(/identical.*someone else/);
});

test("an approved update is a repeat only while the row still holds its values", async () => {
  const { sales, approve, byHand } = await startWriting();
  const first = await approve((await sales.write("update_record", phone("1"))).write_id);
  expect((await sales.write("update_record", phone("1"))).write_id).toBe(first.id);
  await approve((await sales.write("update_record", phone("2"))).write_id);
  await byHand({ ...CUSTOMER, values: { PHONE: "3" } });
  expect((await sales.write("update_record", phone("2"))).status).toBe("pending_approval");
});

test("a person's new row with a request id is saved once", async () => {
  const { byHand, received } = await startWriting();
  const order = { form: "ORDERS", values: NEW_ORDER.values };
  const first = await byHand(order, "row-1");
  expect(await byHand(order, "row-1")).toMatchObject({ id: first.id, key: first.key });
  await expect(byHand({ ...order, values: { CUSTNAME: "10030" } }, "row-1")).rejects.toMatchObject({
    reason: { he: expect.stringContaining(first.key.ORDNAME) },
  });
  expect(received()).toHaveLength(1);
});

test("an approver is told of an identical write for as long as that one counts", async () => {
  const { sales, writer, services, approve } = await startWriting();
  const colleague = await writer(services.tokens.make("Dana", "sales").secret);
  const warnings = () => services.writes.pending().map(({ identical }) => identical);
  await sales.write("create_record", NEW_ORDER);
  services.writes.decline((await colleague.write("create_record", NEW_ORDER)).write_id);
  expect(warnings()).toEqual([undefined]);

  const { write_id } = await colleague.write("create_record", NEW_ORDER);
  expect(warnings()).toEqual([{ status: "pending_approval" }, { status: "pending_approval" }]);
  const { key } = await approve(write_id);
  expect(warnings()).toEqual([{ status: "written", key }]);
  expect(services.writes.page({}).writes.at(-1).identical).toEqual({ status: "written", key });
});

test("setting the clock back lengthens neither the wait for an approval nor the hour of a repeat", async () => {
  const { sales, auto, services } = await startWriting();
  const { write_id } = await sales.write("update_record", phone("1"));
  await auto.write("create_record", NEW_ORDER);
  vi.setSystemTime(Date.now() - 3 * 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now");
  onTestFinished(() => clock.mockRestore());
  async function after(minutes) {
    clock.mockImplementation(() => now() + minutes * 60_000);
    const { warnings } = await auto.write("create_record", { ...NEW_ORDER, dry_run: true });
    return [services.writes.get(write_id).status, warnings.join().includes("identical")];
  }
  expect(await after(10)).toEqual(["pending_approval", true]);
  expect(await after(16)).toEqual(["expired", true]);
  expect(await after(61)).toEqual(["expired", false]);
});
