import { expect, test } from "vitest";
import { LOGIN } from "@/lib/simulator/server/gate";
import { withDefaults } from "@/lib/simulator/server/model/quirks";
import { createDemoCompany, SMALL } from "@/testing/demo-company";
import { isWrite } from "@/testing/relay";
import { scratchDir } from "@/testing/scratch";
import { standIn } from "@/testing/stand-in";
import { tinyCompany } from "@/testing/tiny-company";
import { ended, startWorkbench } from "@/testing/workbench";
import { EXPERIMENTS } from "./experiments";

const demo = createDemoCompany({ today: "2026-06-15", size: SMALL });
const customersAlone = {
  ...demo,
  closedForms: new Set([...demo.schema.sets.keys()].filter((form) => form !== "CUSTOMERS")),
};
const parts = (count) => Array.from({ length: count }, (_, n) => ({ values: { PARTNAME: `P${n}` } }));

async function examined({ workbench: { doctor } }) {
  doctor.start();
  return ended(doctor.state);
}

const verdicts = ({ report }) => Object.fromEntries(report.findings.map(({ quirk, verdict }) => [quirk, verdict]));

const SWITCHED = Object.keys(EXPERIMENTS).filter((quirk) => quirk !== "rowCap");
const VALUES = {
  selectWithExpand: ["cutWithoutKey", "works"],
  inOperator: ["forbidden", "supported"],
  maxUrlLength: [1000, 0],
};

test.each(["found", "not_found"])(
  "each switch is told apart from all the others when it alone is %s",
  async (alone) => {
    const bench = await startWorkbench({ company: customersAlone, quirks: { rowCap: 20 } });
    for (const odd of SWITCHED) {
      const isOn = (quirk) => (quirk === odd) === (alone === "found");
      for (const quirk of SWITCHED)
        bench.simulator.quirks[quirk] = (VALUES[quirk] ?? [true, false])[isOn(quirk) ? 0 : 1];
      const expected = SWITCHED.map((quirk) => [quirk, isOn(quirk) ? "found" : "not_found"]);
      expect(verdicts(await examined(bench)), odd).toMatchObject(Object.fromEntries(expected));
    }
  },
);

test.each([
  [30, 7, { verdict: "found", rows: 7 }],
  [30, 30, { verdict: "unknown", doubt: "tooFewRows", rows: 30 }],
  [5001, 9000, { verdict: "not_found", rows: 5000 }],
])("with %i rows under a cap of %i, the cap is %o", async (rows, rowCap, finding) => {
  const { report } = await examined(
    await startWorkbench({ company: tinyCompany({ PARTS: parts(rows) }), quirks: { rowCap } }),
  );
  expect(report.findings[0]).toMatchObject({ quirk: "rowCap", ...finding });
});

test("it reports who and where, by a few reads, and never tries what could hang or lock", async () => {
  const bench = await startWorkbench({ company: demo, quirks: { firstCallNotFound: true, selectWithExpand: "reset" } });
  const requests = await bench.requestsDuring(() => examined(bench));
  const state = bench.workbench.doctor.state();
  expect(state.report).toMatchObject({ version: "25.0", user: LOGIN.user, company: demo.title, subject: "CUSTOMERS" });
  expect(verdicts(state)).toMatchObject({ selectWithExpand: "found", countPathFails: "unknown", loginLock: "unknown" });
  expect(requests.length).toBeLessThanOrEqual(70);
  expect(requests.filter(({ method, path }) => isWrite(method, path) || path.includes("/$count"))).toEqual([]);
  const sent = requests.map(({ path }) => decodeURIComponent(path).split("/demo/")[1]);
  const evidence = state.report.findings.flatMap((finding) =>
    finding.evidence.map(({ path }) => decodeURIComponent(path)),
  );
  expect(sent).toEqual(expect.arrayContaining(evidence));
});

test("with every form closed it can tell nothing, and says why", async () => {
  const { report } = await examined(await startWorkbench({ company: demo, quirks: { closedShare: 1 } }));
  expect(new Set(report.findings.map(({ doubt }) => doubt))).toEqual(new Set(["noForm", "risky"]));
});

test("a server that stops answering yields no verdict, and is soon left alone", async () => {
  let experiments = 0;
  const root = await standIn((request, response) => {
    if (request.url.endsWith("$metadata")) return response.end(tinyCompany().metadata("en").body);
    if (request.url.endsWith("$top=10")) return response.end('{"value":[{"PARTNAME":"A"},{"PARTNAME":"B"}]}');
    if (request.url.includes("PARTS")) experiments++;
    response.writeHead(503).end();
  });
  const state = await examined(await startWorkbench({ company: tinyCompany() }, { tenant: { root, ...LOGIN } }));
  expect(new Set(Object.values(verdicts(state)))).toEqual(new Set(["unknown"]));
  expect(experiments).toBe(2);
});

test("a wrong password is sent once, however often it is run", async () => {
  let sent = 0;
  const root = await standIn((_, response) => response.writeHead(401, { count: ++sent }).end());
  const bench = await startWorkbench({ company: tinyCompany() }, { tenant: { root, ...LOGIN } });
  for (let run = 0; run < 3; run++)
    expect(await examined(bench)).toMatchObject({ problem: { kind: "auth_failed" }, report: undefined });
  expect(sent).toBe(1);
});

test("the report outlives a restart, and a failed run leaves it in place", async () => {
  const stateDir = scratchDir();
  const first = await startWorkbench({ company: tinyCompany() }, { stateDir });
  const { report } = await examined(first);
  first.simulator.quirks.onlyCompany = "other";
  expect(await examined(first)).toMatchObject({ problem: { kind: "auth_failed" }, report });
  first.services.close();
  first.services.close = () => {};
  const second = await startWorkbench({ company: tinyCompany() }, { stateDir });
  expect(second.workbench.doctor.state().report).toEqual(report);
});

test("every experiment is named for a switch of the simulator", () => {
  expect(Object.keys(withDefaults({}))).toEqual(expect.arrayContaining(Object.keys(EXPERIMENTS)));
});
