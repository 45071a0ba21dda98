import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { operate } from "../support/api";
import { expect, test } from "../support/test";
import { onReleasedData, RELEASED, readReleased, recorded } from "./released";

const { tokens, waitingWrite, createdOrder, changedOrder } = readReleased("data.json");

test("the released data folder opens whole, and goes on working", async ({ startApp, connectAgent }) => {
  const app = await startApp(onReleasedData());
  const get = (path: string, input?: object) => operate(app, `GET /api/${path}`, input);

  await test.step("all that was stored is there", async () => {
    const { calls, runs, entries } = await get("calls");
    const stored = {
      log: { calls, runs, entries },
      call: await get("call", { id: 1 }),
      tokens: (await get("connect")).tokens,
      journal: await get("journal"),
      waiting: await get("writes"),
      budgets: await get("budgets"),
      requests: await get("requests"),
      outbox: await get("outbox"),
      mailLocks: await get("mail-locks"),
      replays: await get("replays"),
      editedRun: await get("replay", { id: "1" }),
      importedRun: await get("replay", { id: (await get("replays")).imported[0].id }),
    };
    expect(stored).toMatchObject(recorded("stored.json", JSON.parse(JSON.stringify(stored))));
  });

  await expect(connectAgent(app, { token: tokens.revoked })).rejects.toThrow();
  const dana = await connectAgent(app, { token: tokens.sales });
  const read = async (form: string, key: object, more = {}) =>
    (await dana.call("get_record", { form, key, ...more })).record;

  await test.step("the simulator has the rows that were created and changed", async () => {
    expect.soft(await read("CUSTOMERS", { CUSTNAME: "KEPT-1" })).toMatchObject({ CUSTDES: "לקוח שנשמר" });
    expect.soft(await read("CUSTOMERS", { CUSTNAME: "10023" })).toMatchObject({ PHONE: "03-5550100" });
    expect.soft(await read("ORDERS", { ORDNAME: createdOrder }, { subforms: ["ORDERITEMS"] })).toMatchObject({
      CUSTNAME: "KEPT-1",
      REFERENCE: "PO-77",
      ORDERITEMS_SUBFORM: [{ PARTNAME: "P-100", TQUANT: 7, PRICE: 20 }],
    });
    expect.soft(await read("ORDERS", { ORDNAME: changedOrder })).toMatchObject({ DETAILS: "הוקלד ביד" });
  });

  await test.step("the waiting write can be approved, and the mail lock holds", async () => {
    await operate(app, "POST /api/writes/approve", { id: waitingWrite });
    expect(await dana.call("get_write", { write_id: waitingWrite })).toMatchObject({ status: "written" });
    expect(await read("CUSTOMERS", { CUSTNAME: "KEPT-1" })).toMatchObject({ PHONE: "04-5550111" });
    const yossi = await connectAgent(app, { token: tokens.assistant });
    await yossi.fail("send_email", { to: "dana@example.com", subject: "Again", body: "After reading" });
    expect((await get("outbox")).total).toBe(1);
  });

  await test.step("the released scenarios load as a presenter's own", async () => {
    const before = await get("scenarios");
    const files = readdirSync(join(RELEASED, "scenarios"));
    for (const file of files) cpSync(join(RELEASED, "scenarios", file), join(before.folder, `released-${file}`));
    const { scenarios, mistakes } = await get("scenarios");
    expect(mistakes).toEqual([]);
    expect(scenarios).toHaveLength(before.scenarios.length + files.length);
  });
});
