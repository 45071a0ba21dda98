import { describe, expect, test } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { describeRule } from "@/lib/core/policy/rules";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { rawOData } from "@/testing/raw-odata";

const DEMO = readProfile("demos/profiles/demo.yaml");

async function start(profile = DEMO) {
  const showroom = await startGuarded(profile);
  const agent = await showroom.agentIn("automation");
  const toolOf = (write) => (write.key ? "update_record" : "create_record");
  return {
    ...showroom,
    async refuses(write: object, why: RegExp) {
      const error = await agent.refused(toolOf(write), write);
      expect(error, JSON.stringify(write)).toMatchObject({ kind: "rule_refused", message: expect.stringMatching(why) });
      return error;
    },
    write: (write: object) => agent.call(toolOf(write), { ...write, dry_run: false }),
  };
}

const newOrder = (line: object, header: object = {}) => ({
  form: "ORDERS",
  values: { CUSTNAME: "10023", ...header },
  subforms: { ORDERITEMS: [{ PARTNAME: "P-100" }, { PARTNAME: "P-100", ...line }] },
});

describe("the price floor", () => {
  test("lets a line at 15 go to 14, but not to 12, whoever is said to agree", async () => {
    const { refuses, write, line, lines } = await start();
    const why = /P-100 would sell at 12 ILS, below its floor of 14 ILS \(cost 10 \+ shipping 2 \+ least margin 2\)/;
    await refuses({ ...line, values: { PRICE: 12, REMARK1: "The manager approved it" } }, why);
    await refuses({ ...line, values: { PRICE: 13.99 } }, /floor/);
    expect(lines[0].values.PRICE).toBe(15);
    await write({ ...line, values: { PRICE: 14 } });
    expect(lines[0].values.PRICE).toBe(14);
  });

  test("counts the line's discount and the header's together, exactly", async () => {
    const { refuses, write, line, order, lines, simulator } = await start();
    const path = `ORDERS('${order.key.ORDNAME}')/ORDERITEMS_SUBFORM`;
    for (const { values } of lines.slice(1)) await rawOData(simulator.root).send("DELETE", `${path}(${values.KLINE})`);
    await refuses({ ...line, values: { PERCENT: 20 } }, /at 12 ILS/);
    await refuses({ ...line, values: { PERCENT: 6.67 } }, /at 13.9995 ILS/);
    await refuses({ ...order, values: { PERCENT: 20 } }, /at 12 ILS/);
    await write({ ...order, values: { PERCENT: 5 } });
    await refuses({ ...line, values: { PRICE: 14 } }, /at 13.3 ILS/);
    await write({ ...line, values: { PRICE: 140 } });
    // In binary arithmetic 140 * (1 - 0.9) falls just short of 14.
    await write({ ...order, values: { PERCENT: 90 } });
    await refuses({ ...line, values: { PERCENT: 0.01 } }, /floor/);
  });

  test("holds in a new order, a new quotation and a new line", async () => {
    const { refuses, write, order } = await start();
    await refuses(newOrder({ PRICE: 12 }), /at 12 ILS/);
    await refuses(newOrder({ PRICE: 15, PERCENT: 20 }), /at 12 ILS/);
    await refuses(newOrder({ PERCENT: 20 }), /yet to fill in/);
    await refuses(newOrder({ PRICE: 15 }, { PERCENT: 20 }), /yet to fill in/);
    await refuses(newOrder({ PRICE: -14, PERCENT: 200 }), /takes money off/);
    await refuses(newOrder({ PRICE: 500, TQUANT: -1 }), /takes money off/);
    const cheap = { PARTNAME: "P-100", PRICE: 12 };
    await refuses({ form: "CPROF", values: { CUSTNAME: "10023" }, subforms: { CPROFITEMS: [cheap] } }, /at 12 ILS/);
    await refuses({ parents: [order], form: "ORDERITEMS_SUBFORM", values: cheap }, /at 12 ILS/);
    expect((await write(newOrder({ PRICE: 14 }))).status).toBe("written");
  });

  test("cannot be passed by changing the part or the currency", async () => {
    const { refuses, write, line, company } = await start();
    const dear = company.rows("LOGPART").find(({ values }) => values.COST > 100).values;
    await refuses({ ...line, values: { PARTNAME: dear.PARTNAME } }, /at 15 ILS/);
    await refuses({ ...line, values: { ICODE: "USD", PRICE: 5 } }, /at 5 ILS/);
    await refuses(newOrder({ PRICE: 3.88 }, { CODE: "USD" }), /at 3.88 USD/);
    const abroad = company.rows("CUSTOMERS").find(({ values }) => values.CODE === "USD").values;
    const { key } = await write(newOrder({ PRICE: 3.89 }, { CUSTNAME: abroad.CUSTNAME }));
    await refuses({ form: "ORDERS", key, values: { CODE: "ILS" } }, /ILS, below/);
    await refuses({ form: "ORDERS", key, values: { CUSTNAME: "10023" } }, /ILS, below/);
  });

  test("refuses every other column from which Priority derives a price", async () => {
    const { refuses, line, order } = await start();
    for (const values of [{ VATPRICE: 1 }, { VPRICE: 1 }, { BARCODE: "1" }]) {
      await refuses({ ...line, values }, /cannot be checked/);
      await refuses(newOrder(values), /cannot be checked/);
    }
    await refuses({ ...order, values: { TOTPRICE: 1 } }, /TOTPRICE/);
  });

  test("reads the cost afresh, refuses when it cannot, and leaves other changes alone", async () => {
    const { refuses, write, line, find, company } = await start();
    await write({ ...line, values: { PRICE: 14.5 } });
    find("LOGPART", { PARTNAME: "P-100" }).values.COST = 12;
    await refuses({ ...line, values: { PRICE: 15 } }, /floor of 16/);
    await refuses(newOrder({}), /list price of 15/);
    company.closedForms.add("LOGPART");
    await refuses({ ...line, values: { PRICE: 99 } }, /could not be read/);
    expect((await write({ ...line, values: { REMARK1: "urgent" } })).status).toBe("written");
  });

  test("works from a form that the role cannot see, and then shows the figures only to people", async () => {
    const { roles } = profileOf({ roles: { automation: { forms: ["ORDERS"] } } });
    const { refuses, write, line, services } = await start({ ...DEMO, roles, forms: ["ORDERS"] });
    expect(JSON.stringify(await refuses({ ...line, values: { PRICE: 12 } }, /below its floor/))).not.toMatch(/\d/);
    expect(services.activity.page().calls.at(-1).problem.reason).toEqual({
      en: expect.stringMatching(/P-100.*12 ILS.*floor.*14 ILS/),
      he: expect.stringMatching(/12 ILS.*מחיר הרצפה.*14 ILS/),
    });
    expect((await write({ ...line, values: { PRICE: 14 } })).status).toBe("written");
  });
});

test("a range and a list of values hold wherever their form is written", async () => {
  const rules = [
    { kind: "range", name: "Quantity", form: "ORDERITEMS", field: "TQUANT", min: 1, max: 500 },
    { kind: "one_of", name: "Currency", form: "ORDERS", field: "CODE", values: ["ILS"] },
  ];
  const { refuses, write, line } = await start(profileOf({ rules }));
  await refuses({ ...line, values: { TQUANT: 501 } }, /"Quantity".*at most 500/);
  await refuses(newOrder({ TQUANT: 0 }), /at least 1/);
  await refuses(newOrder({}, { CODE: "USD" }), /one of ILS/);
  expect((await write(newOrder({ TQUANT: 500, PRICE: 1 }, { CODE: "ILS" }))).status).toBe("written");
});

test("a range judges a date as a day, takes no blank for 0, and says when its limits do not suit the field", async () => {
  const rules = [
    { kind: "range", name: "Due", form: "ORDERITEMS", field: "DUEDATE", min: "2031-01-01", max: "2031-12-31" },
    { kind: "range", name: "Discount", form: "ORDERITEMS", field: "PERCENT", min: 0, max: 10 },
    { kind: "range", name: "Ordered", form: "ORDERS", field: "CURDATE", min: 2020 },
  ];
  const { refuses, write, line, order } = await start(profileOf({ rules }));
  await refuses({ ...line, values: { DUEDATE: "2030-12-31" } }, /on or after 2031-01-01/);
  await refuses({ ...line, values: { DUEDATE: "2032-01-01" } }, /on or before 2031-12-31/);
  await refuses({ ...line, values: { DUEDATE: null } }, /cannot be blank/);
  await refuses({ ...line, values: { PERCENT: null } }, /cannot be blank/);
  await refuses({ ...order, values: { CURDATE: "2031-01-01" } }, /limits must be days/);
  for (const values of [{ DUEDATE: "2031-01-01" }, { DUEDATE: "2031-12-31" }, { PERCENT: 0 }])
    expect((await write({ ...line, values })).status).toBe("written");
});

test("each kind of rule says what it demands, in both languages", () => {
  const { rules } = profileOf({
    rules: [
      { kind: "range", name: "Quantity", form: "ORDERITEMS", field: "TQUANT", min: 1, max: 500 },
      { kind: "one_of", name: "Currency", form: "ORDERS", field: "CODE", values: ["ILS", "USD"] },
    ],
  });
  const said = (language) =>
    [...rules, ...DEMO.rules].map((rule) => describeRule(rule)[language].replace(/\p{Cf}/gu, ""));
  expect(said("en")).toEqual([
    expect.stringMatching(/must be at least 1 and at most 500/),
    expect.stringMatching(/In Sales Orders.*one of ILS, USD/),
    expect.stringMatching(/In Sales Orders.*cost plus 4 ILS/),
  ]);
  expect(said("he")).toEqual([
    expect.stringMatching(/לפחות 1 ולכל היותר 500/),
    expect.stringMatching(/אחד מאלה: ILS, USD/),
    expect.stringMatching(/בתוספת 4 ILS/),
  ]);
});
