import { expect, test } from "vitest";
import { LOGIN } from "@/lib/simulator/server/gate";
import { withDefaults } from "@/lib/simulator/server/model/quirks";
import { createDemoCompany, SMALL } from "@/testing/demo-company";
import { isWrite } from "@/testing/relay";
import { ended, startWorkbench } from "@/testing/workbench";
import { toShareable } from "./shareable-report";

const ALL_HOLD = { filterWithExpandCut: false };

async function start(quirks = {}, options = {}) {
  const company = createDemoCompany({ today: new Date().toISOString().slice(0, 10), size: SMALL });
  const bench = await startWorkbench({ company, quirks }, { simulated: false, ...options });
  const { doctor } = bench.workbench;
  async function examine(write = false) {
    doctor.start({ write });
    return ended(doctor.state);
  }
  return { ...bench, doctor, examine };
}

const disproved = ({ holds }) => Object.keys(holds).filter((assumption) => !holds[assumption]);

test("each assumption is disproved by its own fault alone, and reading is told", async () => {
  const { examine, services, simulator } = await start();
  for (const [quirks, fails] of [
    [{}, []],
    [
      { batchAnswersMultipart: true, blankFlags: "findsNothing", dateOffset: "utc" },
      ["timezone", "batch", "blankFlags"],
    ],
    [
      { sinceIgnored: true, internalNumbers: "refused", filterWithExpandCut: true },
      ["since", "expand", "internalOrder"],
    ],
    [
      { expandComesBackEmpty: ["ORDERITEMS_SUBFORM"], internalNumbers: "findsNothing", latinReversed: true },
      ["expand", "internalOrder", "latinRanges"],
    ],
  ]) {
    simulator.quirks = withDefaults({ ...ALL_HOLD, ...quirks });
    await examine();
    expect(Object.keys(services.findings.get().holds)).toHaveLength(8);
    expect(disproved(services.findings.get())).toEqual(fails);
  }
  expect(services.findings.get().flatForms).toEqual({ ORDISINGLE: true, SALESINVOICEITEMS: true });
  expect(simulator.requests.filter(({ method, path }) => isWrite(method, path))).toEqual([]);
});

test("slow documents and withheld columns are found, and the saved report holds nothing of the company", async () => {
  const quirks = { unfilteredDocumentsDelayMs: 85_000, withheldColumns: ["MAX_CREDIT", "QPROFIT"] };
  const { examine, simulator } = await start({ ...ALL_HOLD, ...quirks });
  const { report } = await examine();
  expect(disproved(report.proved)).toEqual(["unfilteredReads"]);
  expect(report.proved.withheld.CUSTOMERS).toEqual(["MAX_CREDIT"]);
  const saved = toShareable(report);
  expect(JSON.parse(saved)).toMatchObject({ holds: { batch: true }, quirks: { countIgnored: "found" } });
  for (const own of [simulator.company.title, LOGIN.user, "127.0.0.1", "demo", "MAX_CREDIT", "SO2", "100"])
    expect(saved).not.toContain(own);
});

test("writing is tried only where it is allowed, costs what was said, and names what it leaves", async () => {
  const { doctor } = await start();
  expect(() => doctor.start({ write: true })).toThrow(expect.objectContaining({ kind: "not_allowed" }));

  const { examine, simulator } = await start({ daysKeepMinutes: true }, { allowWrites: true });
  const { report, lines, problem } = await examine(true);
  expect([problem, lines.writing.map(({ holds }) => holds)]).toEqual([undefined, [true, true, true, true, true]]);
  expect(simulator.transactions).toBe(6);
  const order = simulator.company.rows("ORDERS").find(({ values }) => values.ORDNAME === report.writes.order);
  expect(order.values.CUSTNAME).toBe(report.writes.customer);

  Object.assign(simulator.quirks, { plainTextForms: ["ORDERSTEXT_SUBFORM"], updateIgnored: true });
  const failed = (await examine(true)).lines.writing.filter(({ holds }) => holds === false);
  expect(failed.map(({ id }) => id)).toEqual(["remarks", "singleRows"]);
});

test("that $since misses a change is remembered until a write shows otherwise", async () => {
  const { examine, services } = await start({}, { allowWrites: true });
  await examine();
  services.findings.set({ ...services.findings.get(), sinceSeesWrites: false });
  await examine();
  expect(services.findings.get().holds.since).toBe(false);
  await examine(true);
  expect(services.findings.get()).toMatchObject({ holds: { since: true }, sinceSeesWrites: true });
});
