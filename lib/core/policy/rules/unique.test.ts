import { expect, test } from "vitest";
import { sameNameKey } from "@/lib/core/text/same-name";
import { MINE, OWN, orderOf, startReps } from "@/testing/sales-reps";

const rules = [
  { kind: "unique", name: "One card", form: "CUSTOMERS", fields: ["CUSTDES"] },
  { kind: "unique", name: "One invoice", form: "PINVOICES", fields: ["SUPNAME", "BOOKNUM"] },
  { kind: "unique", name: "One line", form: "ORDERITEMS", fields: ["PARTNAME"] },
];
const named = (CUSTDES: string) => ({ form: "CUSTOMERS", values: { CUSTDES } });
const renamed = (CUSTNAME: string, CUSTDES: string) => ({ ...named(CUSTDES), key: { CUSTNAME } });
const outcome = ({ status, error }) => status ?? error.kind;

test.each([
  ['י.ש. כהן בע"מ', "יש כהן", "\u200fי.ש  כהן בע״מ ", "י. ש. כהן (בעמ)", "חברת י.ש. כהן בע''מ", "יש-כֹּהֵן בע.מ."],
  ["Smith & Sons Co., Ltd.", "smith and sons", "The Smith&Sons L.L.C.", "SMITH + SONS INC"],
  ["בניין ותקווה", "בנין ותקוה"],
  ["INV-0042/7", "inv 42-7", "Inv42.07"],
])("%s is one name however it is typed", (...spellings) => {
  expect(new Set(spellings.map(sameNameKey)).size).toBe(1);
});

test("other letters, digits or breaks in a number make another name", () => {
  const names = ["כהן", "כהן ובניו", "שיר", "שר", "1/23", "12/3", "123", "100", "10", "Co", "Ltd", "$", "€"];
  expect(new Set(names.map(sameNameKey)).size).toBe(names.length);
});

test("a second customer, invoice or line is refused, and a row may keep or respell its own name", async () => {
  const { rami, order, writesDuring } = await startReps({ writes: "auto" }, { rules });
  const invoice = (SUPNAME: string, BOOKNUM?: string) => ({
    form: "PINVOICES",
    values: { SUPNAME, BOOKNUM },
    dry_run: true,
  });
  const [line] = orderOf(MINE).subforms.ORDERITEMS;
  const sent = await writesDuring(async () => {
    expect((await rami.write("create_record", named("גליל  כלי-עבודה"))).error.message).toContain(MINE);
    for (const [tool, args] of [
      ["update_record", renamed("10008", "גליל כלי עבודה בעמ")],
      ["create_record", invoice("200142", " 0310014")],
      ["create_record", { ...orderOf(MINE), subforms: { ORDERITEMS: [line, line] } }],
      ["create_record", { parents: [order], form: "ORDERITEMS", values: line }],
    ])
      expect(outcome(await rami.write(tool, args)), JSON.stringify(args)).toBe("rule_refused");
  });
  expect(sent).toEqual([]);
  expect(outcome(await rami.write("update_record", renamed(MINE, "גליל כלי עבודה")))).toBe("written");
  for (const other of [invoice("200142", "310014-2"), invoice("200141", "310014"), invoice("200142")])
    expect(outcome(await rami.write("create_record", other))).toBe("dry_run");
});

test("of several writes of one name at once only one is saved", async () => {
  const { rami, dana, company } = await startReps({ writes: "auto" }, { rules });
  const results = await Promise.all([
    rami.write("create_record", named("זברה שיווק")),
    dana.write("create_record", named('זברה שיווק בע"מ')),
    dana.write("update_record", renamed("10008", "זברה-שיווק")),
  ]);
  expect(results.map(outcome).sort()).toEqual(["rule_refused", "rule_refused", "written"]);
  expect(company.rows("CUSTOMERS").filter(({ values }) => /זברה/.test(values.CUSTDES))).toHaveLength(1);
});

test("only one request for a name waits, and it is checked again when it is approved", async () => {
  const { rami, dana, services, approve, find } = await startReps(
    { writes: "approve", rows: { CUSTOMERS: OWN } },
    { rules },
  );
  const both = await Promise.all([rami, dana].map((agent) => agent.write("create_record", named("זברה שיווק"))));
  expect(both.map(outcome).sort()).toEqual(["pending_approval", "rule_refused"]);
  services.writes.decline(services.writes.pending()[0].id);
  const { write_id } = await dana.write("create_record", named("זברה שיווק בעמ"));
  find("CUSTOMERS", { CUSTNAME: MINE }).values.CUSTDES = "זברה שיווק";
  expect((await approve(write_id)).problem.kind).toBe("rule_refused");
  // It is another rep's customer.
  const { error } = await dana.write("create_record", named("זברה שיווק"));
  expect(error.kind).toBe("rule_refused");
  expect(JSON.stringify(error)).not.toContain(MINE);
});
