import sqlite from "node-sqlite3-wasm";
import { expect, test } from "vitest";
import { openDatabase } from "@/lib/core/store/database";
import { MIGRATIONS } from "@/lib/core/store/migrations";
import { isWrite } from "@/testing/relay";
import { scratchDir } from "@/testing/scratch";
import { CUSTOMER, NEW_ORDER, startRelayedWriting, startWriting } from "@/testing/writing";
import { openJournal } from "./journal";
import { canPutBack } from "./write";

const CANCELLED = { ORDSTATUSDES: "מבוטלת", DETAILS: "x" };

async function withOrder(showroom, line = {}) {
  const { auto, services } = showroom;
  const lines = [{ ...NEW_ORDER.subforms.ORDERITEMS[0], ...line }];
  const { key } = await auto.write("create_record", { ...NEW_ORDER, subforms: { ORDERITEMS: lines } });
  const order = { form: "ORDERS", key };
  return {
    ...showroom,
    writes: services.writes,
    order,
    line: { parents: [order], form: "ORDERITEMS", key: { KLINE: 1 } },
    read: async (row) => (await auto.call("get_record", row)).record,
    update: (row, values) => auto.write("update_record", { ...row, values, dry_run: false }),
  };
}

function otherRepsCustomer(simulator, order) {
  const customers = simulator.company.rows("CUSTOMERS").map(({ values }) => values);
  return customers.find(({ AGENTCODE, CODE }) => AGENTCODE && AGENTCODE !== order.AGENTCODE && CODE === order.CODE);
}

function refuseSecondWrite(relay) {
  let sent = 0;
  const when = (method, path) => isWrite(method, path) && ++sent === 2;
  void relay.hold({ when, delivered: false }).then((held) => held.fail(400));
}

test("old values are put back as a new write, once, and not if they have changed since", async () => {
  const { update, writes, byHand } = await withOrder(await startWriting());
  const { write_id, before } = await update(CUSTOMER, { PHONE: "1", MAX_CREDIT: 5 });
  expect(await writes.putBack(write_id)).toMatchObject({ status: "written", holder: "operator", record: before });
  expect(canPutBack(writes.get(write_id))).toBe(false);

  const again = await update(CUSTOMER, { PHONE: "1", MAX_CREDIT: 5 });
  await expect(writes.putBack(write_id)).rejects.toThrow("already been put back");
  await byHand({ ...CUSTOMER, values: { PHONE: "2" } });
  await expect(writes.putBack(again.write_id)).rejects.toMatchObject({ kind: "conflict" });
});

test("a line's agreed price, which went with its part, is journalled and comes back", async () => {
  const { update, read, writes, line } = await withOrder(await startWriting(), { PARTNAME: "P-101", PRICE: 77 });
  const old = await read(line);
  // Its list price is below the floor of the first part.
  const { write_id, also_changed, record } = await update(line, { PARTNAME: "P-100" });
  expect(also_changed).toContainEqual({ field: "PRICE", before: 77, after: record.PRICE });
  expect((await writes.putBack(write_id)).status).toBe("written");
  expect(await read(line)).toEqual(old);
  expect(writes.get(write_id).putBack).toEqual({ left: [] });
});

test("a price that somebody set afterwards stops the putting back of its part", async () => {
  const { update, writes, line, read } = await withOrder(await startWriting(), { PRICE: 77 });
  const { write_id } = await update(line, { PARTNAME: "P-101" });
  await update(line, { PRICE: 999 });
  await expect(writes.putBack(write_id)).rejects.toMatchObject({ kind: "conflict" });
  expect(await read(line)).toMatchObject({ PARTNAME: "P-101", PRICE: 999 });
});

test("an order gets back the rep that it had before its customer was changed", async () => {
  const { update, read, writes, order, simulator } = await withOrder(await startWriting({}, { profile: undefined }));
  const other = otherRepsCustomer(simulator, await read(order));
  // The new customer's own rep, so that only putting the customer back changes it.
  const { record: old } = await update(order, { AGENTCODE: other.AGENTCODE });
  await writes.putBack((await update(order, { CUSTNAME: other.CUSTNAME })).write_id);
  expect(await read(order)).toEqual(old);
});

test("a side effect that cannot be put back is named", async () => {
  const { update, read, writes, order, relay, simulator } = await withOrder(await startRelayedWriting());
  const old = await read(order);
  const other = otherRepsCustomer(simulator, old);
  await update(order, { AGENTCODE: other.AGENTCODE });
  const { write_id } = await update(order, { CUSTNAME: other.CUSTNAME });
  refuseSecondWrite(relay);
  expect(await writes.putBack(write_id)).toMatchObject({ status: "written", values: { CUSTNAME: old.CUSTNAME } });
  const entry = writes.get(write_id);
  expect(entry.putBack.left).toContainEqual(
    expect.objectContaining({ field: "AGENTCODE", before: other.AGENTCODE, after: old.AGENTCODE }),
  );
  expect(canPutBack(entry)).toBe(false);
});

test("a cancelled order is reopened first, and a putting back that broke off can go on", async () => {
  const { update, read, writes, order, relay } = await withOrder(await startRelayedWriting());
  const { ORDSTATUSDES, DETAILS } = await read(order);
  const { write_id } = await update(order, CANCELLED);
  refuseSecondWrite(relay);
  expect((await writes.putBack(write_id)).status).toBe("refused");
  expect(await read(order)).toMatchObject({ ORDSTATUSDES, DETAILS: "x" });
  expect(canPutBack(writes.get(write_id))).toBe(true);

  expect((await writes.putBack(write_id)).status).toBe("written");
  expect(await read(order)).toMatchObject({ ORDSTATUSDES, DETAILS });
  expect(canPutBack(writes.get(write_id))).toBe(false);
});

test("an update that was put back in a journal of schema 1 no longer offers it", () => {
  const file = `${scratchDir()}/showroom.db`;
  const old = new sqlite.Database(file);
  old.exec(`${MIGRATIONS[0]} PRAGMA user_version = 1`);
  for (const [id, status, putsBack] of [
    ["a", "written"],
    ["b", "written"],
    ["c", "written", "a"],
    ["d", "refused", "b"],
  ]) {
    const write = JSON.stringify({ id, status, putsBack, action: "update", values: { PHONE: "1" } });
    old.run("INSERT INTO writes VALUES (NULL, ?, ?, '', NULL, '', 'written', 0, ?, '{}')", [id, status, write]);
  }
  old.close();
  const database = openDatabase(file);
  const { writes } = openJournal(database).page({});
  database.close();
  expect(writes.filter(canPutBack).map(({ id }) => id)).toEqual(["c", "b"]);
});
