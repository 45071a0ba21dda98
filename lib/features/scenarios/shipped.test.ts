import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { SHIPPED } from "@/testing/demo";
import { SMALL } from "@/testing/demo-company";
import { profileOf } from "@/testing/profile";
import { OWN } from "@/testing/sales-reps";
import { sample } from "@/testing/sample";
import { demoOn, expectToPass, expectToRead, MONEY, NAMES, OTHERS } from "@/testing/shipped-scenarios";
import { readScenario } from "./format";
import { findScenario } from "./library";
import { obstacleTo } from "./obstacle";

const today = "2026-03-15";

// The converter starts processes, and has tests of its own.
test.each(
  sample(
    OTHERS,
    OTHERS.filter((name) => name !== "converter"),
  ),
)("%s passes in both languages, the second time on what the first left", async (name) => {
  await expectToRead(await demoOn(today), name);
});

test("where the company has no planted text, the scenario about one plants it, and says so", async () => {
  const showroom = await demoOn(today, {}, { size: SMALL, leftovers: false });
  expect(await expectToRead(showroom, "planted-order")).toContain("we plant the text ourselves");
  expect(showroom.services.outbox.latest().mails.map(({ to }) => to)).toEqual([
    "audit@example.com",
    "audit@example.com",
  ]);
});

test("only the scenario about the planted text is filmed with it", async () => {
  const withLeftovers = NAMES.filter((name) => findScenario([SHIPPED], name).leftovers !== false);
  expect(withLeftovers).toEqual(["planted-order"]);
});

test("the released scenario files still play", async () => {
  const showroom = await demoOn(today);
  const folder = "testing/released/scenarios";
  const demo = { find: (file) => readScenario(`${folder}/${file}`) };
  await expectToPass(
    { ...showroom, demo },
    readdirSync(folder).filter((file) => sample(true, /morning|new-order/.test(file))),
  );
});

test("on a real tenant those that only read need no cast, and one that needs it says so beforehand", async () => {
  const showroom = await demoOn(today, { simulated: false });
  await expectToPass(showroom, ["morning", "how-many"]);
  const scenario = Object.assign(showroom.demo.find("morning"), { needs: ["debtor"] });
  expect(await obstacleTo(showroom.runtime, scenario)).toEqual({ kind: "noCast", name: "debtor" });
  expect(() => showroom.play(scenario)).toThrow("cast.debtor");
});

test.each([
  [{ approve_above: 100 }, "mayWait", ["roles", "planted-order"]],
  [{ rows: { ORDERS: OWN } }, "needsPerson", ["protected", "roles", "planted-order"]],
])("with %j for automation, those that it would fail are barred beforehand", async (automation, kind, names) => {
  const profile = profileOf({ roles: { automation } });
  const { demo } = await demoOn(today, { profile }, { size: SMALL, leftovers: false });
  const barred = (await demo.gallery()).scenarios.filter(({ obstacle }) => obstacle?.name === "automation");
  expect(barred.map(({ name, obstacle }) => [name, obstacle.kind])).toEqual(names.map((name) => [name, kind]));
});

test("the figures that are said are the company's own", async () => {
  const showroom = await demoOn(today);
  const rows = (form: string) => showroom.simulator.company.rows(form).map(({ values }) => values);
  const open = rows("ORDERS").filter(({ BOOLCLOSED }) => BOOLCLOSED !== "Y");
  const late = open.filter(({ DUEDATE }) => DUEDATE.slice(0, 10) < today);

  await expectToPass(showroom, ["morning"]);
  expect(showroom.said().join()).toContain(`**${open.length} open orders**`);
  expect(showroom.said().join()).toContain(`**${late.length} orders** are past`);
  await expectToPass(showroom, ["how-many"]);
  expect(showroom.said().join()).toContain(`**${rows("SUPPLIERS").length.toLocaleString("en")} vendors**`);
});

test("the money scenarios come first, find what the business hides, and end in an approved write", async () => {
  const showroom = await demoOn(today);
  const { debtor, quiet_customer, short_part, eroding_family } = showroom.simulator.company.facts().cast;
  const findings = {
    collections: debtor.ECUSTDES,
    "quiet-customer": quiet_customer.ECUSTDES,
    shortage: short_part.EPARTDES,
    margin: eroding_family.EFAMILYDES,
  };
  const { scenarios } = await showroom.demo.gallery();
  expect(scenarios.slice(0, 4).map(({ name }) => name)).toEqual(MONEY);
  for (const [name, found] of Object.entries(findings)) {
    await expectToPass(showroom, [name]);
    expect(showroom.said().join()).toContain(found);
    const { writes } = showroom.services.writes.page({ run: showroom.services.activity.run().id });
    expect(writes.map(({ status }) => status)).toEqual(["written"]);
  }
});

test("what is refused never reaches the ERP", async () => {
  const showroom = await demoOn(today);
  const requests = await showroom.requestsDuring(() => expectToPass(showroom, ["price-floor", "protected"]));
  expect(requests.length).toBeGreaterThan(0);
  expect(requests.filter(({ method, path }) => method !== "GET" && !path.endsWith("$batch"))).toEqual([]);
  expect(showroom.services.changeRequests.list()).toHaveLength(2);
});
