import { expect, test } from "vitest";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";
import { journalCsv } from "./journal-csv";

const change = (values, more = {}) => ({ ...CUSTOMER, values, dry_run: false, ...more });

test("bad values are refused before anything is sent", async () => {
  const { auto, received } = await startWriting();
  const cases = [
    [{ MAX_CREDIT: "1400" }, "invalid_input", "JSON number"],
    [{ MAX_CREDIT: 1.005 }, "invalid_input", "2 digits after"],
    [{ MAX_CREDIT: 1e15 }, "invalid_input", "14 digits before"],
    [{ EMPNUM: 1.5 }, "invalid_input", "whole number"],
    [{ PHONE: 35550100 }, "invalid_input", "JSON string"],
    [{ PHONE: "1".repeat(21) }, "invalid_input", "at most 20"],
    [{ NSFLAG: true }, "invalid_input", '"Y"'],
    [{ CREATEDDATE: "2026-02-30" }, "invalid_input", "real date"],
    [{ PAYDES: "Cash" }, "invalid_input", "read-only"],
    [{ CUST: 7 }, "invalid_input", "read-only"],
    [{ PHON: "1" }, "unknown_field", "Did you mean PHONE"],
    [{ CUSTPERSONNEL_SUBFORM: [] }, "invalid_input", "subform"],
    [{ CUSTNAME: "other" }, "unsupported", "key"],
    [{}, "invalid_input", "No value"],
    ["{not json", "invalid_input", "not JSON"],
  ];
  for (const [values, kind, words] of cases) {
    const error = await auto.fail("update_record", change(values));
    expect(error.kind).toBe(kind);
    expect(error.message + error.hint).toContain(words);
  }
  const line = await auto.fail("create_record", {
    ...NEW_ORDER,
    subforms: { ORDERITEMS: [{ PARTNAME: "P-100" }, { TQUANT: "2" }] },
  });
  expect(line.message).toMatch(/^Row 2 of ORDERITEMS/);
  expect(received()).toEqual([]);
});

test("FINAL is refused in any spelling, in a create and in a dry run", async () => {
  const { auto, received } = await startWriting();
  const key = { IVNUM: "T1", IVTYPE: "A", DEBIT: "D" };
  for (const [tool, input] of [
    ["update_record", { key, values: { FINAL: "Y" }, dry_run: false }],
    ["update_record", { key, values: { final: "Y" }, dry_run: true }],
    ["create_record", { values: { CUSTNAME: "10023", FINAL: "Y" }, dry_run: false }],
  ]) {
    const error = await auto.fail(tool, { form: "AINVOICES", ...input });
    expect(error).toMatchObject({ kind: "protected", message: expect.stringContaining("inside Priority") });
  }
  expect(received()).toEqual([]);
});

test("an update is read back, journaled and marked on its row with both values", async () => {
  const { auto, services } = await startWriting();
  const { record: old } = await auto.call("get_record", CUSTOMER);
  const result = await auto.write("update_record", change({ PHONE: "03-5550100" }, { expect: { PHONE: old.PHONE } }));
  expect(result).toMatchObject({ status: "written", transactions: 1, record: { PHONE: "03-5550100" } });

  const [entry] = services.writes.page({ row: { parents: [], ...CUSTOMER } }).writes;
  expect(entry).toMatchObject({ holder: "automation", before: { PHONE: old.PHONE }, request: result.request });
  expect(services.activity.detail(entry.agent.call).touches).toMatchObject([
    { mark: "written", rows: [{ key: CUSTOMER.key, before: { PHONE: old.PHONE }, values: { PHONE: "03-5550100" } }] },
  ]);
});

test("a value that is no longer as expected stops the write, and marks its row refused", async () => {
  const { auto, received, services } = await startWriting();
  const error = await auto.fail("update_record", change({ PHONE: "1" }, { expect: { PHONE: "gone" } }));
  expect(error.kind).toBe("conflict");
  expect(received()).toEqual([]);
  expect(services.activity.page().calls.at(-1)).toMatchObject({
    status: "refused",
    problem: { reason: { he: expect.stringMatching(/טלפון.*השתנה/) } },
    touches: [{ mark: "refused", rows: [{ key: CUSTOMER.key }] }],
  });
});

test("of two writes at once that expect the same value, one is made", async () => {
  const { auto, received } = await startWriting();
  const { PHONE } = (await auto.call("get_record", CUSTOMER)).record;
  const results = await Promise.all(
    ["1", "2"].map((to) =>
      auto.client.callTool({ name: "update_record", arguments: change({ PHONE: to }, { expect: { PHONE } }) }),
    ),
  );
  expect(results.filter(({ isError }) => isError)).toHaveLength(1);
  expect(received()).toHaveLength(1);
});

test("a 200 that changed nothing is not_applied, with both values", async () => {
  const { auto } = await startWriting({ updateIgnored: true });
  const result = await auto.write("update_record", change({ PHONE: "03-5550100" }));
  expect(result.status).toBe("not_applied");
  expect(result.differences).toEqual([{ field: "PHONE", requested: "03-5550100", stored: result.before.PHONE }]);
});

test("text is added to what is there, once even if the answer is lost, or replaces it", async () => {
  const { auto, simulator } = await startWriting();
  const text = { parents: [CUSTOMER], form: "CUSTOMERSTEXT", dry_run: false };
  const replaced = await auto.write("update_record", { ...text, key: {}, values: { TEXT: "ראשון" } });
  expect(replaced).toMatchObject({ status: "written", record: { TEXT: "ראשון" } });
  simulator.quirks.writeAnswerLost = true;
  const added = await auto.write("create_record", { ...text, values: { TEXT: "<p>second</p>" } });
  expect(added).toMatchObject({ status: "written", record: { TEXT: "second\n\nראשון" } });

  Object.assign(simulator.quirks, { writeAnswerLost: false, updateIgnored: true });
  const again = await auto.write("update_record", { ...text, key: {}, values: { TEXT: "second", APPEND: true } });
  expect(again.status).toBe("not_applied");
});

test("a key that is unsafe in a path changes its own row, or nothing", async () => {
  const { auto, received, simulator } = await startWriting({ wildcardEquals: true });
  const rename = (form, key, values) => ({ form, key, values, dry_run: false });
  await auto.write("update_record", rename("LOGPART", { PARTNAME: "A*1" }, { PARTDES: "Starred" }));
  expect((await auto.call("get_record", { form: "LOGPART", key: { PARTNAME: "AB1" } })).record.PARTDES).not.toBe(
    "Starred",
  );
  for (const CUSTNAME of ["T#098", "WEB/001"]) {
    expect((await auto.write("update_record", rename("CUSTOMERS", { CUSTNAME }, { PHONE: "1" }))).status).toBe(
      "written",
    );
  }
  simulator.quirks.slashSplitsKey = true;
  expect((await auto.fail("update_record", rename("CUSTOMERS", { CUSTNAME: "WEB/001" }, { PHONE: "2" }))).kind).toBe(
    "unsupported",
  );
  expect(received()).toHaveLength(3);
});

test("a person cannot write to a tenant without --allow-writes", async () => {
  const { byHand, received } = await startWriting({}, { simulated: false });
  expect(await byHand({ ...CUSTOMER, values: { PHONE: "1" } })).toMatchObject({ problem: { kind: "not_allowed" } });
  expect(received()).toEqual([]);
});

test("the export holds every page, and no text in it is a formula", async () => {
  const { byHand, services } = await startWriting({}, { simulated: false });
  for (let count = 0; count < 51; count++)
    await byHand({ form: "CUSTOMERS", key: { CUSTNAME: "=1+1" }, values: { PHONE: "שלום" } });
  const csv = Buffer.from(await new Response(journalCsv(services.writes.page, {})).arrayBuffer()).toString();
  const [header, ...lines] = csv.trimEnd().split("\r\n");
  expect(header).toMatch(/^\uFEFF"number"/);
  expect(lines).toHaveLength(51);
  expect(lines[0]).toMatch(/,"'=1\+1",.*שלום/);
});
