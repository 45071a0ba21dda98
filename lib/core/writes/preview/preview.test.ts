import { describe, expect, test } from "vitest";
import { DEFAULT_PROFILE, readProfile } from "@/lib/core/policy/profile";
import { recordingSchema } from "@/lib/features/replay/recording-schema";
import { masked, masksFor } from "@/lib/features/video/masks";
import { profileOf } from "@/testing/profile";
import { startShowroom } from "@/testing/showroom";
import { entity, smallCompany } from "@/testing/small-company";
import { startWriting } from "@/testing/writing";

const DEMO = readProfile("demos/profiles/demo.yaml");

const order = (lines: object[], header: object = {}, dry_run = false) => ({
  form: "ORDERS",
  values: { CUSTNAME: "10023", ...header },
  subforms: { ORDERITEMS: lines },
  dry_run,
});
const TAPES = [
  { PARTNAME: "P-100", TQUANT: 10 },
  { PARTNAME: "P-200", TQUANT: 3 },
];

async function start(profile = DEFAULT_PROFILE, quirks = {}) {
  const showroom = await startWriting(quirks, { profile });
  const { company } = showroom.simulator;
  const find = (form: string, test) => company.rows(form).find(({ values }) => test(values));
  return {
    ...showroom,
    company,
    find,
    async newOrder() {
      const { key } = await showroom.auto.write("create_record", order(TAPES));
      const header = { form: "ORDERS", key };
      return { header, line: (KLINE = 1) => ({ parents: [header], form: "ORDERITEMS", key: { KLINE } }) };
    },
    propose: (write) =>
      showroom.sales.write(write.key ? "update_record" : "create_record", { ...write, dry_run: false }),
  };
}

describe("an estimate", () => {
  test("is the total that Priority then saves: at special, list and foreign prices, with discounts", async () => {
    const { auto, company, find } = await start();
    const agreed = (row) => company.children([{ property: "CUSTOMERS", row }], "CUSTPARTPRICE_SUBFORM")[0]?.values;
    const favoured = company.rows("CUSTOMERS").find(agreed);
    const special = agreed(favoured);
    const abroad = find("CUSTOMERS", ({ CODE }) => CODE && CODE !== "ILS").values;
    const vendor = company.rows("SUPPLIERS")[0].values;
    const mixed = [...TAPES, { PARTNAME: "P-505", TQUANT: 5000 }, { PARTNAME: "P-100", PRICE: 14.33, PERCENT: 2.5 }];
    for (const write of [
      order(mixed, { PERCENT: 3 }),
      order(mixed, { CUSTNAME: "10001" }),
      order(mixed, { CUSTNAME: abroad.CUSTNAME }),
      order(mixed, { CODE: abroad.CODE }),
      order([{ PARTNAME: special.PARTNAME }], {
        CUSTNAME: favoured.values.CUSTNAME,
        CURDATE: special.FROMDATE.slice(0, 10),
      }),
      { form: "CPROF", values: { CUSTNAME: "10023" }, subforms: { CPROFITEMS: mixed } },
      { form: "PORDERS", values: { SUPNAME: vendor.SUPNAME }, subforms: { PORDERITEMS: mixed } },
    ]) {
      const trial = await auto.write("create_record", { ...write, dry_run: true });
      const { record, estimate } = await auto.write("create_record", { ...write, dry_run: false });
      const lines = record[`${Object.keys(write.subforms)[0]}_SUBFORM`].map(({ PRICE }) => ({ price: PRICE }));
      expect(trial.estimate, JSON.stringify(write.values)).toMatchObject({
        total: record.TOTPRICE,
        currency: record.CODE,
        lines,
      });
      expect(estimate.total).toBe(record.TOTPRICE);
    }
  });

  test("follows a change to a line or a header, and is absent where there is no money", async () => {
    const { auto, newOrder, find } = await start();
    const { header, line } = await newOrder();
    const stored = () => find("ORDERS", ({ ORDNAME }) => ORDNAME === header.key.ORDNAME).values.TOTPRICE;
    for (const write of [
      { ...line(), values: { TQUANT: 900 } },
      { ...header, values: { PERCENT: 7.5 } },
      { ...line(2), values: { PARTNAME: "P-505" } },
      { parents: [header], form: "ORDERITEMS_SUBFORM", values: { PARTNAME: "P-200", TQUANT: 4, PERCENT: 5 } },
      { ...header, values: { REFERENCE: "PO 7" } },
    ]) {
      const previous_total = stored();
      const { estimate } = await auto.write(write.key ? "update_record" : "create_record", {
        ...write,
        dry_run: false,
      });
      expect(estimate, JSON.stringify(write.values)).toMatchObject({
        total: stored(),
        currency: "ILS",
        previous_total,
      });
    }
    const phone = { form: "CUSTOMERS", key: { CUSTNAME: "10023" }, values: { PHONE: "1" }, dry_run: true };
    expect(await auto.write("update_record", phone)).not.toHaveProperty("estimate");
  });

  test("is the same on a tenant that refuses batches", async () => {
    const trial = async (quirks: object) =>
      (await (await start(DEMO, quirks)).auto.write("create_record", order(TAPES, {}, true))).estimate;
    const batched = await trial({});
    expect(batched.total).toBeGreaterThan(0);
    expect(await trial({ batchRefused: true })).toEqual(batched);
  });

  test("has no total, and says why, when a price or the VAT cannot be found", async () => {
    const { auto, company, byHand } = await start();
    async function gap(write: object, why: RegExp) {
      const { estimate, warnings } = await auto.write("create_record", { ...write, dry_run: true });
      expect(estimate).not.toHaveProperty("total");
      expect(warnings.join()).toMatch(why);
      return estimate;
    }
    await byHand({ form: "LOGPART", values: { PARTNAME: "NEW", PARTDES: "Not priced yet" } });
    await gap(order([...TAPES, { PARTNAME: "NEW" }]), /no price was found.*\(NEW\)/);
    await gap(order([{ PARTNAME: "P-100", VATPRICE: 5 }]), /another field/);
    company.closedForms.add("TAXES");
    expect((await gap(order([{ PARTNAME: "P-100", TQUANT: 2 }]), /VAT/)).before_vat).toBe(30);
    company.closedForms.add("PRICELIST");
    await gap(order(TAPES), /no price was found/);
  });

  test("tells an agent nothing that its role hides, while the approver sees it all", async () => {
    const roles = {
      sales: { hidden_fields: ["LOGPART.BASEPLPRICE", "MAX_CREDIT"], hidden_forms: ["PARTBALANCE", "LOGCOUNTERS"] },
      automation: { hidden_fields: ["TOTPRICE"] },
    };
    const { propose, auto, services } = await start(profileOf({ roles }));
    const listed = await propose(order(TAPES));
    expect(listed).not.toHaveProperty("estimate");
    expect(services.writes.get(listed.write_id).preview.estimate).toMatchObject({
      total: expect.any(Number),
      credit: { limit: expect.any(Number) },
      lines: [{ price: 15, stock: expect.any(Number) }, {}],
    });
    const priced = order([{ PARTNAME: "P-100", TQUANT: 2, PRICE: 20 }]);
    expect((await propose(priced)).estimate).toEqual({
      total: 47.2,
      currency: "ILS",
      before_vat: 40,
      lines: [{ part: "P-100", quantity: 2, price: 20, total: 40 }],
    });
    expect(await auto.write("create_record", priced)).not.toHaveProperty("estimate");
  });

  test("leaves no more credit after a change than the limit less the order", async () => {
    const { auto } = await startWriting();
    const { key } = await auto.write("create_record", order([{ PARTNAME: "P-100", TQUANT: 90_000 }]));
    const line = { parents: [{ form: "ORDERS", key }], form: "ORDERITEMS", key: { KLINE: 1 } };
    const { estimate } = await auto.write("update_record", { ...line, values: { TQUANT: 80_000 }, dry_run: true });
    expect(estimate.credit.after).toBeLessThanOrEqual(estimate.credit.limit - estimate.total);
    expect(estimate.credit.after).toBeCloseTo(estimate.credit.left - estimate.total, 2);
  });

  test("takes credit from OBLIGO and stock from LOGCOUNTERS, where a tenant has them", async () => {
    const [text, decimal] = ["text", "decimal"] as const;
    const company = smallCompany(
      [
        entity(
          "ORDERS",
          ["ORDNAME"],
          {
            ORDNAME: text,
            CUSTNAME: text,
            CODE: text,
            QPRICE: decimal,
            DISPRICE: decimal,
            VAT: decimal,
            TOTPRICE: decimal,
          },
          ["ORDERITEMS"],
        ),
        entity("ORDERITEMS", ["KLINE"], { KLINE: "integer", PARTNAME: text, TQUANT: decimal, PRICE: decimal }),
        entity("LOGPART", ["PARTNAME"], { PARTNAME: text, BASEPLPRICE: decimal, BASEPLCODE: text }, ["LOGCOUNTERS"]),
        entity("LOGCOUNTERS", ["DUMMY"], { DUMMY: "integer", BALANCE: decimal }),
        entity("OBLIGO", ["CUST"], {
          CUST: "integer",
          CUSTNAME: text,
          MAX_CREDIT: decimal,
          CREDIT_REST: decimal,
          CODE: text,
        }),
      ],
      {
        ORDERS: [
          { values: { ORDNAME: "A", CUSTNAME: "7", CODE: "ILS", QPRICE: 100, DISPRICE: 100, VAT: 18, TOTPRICE: 118 } },
        ],
        LOGPART: [
          {
            values: { PARTNAME: "P", BASEPLPRICE: 10, BASEPLCODE: "ILS" },
            subforms: { LOGCOUNTERS_SUBFORM: [{ values: { DUMMY: 0, BALANCE: 12 } }] },
          },
        ],
        OBLIGO: [{ values: { CUST: 1, CUSTNAME: "7", MAX_CREDIT: 1000, CREDIT_REST: 500, CODE: "ILS" } }],
      },
    );
    const { connect } = await startShowroom({ company }, { env: { SHOWROOM_TOKEN_SALES: "sales" } });
    const line = {
      parents: [{ form: "ORDERS", key: { ORDNAME: "A" } }],
      form: "ORDERITEMS",
      values: { PARTNAME: "P", TQUANT: 50 },
    };
    expect((await (await connect("sales")).call("create_record", { ...line, dry_run: true })).estimate).toMatchObject({
      total: 708,
      lines: [{ price: 10, stock: 12 }],
      credit: { limit: 1000, left: 500, after: -208 },
    });
  });
});

describe("an approval", () => {
  test("is refused once the row's identity or money has changed, and the journal keeps what was shown", async () => {
    const { propose, approve, byHand, newOrder, received } = await start();
    for (const [target, values] of [
      [1, { PARTNAME: "P-505" }],
      [1, { PRICE: 900 }],
      [1, { PERCENT: 50 }],
      [2, { TQUANT: 5000 }],
      ["header", { CUSTNAME: "10030" }],
      ["header", { PERCENT: 40 }],
    ]) {
      const { header, line } = await newOrder();
      const { write_id } = await propose({ ...line(), values: { TQUANT: 900 } });
      expect((await byHand({ ...(target === "header" ? header : line(target)), values })).status).toBe("written");
      const sent = received().length;
      expect(await approve(write_id), JSON.stringify(values)).toMatchObject({
        status: "refused",
        problem: { kind: "conflict", reason: { he: expect.any(String) } },
        name: expect.stringContaining("סרט מדידה"),
        preview: { subject: [{ code: "10023", name: expect.stringContaining("גליל") }, { code: "P-100" }] },
      });
      expect(received()).toHaveLength(sent);
    }
  });

  test("of a new order is refused once a price that it would take has changed", async () => {
    const { propose, approve, company, received } = await start();
    const { write_id } = await propose(order(TAPES));
    for (const row of company.rows("PRICELIST"))
      for (const { values } of company.children([{ property: "PRICELIST", row }], "PARTPRICE2_SUBFORM"))
        values.PRICE *= 2;
    expect((await approve(write_id)).problem).toMatchObject({
      kind: "conflict",
      message: expect.stringMatching(/prices have changed/),
    });
    expect(received()).toEqual([]);
  });

  test("stands through a remark, and through other proposals on the order that were approved first", async () => {
    const { propose, approve, byHand, newOrder } = await start();
    const { header, line } = await newOrder();
    const pending = [
      await propose({ ...line(1), values: { TQUANT: 33 } }),
      await propose({ ...line(2), values: { TQUANT: 7 } }),
      await propose({ ...header, values: { REFERENCE: "PO 7" } }),
    ];
    await byHand({ ...line(1), values: { REMARK2: "urgent" } });
    for (const { write_id } of pending) expect((await approve(write_id)).status).toBe("written");
  });

  test("has a link, and its names and money stay in a replay, where a film can mask them", async () => {
    const { propose, sales, services } = await start();
    const { write_id, link } = await propose(order(TAPES));
    expect(link).toBe(`http://127.0.0.1/inbox?write=${write_id}`);
    await propose(order([TAPES[0]], { REFERENCE: "other" }));
    expect(services.writes.page({ write: write_id }).writes).toMatchObject([{ id: write_id }]);
    const { agent, preview } = services.writes.decline(write_id);
    expect(await sales.write("get_write", { write_id })).not.toHaveProperty("link");
    expect(preview.names).toMatchObject([
      { code: "10023", name: expect.stringContaining("גליל") },
      { code: "P-100", name: expect.stringContaining("סרט מדידה") },
      { code: "P-200" },
    ]);

    const recording = recordingSchema.parse(JSON.parse(JSON.stringify(await services.replays.get(String(agent.run)))));
    expect(recording.writes.find(({ id }) => id === write_id).preview).toEqual(preview);
    const masks = masksFor(["CDES", "TOTPRICE"], recording);
    expect(masked(`${preview.names[0].name} ${preview.estimate.total}`, masks)).toBe("••••• •••••");
  });
});

describe("a code that names nothing", () => {
  test.each([
    ["with no rule", DEFAULT_PROFILE],
    ["under a price floor", DEMO],
  ])("is refused with near ones %s, and nothing is sent", async (_, profile) => {
    const { auto, sales, byHand, received, find } = await start(profile);
    const tape = find("LOGPART", ({ PARTNAME }) => PARTNAME === "P-100").values.PARTDES;
    for (const [agent, dry_run] of [
      [auto, true],
      [auto, false],
      [sales, false],
    ]) {
      expect(await agent.fail("create_record", order([TAPES[0], { PARTNAME: "P-1000" }], {}, dry_run))).toMatchObject({
        kind: "invalid_input",
        message: expect.stringMatching(/^There is no such part: PARTNAME "P-1000"/),
        hint: expect.stringContaining(`P-100 (${tape})`),
      });
    }
    for (const PARTNAME of ["p-100", "P100", "P-100 ", tape])
      expect((await auto.fail("create_record", order([{ PARTNAME }]))).hint, PARTNAME).toMatch(/^Did you mean P-100 /);
    const several = await auto.fail(
      "create_record",
      order(TAPES, { CUSTNAME: "100233", PAYCODE: "zz", WARHSNAME: "None" }),
    );
    expect(several.message).toMatch(/no such customer.*"zz".*"None"/);
    expect(received()).toEqual([]);
    if (profile !== DEMO) return;
    const parents = [
      { form: "ORDERS", key: { ORDNAME: find("ORDERS", ({ BOOLCLOSED }) => !BOOLCLOSED).values.ORDNAME } },
    ];
    const { problem } = await byHand({ parents, form: "ORDERITEMS", values: { PARTNAME: "P-1000" } });
    expect(problem.reason.en).toMatch(/P-1000.* does not exist/);
  });

  test("gets no hint from a form that the role cannot see, and is left to Priority where the form is closed", async () => {
    const { auto, company } = await start(profileOf({ roles: { automation: { forms: ["ORDERS"] } } }));
    const wrong = order([{ PARTNAME: "P-1000" }], {}, true);
    expect(JSON.stringify(await auto.fail("create_record", wrong))).not.toMatch(/Did you mean|LOGPART/);
    company.closedForms.add("LOGPART");
    expect((await auto.write("create_record", wrong)).status).toBe("dry_run");
  });

  test("is looked for in a few calls, with the prices and the rules, however long the document", async () => {
    const { auto, company, requestsDuring } = await start(DEMO);
    const lines = company.rows("LOGPART").filter(({ values }) => values.BASEPLPRICE >= values.COST + 10);
    const calls = async (count: number) => {
      const items = lines.slice(0, count).map(({ values }) => ({ PARTNAME: values.PARTNAME }));
      expect(items).toHaveLength(count);
      return (await requestsDuring(() => auto.write("create_record", order(items, {}, true)))).length;
    };
    for (const count of [2, 60]) expect(await calls(count)).toBeLessThanOrEqual(8);
  });
});
