import { expect, test } from "vitest";
import { profileOf } from "@/testing/profile";
import { scratchDir } from "@/testing/scratch";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";

const HIDDEN = ["DETAILS", "TOTPRICE", "PURCHASEPRICE"];
const start = () => startWriting({}, { profile: profileOf({ roles: { sales: { hidden_fields: HIDDEN } } }) });
const HIDDEN_NAME = new RegExp(`\\b(${HIDDEN.join("|")})\\b`);

test("a hidden field is not tagged, and is in no dry run or result", async () => {
  const { sales, approve, services } = await start();
  const trial = await sales.write("create_record", { ...NEW_ORDER, dry_run: true });
  const pending = await sales.write("create_record", NEW_ORDER);
  await approve(pending.write_id);
  const written = await sales.write("get_write", { write_id: pending.write_id });

  expect(written).toMatchObject({ status: "written", tagged: false, record: { QPRICE: 30 } });
  expect(JSON.stringify(services.writes.get(pending.write_id).record)).toMatch(HIDDEN_NAME);
  expect(JSON.stringify([trial, pending, written])).not.toMatch(HIDDEN_NAME);
});

test("a hidden field can be neither written nor guessed through expect", async () => {
  const { sales, auto, received } = await start();
  const { key, record } = await auto.write("create_record", NEW_ORDER);
  const order = { form: "ORDERS", key, values: { REFERENCE: "1" } };
  for (const [tool, input] of [
    ["update_record", { ...order, values: { DETAILS: "x" } }],
    ["update_record", { ...order, expect: { TOTPRICE: record.TOTPRICE } }],
    ["update_record", { ...order, expect: { TOTPRICE: 1 } }],
    ["create_record", { ...NEW_ORDER, subforms: { ORDERITEMS: [{ PARTNAME: "P-100", PURCHASEPRICE: 1 }] } }],
  ]) {
    for (const dry_run of [true, false])
      expect((await sales.fail(tool, { ...input, dry_run })).kind).toBe("unknown_field");
  }
  expect(received()).toHaveLength(1);
});

test("what was hidden after a write is in no later result of it", async () => {
  const stateDir = scratchDir();
  const { auto, stop } = await startWriting({}, { stateDir });
  await auto.write("update_record", { ...CUSTOMER, values: { PHONE: "03-5550111" }, dry_run: false });
  const values = { PHONE: "03-5550122", ADDRESS: "1 Main St" };
  const update = await auto.write("update_record", { ...CUSTOMER, values, dry_run: false });
  const create = await auto.write("create_record", NEW_ORDER);
  await stop();

  const hiding = (automation) => startWriting({}, { stateDir, profile: profileOf({ roles: { automation } }) });
  const later = await hiding({ hidden_fields: ["PHONE", "PRICE", "DETAILS"] });
  const results = [];
  for (const { write_id } of [update, create]) results.push(await later.auto.write("get_write", { write_id }));
  expect(results[0]).toMatchObject({ status: "written", request: { body: { ADDRESS: "1 Main St" } } });
  expect(results[1].record.ORDERITEMS_SUBFORM).toMatchObject([{ TQUANT: 2 }]);
  expect(JSON.stringify(results)).not.toMatch(/03-55501|"(PHONE|PRICE|DETAILS)"/);
  await later.stop();

  const last = await hiding({ hidden_forms: ["CUSTOMERS", "ORDERITEMS"] });
  expect((await last.auto.fail("get_write", { write_id: update.write_id })).kind).toBe("unknown_form");
  expect(JSON.stringify(await last.auto.write("get_write", { write_id: create.write_id }))).not.toContain("P-100");
});

test("a hidden field is not among those that changed along with an update", async () => {
  const { sales, auto, approve } = await start();
  const { key } = await auto.write("create_record", NEW_ORDER);
  const discount = { form: "ORDERS", key, values: { PERCENT: 5 }, dry_run: false };
  const { id, sideEffects } = await approve((await sales.write("update_record", discount)).write_id);
  const { also_changed } = await sales.write("get_write", { write_id: id });
  expect(JSON.stringify(sideEffects)).toMatch(HIDDEN_NAME);
  expect(also_changed.map(({ field }) => field)).toContain("DISPRICE");
  expect(JSON.stringify(also_changed)).not.toMatch(HIDDEN_NAME);
});
