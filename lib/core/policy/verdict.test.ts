import { expect, test } from "vitest";
import { TOOLS } from "@/mcp/tools";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { DEFAULT_PROFILE } from "./profile";

const SHARED = `CURRENCIES TAXES ACCOUNTS ACCOUNTS_GENERAL ACCOUNTS_RECEIVABLE ACCOUNTS_PAYABLE USERS USERSB PRICELIST
  SUPPRICELIST PAY WAREHOUSES BRANCHES COMPDATA SYSCONST FNCCONST LOGCONST FORMLIMITED`.split(/\s+/);
const PART = { form: "LOGPART", key: { PARTNAME: "P-100" } };
const CUSTOMER = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };
const PHONE = { ...CUSTOMER, values: { PHONE: "03-5550100" } };
const PRICE = { PRICE: 1 };

test.each(["sales", "automation"])(
  "shared configuration is refused to %s before any request, by every road",
  async (role) => {
    const { agentIn, requestsDuring } = await startGuarded(DEFAULT_PROFILE);
    const agent = await agentIn(role);
    const writes = [
      ...SHARED.map((form) => ["create_record", { form, values: { NAME: "x" } }]),
      ["update_record", { form: "CURRENCIES", key: { CODE: "USD" }, values: { EXCH: 4 } }],
      [
        "create_record",
        { parents: [{ form: "PRICELIST", key: { PLNAME: "BASE" } }], form: "PARTPRICE2", values: PRICE },
      ],
      ["create_record", { parents: [PART], form: "PARTINCUSTPLISTS_SUBFORM", values: PRICE }],
      ["create_record", { parents: [CUSTOMER], form: "CUSTPARTPRICE", values: PRICE }],
      ["create_record", { form: "CUSTOMERS", values: { CUSTDES: "x" }, subforms: { CUSTPARTPRICE: [PRICE] } }],
      ["create_record", { form: "CUSTOMERS", values: { CUSTDES: "x", CUSTPARTPRICE_SUBFORM: [PRICE] } }],
      ["update_record", { ...PART, values: { BASEPLPRICE: 1 } }],
    ];
    const sent = await requestsDuring(async () => {
      for (const [tool, args] of writes) {
        expect(await agent.refused(tool, args), JSON.stringify(args)).toMatchObject({
          kind: "protected",
          hint: expect.stringContaining("request_change"),
        });
      }
    });
    expect(sent).toEqual([]);
  },
);

test.each(["FINAL", "final", " Final"])("%j is refused in an update and in a create", async (field) => {
  const { agentIn } = await startGuarded(DEFAULT_PROFILE);
  const agent = await agentIn("automation");
  const invoice = { form: "AINVOICES", values: { CUSTNAME: "10023", [field]: "Y" } };
  const key = { IVNUM: "T1", DEBIT: "D", IVTYPE: "A" };
  for (const error of [
    await agent.refused("create_record", invoice),
    await agent.refused("update_record", { ...invoice, key }),
  ])
    expect(error).toMatchObject({ kind: "protected", message: expect.stringContaining("inside Priority") });
});

test("a profile protects more forms and fields, in a deep insert too, and can free a default one", async () => {
  const profile = profileOf({
    protected: { forms: ["AGENTS"], fields: ["ORDERITEMS.COMMISSION"], except: ["BRANCHES"] },
  });
  const agent = await (await startGuarded(profile)).agentIn("automation");
  const subforms = { ORDERITEMS: [{ PARTNAME: "P-100", COMMISSION: 50 }] };
  expect((await agent.refused("create_record", { form: "ORDERS", values: { CUSTNAME: "10023" }, subforms })).kind).toBe(
    "protected",
  );
  expect((await agent.refused("create_record", { form: "AGENTS", values: { AGENTCODE: "9" } })).kind).toBe("protected");
  const branch = await agent.call("create_record", { form: "BRANCHES", values: { BRANCHNAME: "99" }, dry_run: false });
  expect(branch.status).toBe("written");
});

test("a role writes only its own forms, and only as far as its step", async () => {
  const roles = { trainee: { writes: "dry_run" }, mute: { tools: ["update_record"] } };
  const { agentIn } = await startGuarded(profileOf({ roles }));
  for (const role of ["reader", "assistant", "mute"])
    expect((await (await agentIn(role)).refused("update_record", PHONE)).kind).toBe("not_allowed");
  const rename = { ...PART, values: { PARTDES: "x" } };
  expect((await (await agentIn("sales")).refused("update_record", rename)).kind).toBe("not_allowed");
  const trainee = await agentIn("trainee");
  expect((await trainee.refused("update_record", PHONE, [false])).kind).toBe("not_allowed");
  expect((await trainee.call("update_record", { ...PHONE, dry_run: true })).status).toBe("dry_run");
});

test("a tenant takes dry runs, but no write without --allow-writes", async () => {
  const agent = await (await startGuarded(DEFAULT_PROFILE, { simulated: false })).agentIn("automation");
  expect((await agent.refused("update_record", PHONE, [false])).hint).toContain("--allow-writes");
  expect((await agent.call("update_record", { ...PHONE, dry_run: true })).status).toBe("dry_run");
});

test("on a shared sandbox only our own rows, and the forms that the profile adds, may be changed", async () => {
  const options = { simulated: false, sandbox: true, allowWrites: true };
  const { agentIn, order, line } = await startGuarded(profileOf({ sandbox_forms: ["CUSTOMERS"] }), options);
  const agent = await agentIn("automation");
  const newLine = { form: "ORDERITEMS", values: { PARTNAME: "P-100" } };
  expect((await agent.refused("update_record", { ...order, values: { REFERENCE: "x" } })).kind).toBe("not_allowed");
  expect((await agent.refused("update_record", { ...line, values: { TQUANT: 2 } })).kind).toBe("not_allowed");
  expect((await agent.refused("create_record", { ...newLine, parents: [order] })).kind).toBe("not_allowed");

  const { key } = await agent.call("create_record", { form: "ORDERS", values: { CUSTNAME: "10023" }, dry_run: false });
  const ours = { form: "ORDERS", key };
  const results = [
    await agent.call("update_record", { ...ours, values: { REFERENCE: "x" }, dry_run: false }),
    await agent.call("create_record", { ...newLine, parents: [ours], dry_run: false }),
    await agent.call("update_record", { ...PHONE, dry_run: false }),
  ];
  expect(results.map(({ status }) => status)).toEqual(["written", "written", "written"]);
});

test("a role is shown only its own tools, and the longest list stays small", async () => {
  const { agentIn } = await startGuarded(DEFAULT_PROFILE);
  const listTools = async (role: string) => (await (await agentIn(role)).client.listTools()).tools;
  expect((await listTools("reader")).map(({ name }) => name)).toEqual([
    ...["find_forms", "describe_form", "query_records", "search_records", "get_record"],
    ...["count_records", "aggregate_records", "run_report", "analyze"],
  ]);
  expect((await listTools("reader")).filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  expect((await listTools("automation")).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["update_record", "request_change"]),
  );
  expect(JSON.stringify(await listTools("reader")).length).toBeLessThan(20_000);
  expect(JSON.stringify(TOOLS.map(({ listing }) => ({ ...listing, outputSchema: undefined }))).length).toBeLessThan(
    20_000,
  );
});
