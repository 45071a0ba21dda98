import { expect, onTestFinished, test, vi } from "vitest";
import { fillDisk } from "@/testing/full-disk";
import { isWrite } from "@/testing/relay";
import { CUSTOMER, NEW_ORDER, startRelayedWriting } from "@/testing/writing";

const THE_WRITE = { when: isWrite, delivered: false };

/** A gateway gives up on a request that has yet to reach Priority. */
async function timedOut({ relay, auto }, tool, input) {
  const holding = relay.hold(THE_WRITE);
  const call = auto.write(tool, input);
  const held = await holding;
  held.fail(504);
  return { ...(await call), held };
}

test("a write that may still be running stays unknown, is not repeated, and is found when it lands", async () => {
  const showroom = await startRelayedWriting();
  const { auto, relay, services } = showroom;
  const { status, write_id, held } = await timedOut(showroom, "create_record", NEW_ORDER);
  expect(status).toBe("unknown");
  expect(await auto.write("create_record", NEW_ORDER)).toMatchObject({ status: "unknown", write_id });
  const reworded = {
    ...NEW_ORDER,
    subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: 2, PRICE: 15, PERCENT: 0 }] },
  };
  expect((await auto.fail("create_record", reworded)).kind).toBe("conflict");

  await held.release();
  expect((await services.writes.follow(write_id, new AbortController().signal)).status).toBe("written");
  expect(await auto.write("create_record", NEW_ORDER)).toMatchObject({ status: "written", write_id });
  expect(relay.writes).toHaveLength(1);
});

test("only when Priority must have dropped the request does a look-up say that nothing was saved", async () => {
  const showroom = await startRelayedWriting();
  const { auto, simulator } = showroom;
  const { write_id } = await timedOut(showroom, "create_record", NEW_ORDER);
  vi.setSystemTime(Date.now() + 5 * 60_000);
  onTestFinished(() => vi.useRealTimers());
  expect((await auto.write("get_write", { write_id })).status).toBe("not_applied");
  expect((await auto.write("create_record", NEW_ORDER)).status).toBe("written");
  expect(simulator.transactions).toBe(2);
});

test("a row takes no other update while one may still be running", async () => {
  const showroom = await startRelayedWriting();
  const phone = (PHONE) => ({ ...CUSTOMER, values: { PHONE }, dry_run: false });
  const { held } = await timedOut(showroom, "update_record", phone("1"));
  expect((await showroom.auto.fail("update_record", phone("2"))).kind).toBe("conflict");
  await held.release();
  expect(await showroom.auto.write("update_record", phone("2"))).toMatchObject({
    status: "written",
    before: { PHONE: "1" },
  });
  expect(showroom.relay.writes).toHaveLength(2);
});

test("a cancelled call's write is finished, and the repeated call is told of it", async () => {
  const { auto, relay, services } = await startRelayedWriting();
  const holding = relay.hold(THE_WRITE);
  const cancel = new AbortController();
  const call = auto.client.callTool({ name: "create_record", arguments: NEW_ORDER }, undefined, {
    signal: cancel.signal,
  });
  const held = await holding;
  cancel.abort();
  await expect(call).rejects.toThrow();
  await expect.poll(() => services.activity.page().calls.at(-1).status, { timeout: 20_000 }).toBe("pending");
  await held.release();

  const [{ id }] = services.writes.page({}).writes;
  const { agent } = await services.writes.follow(id, new AbortController().signal);
  expect(services.activity.detail(agent.call).status).toBe("done");
  expect(await auto.write("create_record", NEW_ORDER)).toMatchObject({ status: "written", write_id: id });
  expect(relay.writes).toHaveLength(1);
});

test("a call whose time runs out answers sending, and get_write gives the outcome", async () => {
  const { auto, relay, services } = await startRelayedWriting();
  await services.catalog.get();
  const { timeLimitMs } = services;
  services.timeLimitMs = 1;
  const holding = relay.hold(THE_WRITE);
  const { status, write_id } = await auto.write("create_record", NEW_ORDER);
  expect(status).toBe("sending");
  services.timeLimitMs = timeLimitMs;
  await (await holding).release();
  expect((await auto.write("get_write", { write_id })).status).toBe("written");
});

test("a write that was saved while the disk was full is journalled once there is room", async () => {
  const { auto, relay, services } = await startRelayedWriting();
  const holding = relay.hold({ when: isWrite, delivered: true });
  const call = auto.write("create_record", NEW_ORDER);
  const held = await holding;
  const free = fillDisk();
  await held.release();
  await expect.poll(() => services.database.problem()?.kind).toBe("storage_failed");
  expect(services.writes.page({}).writes).toMatchObject([{ status: "sending" }]);
  free();
  const { key } = await call;
  expect(services.writes.page({}).writes).toMatchObject([{ status: "written", key }]);
  expect(relay.writes).toHaveLength(1);
});
