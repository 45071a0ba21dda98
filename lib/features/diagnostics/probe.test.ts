import { expect, test } from "vitest";
import { LOGIN } from "@/lib/simulator/server/gate";
import { createDemoCompany, SMALL } from "@/testing/demo-company";
import { standIn } from "@/testing/stand-in";
import { tinyCompany } from "@/testing/tiny-company";
import { ended, startWorkbench } from "@/testing/workbench";
import { formsCsv } from "./forms-csv";

const demo = createDemoCompany({ today: "2026-06-15", size: SMALL });

async function probed({ workbench: { probe } }, request = {}) {
  probe.start({ forms: [], again: false, ...request });
  return ended(probe.status);
}

async function states({ workbench }) {
  return Object.fromEntries((await workbench.probe.forms()).map(({ form, availability }) => [form, availability]));
}

async function behind(answer) {
  const root = await standIn((request, response) =>
    request.url.endsWith("$metadata") ? response.end(tinyCompany().metadata("en").body) : answer(request, response),
  );
  return startWorkbench({ company: tinyCompany() }, { tenant: { root, ...LOGIN } });
}

test("it tells open forms from closed ones by one narrow read each, and agents are told", async () => {
  const bench = await startWorkbench({ company: tinyCompany() });
  const requests = await bench.requestsDuring(() => probed(bench));
  expect(await states(bench)).toEqual({ ORDERS: "open", PARTS: "open", RATES: "open", SECRET: "closed" });
  expect(requests.map(({ method, path }) => [method, path.includes("$filter=")])).toEqual(Array(4).fill(["GET", true]));
  const { forms } = await (await bench.connect()).call("find_forms", { query: "SECRET" });
  expect(forms[0]).toMatchObject({ form: "SECRET", availability: "closed" });
});

test("a known form is tried again only when it is named, or all are asked for", async () => {
  const bench = await startWorkbench({ company: tinyCompany(), quirks: { firstCallNotFound: true } });
  await probed(bench);
  bench.simulator.quirks.closedFormsRefused = false;
  expect(await bench.requestsDuring(() => probed(bench))).toEqual([]);
  expect(await probed(bench, { forms: ["SECRET", "SECRET"] })).toMatchObject({ done: 1, total: 1 });
  expect((await states(bench)).SECRET).toBe("open");
  expect(await probed(bench, { again: true })).toMatchObject({ done: 4, total: 4 });
});

test("a wrong name stops it before anything is sent", async () => {
  const bench = await startWorkbench({ company: tinyCompany() });
  expect(await bench.requestsDuring(() => probed(bench, { forms: ["PARTS", "ORDERZ"] }))).toEqual([]);
  expect(bench.workbench.probe.status().problem).toMatchObject({
    kind: "unknown_form",
    hint: expect.stringContaining("ORDERS"),
  });
});

test("it leaves calls for others in each minute, and can be stopped while it waits", async () => {
  const bench = await startWorkbench({ company: demo }, { callsPerMinute: 20 });
  const { probe } = bench.workbench;
  probe.start({ forms: [], again: false });
  await expect.poll(() => probe.status().done, { timeout: 50_000 }).toBe(13);
  expect(() => probe.start({ forms: [], again: false })).toThrow("already running");
  await (await bench.connect()).call("get_record", { form: "CUSTOMERS", key: { CUSTNAME: "10023" } });
  await probe.cancel();
  expect(probe.status()).toMatchObject({ running: false, done: 13, problem: { kind: "cancelled" } });
  expect(bench.services.erp.status().callsLeftThisMinute).toBeGreaterThanOrEqual(5);
});

test("after a stop it goes on from where it was", async () => {
  const asked = [];
  let hang = true;
  const bench = await behind((request, response) => {
    asked.push(/demo\/(\w+)/.exec(request.url)[1]);
    if (!(hang && request.url.includes("RATES"))) response.end('{"value":[]}');
  });
  bench.workbench.probe.start({ forms: [], again: false });
  await expect.poll(() => asked, { timeout: 50_000 }).toContain("RATES");
  await bench.workbench.probe.cancel();
  expect(await states(bench)).toEqual({ ORDERS: "open", PARTS: "open", RATES: "unknown", SECRET: "unknown" });
  hang = false;
  await probed(bench);
  expect(asked).toEqual(["ORDERS", "PARTS", "RATES", "RATES", "SECRET"]);
});

test.each([
  [429, "rate_limited"],
  [524, "unavailable"],
])("status %i never counts as closed; it stops the run, and the next starts elsewhere", async (status, kind) => {
  const bench = await behind((request, response) =>
    request.url.includes("SECRET")
      ? response.end('{"value":[]}')
      : response.writeHead(status, { "retry-after": "0.001" }).end(),
  );
  expect((await probed(bench)).problem).toMatchObject({ kind });
  expect(new Set(Object.values(await states(bench)))).toEqual(new Set(["unknown"]));
  await probed(bench);
  expect(await states(bench)).toEqual({ ORDERS: "unknown", PARTS: "unknown", RATES: "unknown", SECRET: "open" });
});

test("a form that fails by itself stays untried, with the reason, and the rest are tried", async () => {
  const bench = await behind((request, response) =>
    request.url.includes("SECRET") ? response.end('{"value":[]}') : response.writeHead(500).end(),
  );
  expect(await probed(bench)).toMatchObject({ done: 4, problem: undefined });
  const forms = await bench.workbench.probe.forms();
  expect(forms.find(({ form }) => form === "ORDERS")).toMatchObject({
    availability: "unknown",
    problem: { kind: "unavailable" },
  });
  expect((await states(bench)).SECRET).toBe("open");
});

test("in the CSV a title stays text, whatever it holds", () => {
  const csv = formsCsv([
    { form: "A", title: { he: 'מע"מ, כללי', en: "=1+1" }, availability: "unknown" },
    { form: "B", title: { he: "x;=2", en: "@two\nlines" }, availability: "closed" },
  ]);
  expect(csv).toBe(
    '\ufeffform,title_he,title_en,availability,problem\r\nA,"מע""מ, כללי",\'=1+1,untried,\r\nB,"x;=2","\'@two\nlines",closed,\r\n',
  );
});
