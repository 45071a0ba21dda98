import { describe, expect, test } from "vitest";
import { mayReadWrite } from "@/lib/core/writes/visible";
import { profileFile, profileOf } from "@/testing/profile";
import { MINE, OWN, orderOf, startReps, THEIRS } from "@/testing/sales-reps";
import { readProfile } from "./profile";
import { roleFor } from "./roles";

const rows = { CUSTOMERS: OWN, ORDERS: OWN };
const customer = (CUSTNAME: string) => ({ form: "CUSTOMERS", key: { CUSTNAME } });

describe("reading under a row limit", () => {
  test("each person gets their own rows in every tool, and is told that they are only some", async () => {
    const { rami, dana, valuesOf } = await startReps({ rows });
    for (const [agent, rep] of [
      [rami, "103"],
      [dana, "101"],
    ]) {
      const orders = valuesOf("ORDERS", rep);
      const counted = await agent.call("count_records", { form: "ORDERS" });
      expect(counted).toMatchObject({ count: orders.length, exact: true });
      expect(counted.warnings.join()).toContain(`only some rows of ORDERS (AGENTCODE is ${rep})`);

      const query = { form: "ORDERS", fields: ["TOTPRICE"], order_by: [{ field: "TOTPRICE" }], limit: 20 };
      const first = await agent.call("query_records", query);
      const second = await agent.call("query_records", { ...query, cursor: first.next_cursor });
      const names = orders.map(({ ORDNAME }) => ORDNAME).sort();
      expect([...first.rows, ...second.rows].map(({ ORDNAME }) => ORDNAME).sort()).toEqual(names);

      const either = ["101", "103"].map((value) => ({ field: "AGENTCODE", op: "eq", value }));
      const totals = {
        form: "ORDERS",
        any_of: either,
        group_by: [{ field: "AGENTCODE" }],
        measures: [{ fn: "count" }],
      };
      expect((await agent.call("aggregate_records", totals)).groups).toHaveLength(1);

      // The second person asks while the first one's list and tables are still kept.
      const found = await agent.call("search_records", { form: "CUSTOMERS", query: "חורי ובניו", limit: 50 });
      const own = valuesOf("CUSTOMERS", rep).map(({ CUSTNAME }) => CUSTNAME);
      expect(found.rows.length).toBeGreaterThan(0);
      expect(found.rows.filter(({ CUSTNAME }) => !own.includes(CUSTNAME))).toEqual([]);
      const lines = await agent.call("analyze", { sql: "SELECT DISTINCT ORDNAME FROM order_lines ORDER BY 1" });
      const standing = orders.filter(({ ORDSTATUSDES }) => ORDSTATUSDES !== "מבוטלת");
      expect(lines.rows.flat()).toEqual(standing.map(({ ORDNAME }) => ORDNAME).sort());
      expect(lines.warnings.join()).toContain("only some rows of ORDERS");
    }
    expect((await rami.fail("query_records", { form: "ORDISINGLE" })).kind).toBe("unknown_form");
  });

  test("a report adds up to the person's share of the company's, and says so", async () => {
    const forms = ["CUSTOMERS", "ORDERS", "OBLIGO", "LOGPART", "CURRENCIES"];
    const { agentOf, agentIn, find } = await startReps({ forms, rows: { ...rows, OBLIGO: OWN } });
    const whole = await (await agentIn("reader")).call("run_report", { name: "aging" });
    const repOf = ([CUSTNAME]) => find("CUSTOMERS", { CUSTNAME }).values.AGENTCODE;
    for (const rep of new Set([repOf(whole.rows[0]), "103", "101"])) {
      const share = await (await agentOf(`Rep ${rep}`, { rep })).call("run_report", { name: "aging" });
      expect(share.rows).toEqual(whole.rows.filter((row) => repOf(row) === rep));
      expect(share.warnings.join()).toContain("only some rows of OBLIGO");
    }
  });

  test("another's row, and all under it, is answered as a row that does not exist", async () => {
    const { rami, valuesOf } = await startReps({ rows, writes: "auto" });
    const [{ ORDNAME }] = valuesOf("ORDERS", "101");
    const calls = (name: string) => {
      const order = { form: "ORDERS", key: { ORDNAME: name } };
      const lines = { parents: [order], form: "ORDERITEMS" };
      const line = (KLINE: number) => ({ ...lines, key: { KLINE } });
      return [
        ["get_record", { ...order, subforms: ["ORDERITEMS"] }],
        ["get_record", line(1)],
        ["query_records", lines],
        ["count_records", lines],
        ["search_records", { ...lines, query: "P" }],
        ["query_records", { parents: [order], form: "ORDERSTEXT" }],
        [
          "count_records",
          {
            form: "ORDERS",
            where: ["ORDNAME", "CODE"].map((field) => ({ field, op: "eq", value: field === "CODE" ? "ILS" : name })),
          },
        ],
        ...[true, false].flatMap((dry_run) => [
          ["update_record", { ...order, values: { AGENTCODE: "103" }, expect: { DETAILS: "guess" }, dry_run }],
          ["update_record", { ...line(999), values: { TQUANT: 1 }, dry_run }],
          ["create_record", { ...lines, values: { PARTNAME: "P-100" }, dry_run }],
        ]),
      ];
    };
    // The near names that are offered depend on the name, and are the caller's own.
    const plain = (text: string, name: string) => text.replaceAll(name, "NAME").replace(/(\\"SO\d+\\"(, )?)+/g, "NEAR");
    const absent = `${ORDNAME.slice(0, -3)}999`;
    for (const [index, [tool, args]] of calls(ORDNAME).entries()) {
      const answer = await rami.text(tool, args);
      expect(answer).toMatch(/not_found|"count":0/);
      expect(plain(answer, ORDNAME)).toBe(plain(await rami.text(tool, calls(absent)[index][1]), absent));
    }
  });

  test("hints offer only the caller's own rows, also by a hidden field that Priority cannot filter on", async () => {
    const limit = [{ field: "AGENTNAME", op: "contains", value: "ראמי" }];
    const { rami, valuesOf } = await startReps({
      rows: { CUSTOMERS: limit },
      hidden_fields: ["AGENTNAME"],
      writes: "auto",
    });
    const own = valuesOf("CUSTOMERS", "103");
    const totals = await rami.call("aggregate_records", { form: "CUSTOMERS", measures: [{ fn: "count" }] });
    expect(totals.rows_read).toBe(own.length);
    const where = [{ field: "CUSTDES", op: "eq", value: "מ לביא אינסטלציה" }];
    const answers = [
      JSON.stringify(totals),
      await rami.text("get_record", customer(MINE)),
      await rami.text("query_records", { form: "CUSTOMERS", where }),
      await rami.text("create_record", { ...orderOf("100011"), dry_run: true }),
      await rami.text("create_record", { ...orderOf(THEIRS), dry_run: true }),
    ];
    expect(answers.join()).not.toMatch(/מ\. לביא|AGENTNAME|ראמי מנסור/);
    expect(answers.at(-1)).toContain("no such customer");
    const asked = { form: "CUSTOMERS", where: [{ field: "AGENTNAME", op: "not_empty" }] };
    expect((await rami.fail("count_records", asked)).kind).toBe("unknown_field");
  });

  test("a limit on a subform holds wherever its rows are read", async () => {
    const only = { field: "PARTNAME", op: "eq", value: "P-100" };
    const { rami, order, lines } = await startReps({ rows: { ORDERITEMS: [only] }, writes: "auto" });
    expect(lines.length).toBeGreaterThan(1);
    const { record } = await rami.call("get_record", { ...order, subforms: ["ORDERITEMS"] });
    expect(record.ORDERITEMS_SUBFORM).toMatchObject([{ PARTNAME: "P-100" }]);
    const tables = [{ name: "t", form: "ORDERS", fields: ["ORDERITEMS_SUBFORM.PARTNAME"] }];
    expect((await rami.call("analyze", { sql: "SELECT DISTINCT * FROM t", tables })).rows).toEqual([["P-100"]]);
    const second = { parents: [order], form: "ORDERITEMS", key: { KLINE: 2 } };
    expect((await rami.fail("get_record", second)).kind).toBe("not_found");
    const other = { ...orderOf(MINE), subforms: { ORDERITEMS: [{ PARTNAME: "P-101" }] } };
    expect((await rami.write("create_record", other)).error.kind).toBe("not_allowed");
  });

  test("a caller who lacks the value gets no rows and the reason, and a new value ends old cursors", async () => {
    const several = [{ field: "AGENTCODE", op: "in", values: ["{{ person.rep }}"] }];
    const { agentIn, agentOf, rami, services, valuesOf } = await startReps({
      rows: { ORDERS: several },
      writes: "auto",
    });
    for (const agent of [await agentIn("rep"), await agentOf("Noa", { branch: "1" })]) {
      const refusal = { kind: "not_allowed", message: expect.stringContaining('their value "rep"') };
      expect(await agent.fail("count_records", { form: "ORDERS" })).toMatchObject(refusal);
      expect(await agent.fail("create_record", { ...orderOf(MINE), dry_run: false })).toMatchObject(refusal);
      expect(await agent.fail("analyze", { sql: "SELECT count(*) FROM order_lines" })).toMatchObject(refusal);
      expect((await agent.call("count_records", { form: "AGENTS" })).count).toBe(5);
    }
    const query = { form: "ORDERS", order_by: [{ field: "DETAILS" }], limit: 2 };
    const { next_cursor: cursor } = await rami.call("query_records", query);
    services.people.change(rami.person.id, { name: "Rami", role: "rep", values: { rep: "101, 104" } });
    expect((await rami.fail("query_records", { ...query, cursor })).kind).toBe("invalid_input");
    const { count } = await rami.call("count_records", { form: "ORDERS" });
    expect(count).toBe(valuesOf("ORDERS", "101").length + valuesOf("ORDERS", "104").length);
  });

  test("a misspelt form refuses the role, and a misspelt field closes its form", async () => {
    const { agentIn } = await startReps(
      {},
      {
        roles: {
          rep: { rows: { CUSTOMRES: OWN } },
          other: { rows: { ORDERS: [{ field: "AGENT_X", op: "is_empty" }] } },
        },
      },
    );
    expect((await (await agentIn("rep")).fail("count_records", { form: "CUSTOMERS" })).message).toContain("CUSTOMRES");
    expect((await (await agentIn("other")).fail("count_records", { form: "ORDERS" })).message).toContain("AGENT_X");
  });
});

describe("writing under a row limit", () => {
  test("a new row gets the person's value, and no write gives a row away or takes another's customer", async () => {
    const { rami, order, find, writesDuring } = await startReps({ rows: { ORDERS: OWN }, writes: "auto" });
    const { key, estimate } = await rami.write("create_record", orderOf(MINE));
    expect(find("ORDERS", key).values).toMatchObject({ AGENTCODE: "103", TOTPRICE: estimate.total });
    const sent = await writesDuring(async () => {
      for (const [tool, args] of [
        ["create_record", orderOf(THEIRS)],
        ["create_record", orderOf(MINE, 1, { AGENTCODE: "101" })],
        ["update_record", { ...order, values: { AGENTCODE: "101" } }],
        ["update_record", { ...order, values: { AGENTCODE: null } }],
        ["update_record", { ...order, values: { CUSTNAME: THEIRS } }],
        ["update_record", { ...order, values: { AGENTCODE: "103", CUSTNAME: THEIRS } }],
        ["create_record", orderOf(THEIRS, 1, { AGENTCODE: "103" })],
      ])
        expect((await rami.write(tool, args)).error, JSON.stringify(args)).toMatchObject({ kind: "not_allowed" });
    });
    expect(sent).toEqual([]);
    expect((await rami.write("update_record", { ...order, values: { CUSTNAME: "10008" } })).status).toBe("written");
  });

  test("a limit on what Priority fills in is foreseen from the card or the estimate, or else the write is refused", async () => {
    const named = [{ field: "AGENTNAME", op: "starts_with", value: "ראמי" }];
    const small = { field: "TOTPRICE", op: "lt", value: 1000 };
    const { rami } = await startReps({ rows: { ORDERS: [...named, small], CUSTOMERS: named }, writes: "auto" });
    const { key } = await rami.write("create_record", orderOf(MINE));
    const line = { parents: [{ form: "ORDERS", key }], form: "ORDERITEMS", key: { KLINE: 1 } };
    expect((await rami.write("update_record", { ...line, values: { TQUANT: 50 } })).error.kind).toBe("not_allowed");
    const fresh = { form: "CUSTOMERS", values: { CUSTDES: "חדש" } };
    expect((await rami.write("create_record", fresh)).error.message).toContain("cannot be told");
    const withRep = (AGENTCODE: string) => ({ ...fresh, values: { ...fresh.values, AGENTCODE } });
    expect((await rami.write("create_record", withRep("101"))).error.message).toContain("outside");
    expect((await rami.write("create_record", withRep("103"))).status).toBe("written");
  });

  test("an approval is void once the row or the person has moved", async () => {
    const { rami, line, draft, approve, services, writesDuring } = await startReps({ rows, writes: "approve" });
    const change = await rami.write("update_record", { ...line, values: { TQUANT: 7 } });
    const fresh = await rami.write("create_record", { form: "CUSTOMERS", values: { CUSTDES: "חדש" } });
    const catalogOf = (rep: string) => services.catalog.getFor(roleFor(services.roles.get("rep"), { rep }));
    for (const write of services.writes.pending()) {
      expect(mayReadWrite(await catalogOf("103"), write)).toBe(true);
      expect(mayReadWrite(await catalogOf("101"), write)).toBe(false);
    }
    const sent = await writesDuring(async () => {
      draft.values.AGENTCODE = "101";
      expect((await approve(change.write_id)).problem).toMatchObject({ kind: "conflict" });
      services.people.change(rami.person.id, { name: "Rami", role: "rep", values: { rep: "104" } });
      expect((await approve(fresh.write_id)).problem).toMatchObject({ kind: "not_allowed" });
    });
    expect(sent).toEqual([]);
  });

  test("an estimate tells of credit, stock and special prices only from the caller's own rows", async () => {
    const parts = [{ field: "PARTNAME", op: "ne", value: "P-100" }];
    const { rami, line, order, find, services } = await startReps({
      rows: { ...rows, LOGPART: parts },
      writes: "approve",
    });
    const added = { parents: [order], form: "ORDERITEMS", values: { PARTNAME: "P-101", TQUANT: 1 }, dry_run: true };
    expect((await rami.write("create_record", added)).estimate).toMatchObject({
      credit: { limit: 300_000 },
      lines: [{ stock: expect.any(Number) }],
    });
    find("CUSTOMERS", { CUSTNAME: MINE }).values.AGENTCODE = "101";
    expect(await rami.write("create_record", added)).not.toHaveProperty("estimate");
    const { estimate, write_id } = await rami.write("update_record", { ...line, values: { TQUANT: 7 } });
    expect(estimate.total).toBeGreaterThan(0);
    expect(JSON.stringify(estimate)).not.toMatch(/credit|stock/);
    expect(services.writes.get(write_id).preview.estimate.credit.limit).toBe(300_000);
  });
});

test("a profile keeps a code's leading zeros, and names a limit that is written wrongly", () => {
  const read = (condition: string) =>
    readProfile(profileFile(`version: 1\nroles:\n  rep:\n    rows:\n      ORDERS:\n        - ${condition}\n`));
  expect(read("{ field: AGENTCODE, op: in, values: [003, 12] }").roles.get("rep").rows.ORDERS[0].values).toEqual([
    "003",
    12,
  ]);
  for (const value of ["{{ person.rep }}", '"{{ rep }}"', "$person.rep", '"A{{ person.rep }}"'])
    expect(() => read(`{ field: AGENTCODE, op: eq, value: ${value} }`)).toThrow(/6.*"\{\{ person.rep \}\}"/);
  expect(() => read("{ field: AGENTCODE, op: eq }")).toThrow("needs");
  expect(() => profileOf({ roles: { rep: { rows: { ORDERS: [] } } } })).toThrow();
});
