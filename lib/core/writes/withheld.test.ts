import { expect, test } from "vitest";
import { profileOf } from "@/testing/profile";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";

const lineOf = (key: object) => ({
  parents: [{ form: "ORDERS", key }],
  form: "ORDERITEMS",
  values: { PARTNAME: "P-100", TQUANT: 1, PRICE: 15 },
  dry_run: false,
});

test("a withheld column is neither changed nor expected, and a saved row names it and does not show it as blank", async () => {
  const { auto, received } = await startWriting({ withheldColumns: ["PHONE"] });
  const change = { ...CUSTOMER, values: { FAX: "03-5550000" }, dry_run: false };
  for (const blind of [{ values: { PHONE: "03-5550000" } }, { expect: { PHONE: null } }])
    for (const dry_run of [true, false]) {
      const { content } = await auto.client.callTool({
        name: "update_record",
        arguments: { ...change, ...blind, dry_run },
      });
      expect(JSON.parse(content[0].text).error.message).toContain("withholds PHONE");
    }
  expect(received()).toEqual([]);

  const created = { form: "CUSTOMERS", values: { CUSTDES: "חדש", PHONE: "03-5550000" }, dry_run: false };
  for (const written of [await auto.write("update_record", change), await auto.write("create_record", created)]) {
    expect([written.status, written.differences, "PHONE" in written.record]).toEqual(["written", undefined, false]);
    expect(written.warnings.join()).toContain("withholds PHONE");
  }
});

test.each([false, true])(
  "an order is read back with a column of its lines withheld (answer lost: %s)",
  async (lost) => {
    const { auto } = await startWriting({ withheldColumns: ["QPROFIT"], writeAnswerLost: lost });
    expect(await auto.write("create_record", NEW_ORDER)).toMatchObject({
      status: "written",
      record: { ORDERITEMS_SUBFORM: [{ PARTNAME: "P-100", TQUANT: 2 }] },
    });
  },
);

test("the price floor does not take a withheld discount for none", async () => {
  const { auto, byHand, simulator, received } = await startWriting();
  const { key } = await byHand({ form: "ORDERS", values: { CUSTNAME: "10023", PERCENT: 90 } });
  simulator.quirks.withheldColumns = ["PERCENT"];
  expect((await auto.fail("create_record", lineOf(key))).message).toMatch(/Price floor.*withholds PERCENT/);
  expect(received()).toHaveLength(1);
});

test("a line waits for a person where the total that it adds to is withheld", async () => {
  const profile = profileOf({ roles: { automation: { writes: "auto", approve_above: 1000 } } });
  const { auto, byHand, simulator } = await startWriting({}, { profile });
  const { key } = await byHand({ form: "ORDERS", values: { CUSTNAME: "10023" } });
  await byHand({ ...lineOf(key), values: { PARTNAME: "P-100", TQUANT: 500, PRICE: 15 } });
  simulator.quirks.withheldColumns = ["QPRICE", "TOTPRICE"];
  const { status, estimate, warnings } = await auto.write("create_record", lineOf(key));
  expect([status, estimate.total, estimate.previous_total]).toEqual(["pending_approval", undefined, undefined]);
  expect(warnings.join()).toContain("withholds");
});
