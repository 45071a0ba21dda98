import { expect, test } from "vitest";
import { CUSTOMER, NEW_ORDER, startWriting } from "@/testing/writing";

const GOOD_LINE = NEW_ORDER.subforms.ORDERITEMS[0];
const withLines = (...lines) => ({ ...NEW_ORDER, subforms: { ORDERITEMS: lines } });
const BAD_ORDER = withLines(
  GOOD_LINE,
  { PARTNAME: "AB1", TQUANT: 1, PRICE: 9000, ICODE: "ILS" },
  { PARTNAME: "NOSUCH" },
);

test("a dry run sends nothing, and shows the very request and cost of the real call", async () => {
  const { auto, received, simulator } = await startWriting();
  const order = withLines(...Array(5).fill(GOOD_LINE));
  const trial = await auto.write("create_record", { ...order, dry_run: true });
  expect(trial).toMatchObject({ status: "dry_run", transactions: 6, tagged: true });
  expect(received()).toEqual([]);

  const real = await auto.write("create_record", order);
  expect(real).toMatchObject({ status: "written", request: trial.request, record: { QPRICE: 150 } });
  expect(real.record.ORDERITEMS_SUBFORM).toHaveLength(5);
  expect(real.differences).toBeUndefined();
  expect(received().map(({ body }) => JSON.parse(body))).toEqual([trial.request.body]);
  expect(simulator.transactions).toBe(6);
});

test("two orders that are meant to be alike get different tags", async () => {
  const { auto } = await startWriting();
  const first = await auto.write("create_record", NEW_ORDER);
  const second = await auto.write("create_record", NEW_ORDER);
  expect(first.record.DETAILS).toMatch(/^#\w{6}$/);
  expect(second.record.DETAILS).not.toBe(first.record.DETAILS);
  expect(second.key).not.toEqual(first.key);
});

test("the tag follows the caller's text, and is left out where it would cut it", async () => {
  const { auto } = await startWriting();
  const create = (DETAILS) => auto.write("create_record", { ...NEW_ORDER, values: { CUSTNAME: "10023", DETAILS } });
  expect((await create("דחוף")).record.DETAILS).toMatch(/^דחוף #\w{6}$/);
  const full = await create("x".repeat(17));
  expect(full).toMatchObject({ status: "written", tagged: false, record: { DETAILS: "x".repeat(17) } });
  expect(full.warnings.join()).toContain("not tagged");
});

test("a customer is tagged in its remark, never in its number or name", async () => {
  const { auto } = await startWriting();
  const { request } = await auto.write("create_record", {
    form: "CUSTOMERS",
    values: '{"CUSTDES":"Test"}',
    dry_run: false,
  });
  expect(request.body).toEqual({ CUSTDES: "Test", CUSTREMARK: expect.stringMatching(/^#/) });
});

/** Where the parts cannot be read, only Priority can tell that a line's part does not exist. */
async function startWithPartsClosed(quirks = {}) {
  const showroom = await startWriting(quirks, { profile: undefined });
  showroom.simulator.company.closedForms.add("LOGPART");
  return showroom;
}

test.for([{}, { DETAILS: "x".repeat(24) }])(
  "an order with a bad line is partly written, and only once: %o",
  async (own) => {
    const { auto, received } = await startWithPartsClosed();
    const values = { CUSTNAME: "10023", ...own };
    const partial = await auto.write("create_record", { ...BAD_ORDER, values });
    expect(partial).toMatchObject({ status: "partly_written", key: { ORDNAME: expect.stringMatching(/^SO/) } });
    expect(partial.record.ORDERITEMS_SUBFORM.map((line) => line.PARTNAME)).toEqual(["P-100", "AB1"]);
    expect(partial.error.message).toMatch(/2 of the 3 .*NOSUCH/);

    expect((await auto.write("create_record", { ...BAD_ORDER, values })).write_id).toBe(partial.write_id);
    const fixed = withLines(...BAD_ORDER.subforms.ORDERITEMS.slice(0, 2), GOOD_LINE);
    const refusal = await auto.fail("create_record", { ...fixed, values });
    expect(refusal).toMatchObject({ kind: "conflict", message: expect.stringContaining(partial.key.ORDNAME) });
    expect(received()).toHaveLength(1);

    const parents = [{ form: "ORDERS", key: partial.key }];
    const line = await auto.write("create_record", { parents, form: "ORDERITEMS", values: GOOD_LINE, dry_run: false });
    expect(line).toMatchObject({ status: "written", key: { KLINE: 3 } });
  },
);

test("a document that Priority refuses whole is refused, in Priority's words", async () => {
  const { auto, simulator } = await startWithPartsClosed({ deepInsertPartlySaved: false });
  const result = await auto.write("create_record", BAD_ORDER);
  expect(result).toMatchObject({ status: "refused", error: { kind: "erp_refused" } });
  expect(result.error.message).toContain("NOSUCH");
  expect(simulator.transactions).toBe(0);
});

test("a row that already had the key is not taken for the new one", async () => {
  const { auto } = await startWriting();
  const values = { ...CUSTOMER.key, CUSTDES: "Twin", CUSTREMARK: "x".repeat(48) };
  const subforms = { CUSTPERSONNEL: [{ NAME: "Dana" }] };
  const result = await auto.write("create_record", { form: "CUSTOMERS", values, subforms, dry_run: false });
  expect(result.status).toBe("refused");
});

test.for([{}, { DETAILS: "x".repeat(24) }])(
  "an order whose answer is lost is found, and sent once: %o",
  async (own) => {
    const { auto, received, simulator } = await startWriting();
    const order = { ...NEW_ORDER, values: { CUSTNAME: "10023", ...own } };
    const twin = await auto.write("create_record", order);
    simulator.quirks.writeAnswerLost = true;
    const found = await auto.write("create_record", order);
    expect(found.status).toBe("written");
    expect(found.key).not.toEqual(twin.key);
    expect(received()).toHaveLength(2);
  },
);

test("the same call twice at once makes one order", async () => {
  const { auto, received } = await startWriting();
  const [first, second] = await Promise.all([1, 2].map(() => auto.write("create_record", NEW_ORDER)));
  expect(second).toMatchObject({ status: "written", write_id: first.write_id });
  expect(received()).toHaveLength(1);
});

test("a day stays the same day in a company west of Greenwich", async () => {
  const { auto } = await startWriting({ dateOffset: "pacific" });
  const values = { CUSTNAME: "10023", DUEDATE: "2026-05-01T00:00:00+03:00" };
  const { record, differences } = await auto.write("create_record", { ...NEW_ORDER, values });
  expect(record.DUEDATE).toMatch(/^2026-05-01T/);
  expect(differences).toBeUndefined();
});

test("an attachment is sent whole, and only described in the result and the journal", async () => {
  const { auto, received, services } = await startWriting();
  const EXTFILENAME = `data:application/pdf;base64,${Buffer.alloc(3000, "a").toString("base64")}`;
  const formPath = { parents: [CUSTOMER], form: "CUSTEXTFILE", dry_run: false };
  const result = await auto.write("create_record", {
    ...formPath,
    values: { EXTFILEDES: "Offer", EXTFILENAME, SUFFIX: ".pdf" },
  });
  expect(result).toMatchObject({ status: "written", record: { FILESIZE: 3000 } });
  expect(result.differences).toBeUndefined();
  expect(JSON.parse(received()[0].body).EXTFILENAME).toBe(EXTFILENAME);
  expect(JSON.stringify([result, services.writes.page({})])).not.toContain("base64");

  const path = await auto.fail("create_record", { ...formPath, values: { EXTFILENAME: "../../system/mail/a.pdf" } });
  expect(path.kind).toBe("invalid_input");
  expect(received()).toHaveLength(1);
});

test("a row under a parent that does not exist is not_found, in a dry run too, and waits for no approval", async () => {
  const { sales, received, services } = await startWriting();
  const parents = [{ form: "CUSTOMERS", key: { CUSTNAME: "NOPE" } }];
  for (const row of [
    { form: "CUSTPERSONNEL", values: { NAME: "Dana" } },
    { form: "CUSTOMERSTEXT", values: { TEXT: "Call back" } },
  ]) {
    for (const dry_run of [true, false])
      expect((await sales.fail("create_record", { parents, ...row, dry_run })).kind).toBe("not_found");
  }
  expect(services.writes.pending()).toEqual([]);
  expect(received()).toEqual([]);
});

test("a huge text or 500 lines are saved whole, and their result is cut to fit a model and says so", async () => {
  const { auto, received } = await startWriting({}, { profile: undefined });
  const TEXT = "מילה ".repeat(40_000);
  const remark = { parents: [CUSTOMER], form: "CUSTOMERSTEXT", values: { TEXT } };
  const order = withLines(...Array(500).fill(GOOD_LINE));
  const withRemark = { ...order, subforms: { ...order.subforms, ORDERSTEXT: [{ TEXT }] } };
  for (const input of [remark, withRemark]) {
    for (const dry_run of [true, false]) {
      const result = await auto.write("create_record", { ...input, dry_run });
      expect(result.status).toBe(dry_run ? "dry_run" : "written");
      expect(JSON.stringify(result).length).toBeLessThan(35_000);
      expect(result.warnings.join()).toContain("cut to fit");
    }
  }
  const [text, document] = received().map(({ body }) => JSON.parse(body));
  expect(text.TEXT).toContain(TEXT.trim());
  expect(document.ORDERITEMS_SUBFORM).toHaveLength(500);
});
