import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startSimulator } from "@/lib/simulator/server/server";
import { FROM_COPY, REPORT_FORMS, startCopy } from "@/testing/copy";
import { profileOf } from "@/testing/profile";
import { isWrite, startRelay } from "@/testing/relay";
import { expectTrueReports, readReport, smallBusiness, startAnalysis } from "@/testing/reports";
import { scratchDir } from "@/testing/scratch";
import { NEW_ORDER } from "@/testing/writing";

const MAIL = { to: "dana@example.com", subject: "Hello", body: "Hello" };
const table = (form: string, fields: string[], more = {}) => ({
  sql: "FROM t ORDER BY ALL",
  tables: [{ name: "t", form, fields, ...more }],
});
const LINES = table("ORDERS", ["ORDNAME", "ORDERITEMS_SUBFORM.KLINE"]);
const total = ({ tables }) => ({ sql: "SELECT count(*), count(DISTINCT t) FROM t", tables });
const countLines = (company) => Array(2).fill(company.rows("ORDISINGLE").length);
const findings = (holds = {}, flatForms = {}) => ({ checkedAt: "", holds, flatForms, withheld: {} });

/** A tenant that outlives the app, behind a relay that can hold a request. */
async function startTenant(quirks = {}) {
  const simulator = await startSimulator({ company: smallBusiness(), quirks });
  const relay = await startRelay(simulator.root);
  onTestFinished(() => {
    relay.close();
    return simulator.close();
  });
  return { simulator, relay, options: { simulated: false, allowWrites: true, tenant: { root: relay.root, ...LOGIN } } };
}

/** The folder as a kill at this moment would leave it. */
function copyAsKilled(stateDir: string) {
  const killed = scratchDir();
  cpSync(join(stateDir, "copy"), join(killed, "copy"), { recursive: true });
  return killed;
}

test.each([
  ["tools", { rowCap: 150 }],
  ["wholesale-us", { rowCap: 60, textOrder: "linguistic", dateOffset: "pacific", batchRefused: true }],
])("every report from the copy equals the books of %s under %j", async (name, quirks) => {
  const company = smallBusiness(name);
  const { agent, requestsDuring } = await startCopy(REPORT_FORMS, { company, quirks });
  const requests = await requestsDuring(() => expectTrueReports(agent, company));
  // Counters are under each part, and are not its lines.
  expect(requests.filter(({ path }) => !/LOGPART|\$batch/.test(path))).toEqual([]);
  for (const name of ["aging", "margin"]) expect((await readReport(agent, name)).counted).toContain(FROM_COPY);
});

test("each role gets from the copy just what it gets from Priority", async () => {
  const company = smallBusiness();
  const { CUSTNAME } = company.facts().cast.debtor;
  const own = [{ field: "CUSTNAME", op: "eq", value: CUSTNAME }];
  const roles = {
    reader: {},
    clerk: { hidden_fields: ["LOGPART.COST", "ORDERITEMS.QPRICE"], hidden_forms: ["EINVOICES"] },
    stores: { forms: ["LOGPART"] },
    rep: { rows: { ORDERS: own, CUSTOMERS: own, AINVOICES: own }, hidden_fields: ["ORDERS.CUSTNAME"] },
    flat: { rows: { ORDISINGLE: own, ORDERS: own } },
    packer: { rows: { ORDERITEMS: [{ field: "TQUANT", op: "gt", value: 10 }] } },
  };
  const live = await startAnalysis({ company }, { profile: profileOf({ roles }) });
  const copied = await startCopy(REPORT_FORMS, { company }, { settings: { roles } });
  const big = { field: "ORDERITEMS_SUBFORM.TQUANT", op: "ge", value: 50 };
  const questions = [
    ...["aging", "margin", "sales_by_month", "stock_value"].map((name) => ["run_report", { name }]),
    ...[
      { sql: "SELECT count(*), sum(amount) FROM order_lines" },
      { sql: "SELECT sum(cost) FROM sales" },
      { sql: "SELECT max(COST) FROM parts, _0" },
      { sql: "SELECT (SELECT count(*) FROM duckdb_views() WHERE NOT internal), count(*) FROM parts" },
      total(LINES),
      table("CUSTOMERS", ["CUSTNAME"], { where: [{ field: "CUSTDES", op: "contains", value: "בע" }] }),
      table("ORDERS", ["ORDNAME", "CURDATE"], { where: [big] }),
      table("ORDERS", ["ORDNAME"], { any_of: [big, { field: "BOOLCLOSED", op: "is_empty" }] }),
      table("ORDISINGLE", ["ORDNAME", "QPRICE"], { where: [{ field: "QPRICE", op: "gt", value: 3000 }] }),
      table("LOGPART", ["PARTNAME"], { where: [{ field: "COST", op: "gt", value: 5 }] }),
    ].map((input) => ["analyze", input]),
  ];
  for (const role of Object.keys(roles)) {
    const agents = [await live.as(role), await copied.as(role)];
    let served = 0;
    for (const [name, input] of questions) {
      const results = await Promise.all(agents.map(({ client }) => client.callTool({ name, arguments: input })));
      const [theirs, ours] = results.map(({ content }) => JSON.parse(content[0].text));
      const essence = ({ rows, exact, error }) => ({ rows, exact, error: error?.kind });
      expect(essence(ours), `${role} ${JSON.stringify(input)}`).toEqual(essence(theirs));
      if (ours.counted?.includes(FROM_COPY)) served++;
    }
    expect(served, role).toBeGreaterThan(2);
  }
});

test("an answer from the copy closes the mail and counts in the budget, and its SQL reaches no file", async () => {
  const stateDir = scratchDir();
  const roles = { thrifty: { budgets: { calls: { per_day: 1 } } } };
  const { agent, as } = await startCopy(["OBLIGO"], {}, { stateDir, settings: { roles } });
  const [mailer, thrifty] = [await as("assistant"), await as("thrifty")];
  for (const caller of [mailer, thrifty]) expect((await readReport(caller, "aging")).counted).toContain(FROM_COPY);
  expect((await mailer.fail("send_email", MAIL)).kind).toBe("not_allowed");
  expect((await thrifty.fail("run_report", { name: "aging" })).kind).toBe("budget_exhausted");
  for (const file of readdirSync(join(stateDir, "copy")))
    await agent.fail("analyze", { sql: `FROM debts, read_blob('${join(stateDir, "copy", file)}')` });
});

test("lines come by the cheapest way that neither the copy nor doctor has disproved", async () => {
  const company = smallBusiness();
  const { agent, copy, services, simulator } = await startCopy(["ORDERS"], { company, quirks: { rowCap: 150 } });
  async function expectWay(way) {
    await copy.refresh();
    const [group] = (await copy.status()).groups;
    expect(group).toMatchObject({ ...way, problem: undefined });
    expect(await agent.call("analyze", total(LINES))).toMatchObject({
      rows: [countLines(company)],
      counted: expect.stringContaining(FROM_COPY),
    });
  }
  await expectWay({ lines: "flat", hasSince: true });
  services.findings.set(findings({ since: false }, { ORDISINGLE: false }));
  expect((await agent.call("analyze", total(LINES))).counted).toBeUndefined();
  await expectWay({ lines: "subform", hasSince: false });
  services.findings.set(findings({ since: false, expand: true }, { ORDISINGLE: false }));
  await expectWay({ lines: "subform" });
  simulator.quirks.filterWithExpandCut = false;
  await expectWay({ lines: "expand" });
  simulator.quirks.expandComesBackEmpty = ["ORDERITEMS_SUBFORM"];
  await expectWay({ lines: "subform" });
});

test("a form without $since is read again, and one that is closed or unknown is named and holds up no other", async () => {
  const company = { ...smallBusiness(), closedForms: new Set(["SUPPLIERS"]) };
  const profile = profileOf({ copy: { forms: ["SUPPLIERS", "ORDRES", "AGENTS"] } });
  const { agent, services, simulator } = await startAnalysis({ company }, { profile });
  await services.copy.refresh();
  const { groups } = await services.copy.status();
  expect(groups.map(({ problem }) => problem?.kind)).toEqual(["form_closed", "unknown_form", undefined]);
  expect(groups[2].hasSince).toBe(false);
  simulator.company = { ...company, rows: (form) => company.rows(form).slice(1) };
  await services.copy.refresh();
  expect(await agent.call("analyze", total(table("AGENTS", ["AGENTCODE"])))).toMatchObject({
    rows: [Array(2).fill(groups[2].holdings[0].rows - 1)],
    counted: expect.stringContaining(FROM_COPY),
  });
});

test("a fill that was killed goes on from its last page, and a full copy opens with no call and tells its age", async () => {
  const { simulator, relay, options } = await startTenant({ rowCap: 40 });
  let pages = 0;
  const holding = relay.hold({ when: (_, path) => path.includes("/ORDISINGLE?") && ++pages === 5, delivered: false });
  const stateDir = scratchDir();
  const first = await startAnalysis({}, { ...options, stateDir, profile: profileOf({ copy: { forms: ["ORDERS"] } }) });
  await holding;
  const killed = copyAsKilled(stateDir);
  first.stop();
  for (const file of readdirSync(join(killed, "copy")).filter((name) => name.endsWith(".jsonl")))
    writeFileSync(join(killed, "copy", file), '["half a', { flag: "a" });

  simulator.requests.length = 0;
  const second = await startCopy(["ORDERS"], {}, { ...options, stateDir: killed });
  expect(simulator.requests.filter(({ path }) => path.includes("/ORDERS?"))).toEqual([]);
  expect((await second.agent.call("analyze", total(LINES))).rows).toEqual([countLines(simulator.company)]);
  second.stop();

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3 * 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const profile = profileOf({ copy: { forms: ["ORDERS"], every: "8h" } });
  simulator.requests.length = 0;
  const third = await startAnalysis({}, { ...options, stateDir: killed, profile });
  await third.services.copy.status();
  expect((await third.agent.call("analyze", total(LINES))).counted).toContain("3 hours ago");
  expect(simulator.requests.filter(({ path }) => !path.includes("$metadata"))).toEqual([]);
});

test("a write that was under way at a kill is in the next answer", async () => {
  const { simulator, relay, options } = await startTenant();
  const stateDir = scratchDir();
  const { as } = await startCopy(["ORDERS"], {}, { ...options, stateDir });
  const holding = relay.hold({ when: isWrite, delivered: true });
  const writing = (await as("automation")).call("create_record", NEW_ORDER);
  const held = await holding;
  const killed = copyAsKilled(stateDir);
  await Promise.all([held.release(), writing]);
  const profile = profileOf({ copy: { forms: ["ORDERS"] } });
  const { agent } = await startAnalysis({}, { ...options, stateDir: killed, profile });
  expect(await agent.call("analyze", total(LINES))).toMatchObject({
    rows: [countLines(simulator.company)],
    counted: expect.stringContaining(FROM_COPY),
  });
});

test("damaged files are dropped, and the answer comes from Priority until they are filled again", async () => {
  const [company, stateDir] = [smallBusiness(), scratchDir()];
  const { agent, copy } = await startCopy(["ORDERS"], { company }, { stateDir });
  for (const name of readdirSync(join(stateDir, "copy")).filter((one) => one.endsWith(".parquet"))) {
    const file = join(stateDir, "copy", name);
    truncateSync(file, readFileSync(file).length - 20);
  }
  const live = await agent.call("analyze", total(LINES));
  expect([live.rows, live.counted]).toEqual([[countLines(company)], undefined]);
  await copy.refresh();
  expect((await agent.call("analyze", total(LINES))).counted).toContain(FROM_COPY);
});
