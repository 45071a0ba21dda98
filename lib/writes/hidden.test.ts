import { expect, test } from "vitest";
import { profileOf } from "@/testing/profile";
import { NEW_ORDER, startWriting } from "@/testing/writing";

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
