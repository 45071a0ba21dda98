import { describe, expect, test } from "vitest";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";

async function narrowed(role: object, settings: object = {}) {
  const showroom = await startGuarded(profileOf({ roles: { clerk: role }, ...settings }));
  return { ...showroom, clerk: await showroom.agentIn("clerk") };
}

const P100 = { form: "LOGPART", key: { PARTNAME: "P-100" } };

describe("a hidden field", () => {
  test("is unknown wherever it is named, and Priority is not asked", async () => {
    const { clerk, requestsDuring } = await narrowed({ hidden_fields: ["LOGPART.COST", "ORDERITEMS.PURCHASEPRICE"] });
    const where = [{ field: "COST", op: "gt", value: "5" }];
    const calls = [
      ["get_record", { ...P100, fields: ["COST"] }],
      ["query_records", { form: "LOGPART", where }],
      ["query_records", { form: "LOGPART", any_of: where }],
      ["query_records", { form: "LOGPART", order_by: [{ field: "COST", direction: "asc" }] }],
      ["count_records", { form: "LOGPART", where }],
      ["aggregate_records", { form: "LOGPART", measures: [{ fn: "max", field: "COST" }] }],
      ["aggregate_records", { form: "LOGPART", group_by: [{ field: "COST" }], measures: [{ fn: "count" }] }],
      ["aggregate_records", { form: "ORDERS", measures: [{ fn: "sum", field: "ORDERITEMS_SUBFORM.PURCHASEPRICE" }] }],
    ];
    const sent = await requestsDuring(async () => {
      for (const [tool, args] of calls) expect((await clerk.fail(tool, args)).kind).toBe("unknown_field");
    });
    expect(sent).toEqual([]);
  });

  test("is missing from rows, child rows, default fields, descriptions and hints", async () => {
    const { clerk, order, agentIn } = await narrowed({ hidden_fields: ["ORDERS.TOTPRICE", "TQUANT"] });
    const answersOf = async (agent) =>
      [
        await agent.call("query_records", { form: "ORDERS", limit: 1, subforms: ["ORDERITEMS"] }),
        await agent.call("get_record", { ...order, subforms: ["ORDERITEMS"] }),
        await agent.call("describe_form", { form: "ORDERS" }),
        await agent.fail("get_record", { ...order, fields: ["TOTPRISE"] }),
      ].map((answer) => /\b(TOTPRICE|TQUANT)\b/.test(JSON.stringify(answer)));
    expect(await answersOf(await agentIn("reader"))).toEqual([true, true, true, true]);
    expect(await answersOf(clerk)).toEqual([false, false, false, false]);
  });

  test("does not lead find_forms to its form by its label", async () => {
    const { clerk, agentIn } = await narrowed({ hidden_fields: ["MAX_OBLIGO"] });
    const reader = await agentIn("reader");
    const { fields } = await reader.call("describe_form", { form: "CUSTOMERS", query: "MAX_OBLIGO" });
    const query = fields.find(({ name }) => name === "MAX_OBLIGO").label;
    const found = async (agent) => (await agent.call("find_forms", { query })).forms.map(({ form }) => form);
    expect(await found(reader)).toContain("CUSTOMERS");
    expect(await found(clerk)).not.toContain("CUSTOMERS");
  });

  test("that is part of a key hides its form", async () => {
    const { clerk } = await narrowed({ hidden_fields: ["SUPNAME"] });
    expect((await clerk.fail("query_records", { form: "SUPPLIERS" })).kind).toBe("unknown_form");
  });

  test("that holds the currency is not named by a total, which still warns", async () => {
    const { clerk } = await narrowed({ hidden_fields: ["ORDERS.CODE"] });
    const { warnings } = await clerk.call("aggregate_records", {
      form: "ORDERS",
      measures: [{ fn: "sum", field: "QPRICE" }],
    });
    expect(warnings).toEqual([expect.stringContaining("may mix currencies")]);
    expect(warnings[0]).not.toMatch(/ILS|USD/);
  });
});

describe("a hidden form", () => {
  test("is not found, hinted at or read, nor are its subforms", async () => {
    const { clerk } = await narrowed({ hidden_forms: ["SUPPLIERS"] });
    expect(JSON.stringify(await clerk.call("find_forms", { query: "ספקים" }))).not.toContain('"SUPPLIERS"');
    expect((await clerk.fail("query_records", { form: "SUPPLIER" })).hint).not.toContain("SUPPLIERS");
    const parents = [{ form: "SUPPLIERS", key: { SUPNAME: "1" } }];
    for (const formPath of [{ form: "SUPPLIERS" }, { parents, form: "SUPPERSONNEL" }])
      expect((await clerk.fail("count_records", formPath)).kind).toBe("unknown_form");
  });

  test("is hidden under every parent, and under the other names of its data", async () => {
    const { clerk, order, line } = await narrowed({ hidden_forms: ["PARTBALANCE", "PRICELIST"] });
    const { parents: _, ...lineStep } = line;
    const calls = [
      ["get_record", { ...P100, subforms: ["PARTBALANCE"] }],
      ["query_records", { parents: [order, lineStep], form: "PARTBALANCE_SUBFORM" }],
      ["aggregate_records", { form: "LOGPART", measures: [{ fn: "sum", field: "PARTBALANCE_SUBFORM.BALANCE" }] }],
      ["query_records", { parents: [P100], form: "PARTINCUSTPLISTS" }],
    ];
    for (const [tool, args] of calls) expect((await clerk.fail(tool, args)).kind).toBe("unknown_form");
    expect(JSON.stringify(await clerk.call("describe_form", { form: "LOGPART" }))).not.toMatch(
      /PARTBALANCE|BASEPLPRICE/,
    );
  });
});

test("a role sees its own forms among those that the profile exposes, and people see only the exposed ones", async () => {
  const { clerk, services, order } = await narrowed(
    { forms: ["ORDERS", "SUPPLIERS"] },
    { forms: ["ORDERS", "CUSTOMERS"] },
  );
  expect((await services.catalog.get()).names.toSorted()).toEqual(["CUSTOMERS", "ORDERS"]);
  expect((await clerk.call("find_forms", { query: "" })).forms.map(({ form }) => form)).toEqual(["ORDERS"]);
  const { record } = await clerk.call("get_record", { ...order, subforms: ["ORDERITEMS"] });
  expect(record.ORDERITEMS_SUBFORM[0].PARTNAME).toBe("P-100");
});

test("a profile's default columns are an agent's default fields", async () => {
  const { clerk } = await narrowed({}, { columns: { ORDERS: ["DETAILS", "NOT_ON_THIS_TENANT"] } });
  const { rows } = await clerk.call("query_records", { form: "ORDERS", limit: 1 });
  expect(Object.keys(rows[0])).toEqual(["ORDNAME", "DETAILS"]);
});

test("Priority's own words go to the log, but not to a role from which anything is hidden", async () => {
  const { clerk, services } = await narrowed({ hidden_fields: ["COST"] });
  const error = await clerk.fail("query_records", { form: "ACCOUNTS" });
  expect(error).toMatchObject({ kind: "form_closed", message: expect.stringContaining("may not see") });
  expect(JSON.stringify(services.activity.detail(1))).toContain("Priority answered: ");
});
