import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { expect, test } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { LANGUAGES } from "@/lib/core/text/language";
import { createDemoCompany, createGeneratedCompany } from "@/testing/demo-company";
import { realData } from "@/testing/real-data";
import { SHIPPED, startStage, travelTo } from "@/testing/stage";

const NAMES = readdirSync(SHIPPED)
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => parse(file).name);

const today = "2026-03-15";

function stageOn(day: string, options = {}) {
  travelTo(day);
  return startStage(() => createDemoCompany({ today: day }), options);
}

async function expectToPass({ play, demo }, names: string[], language = "en") {
  for (const name of names) {
    const { status, problem } = await play(demo.find(name), language);
    expect({ name, status, problem }).toEqual({ name, status: "passed" });
  }
}

test.each(NAMES)("%s passes in both languages, the second time on what the first left", async (name) => {
  const stage = await stageOn(today);
  for (const language of LANGUAGES) {
    await expectToPass(stage, [name], language);
    const said = stage.said(language).join("\n");
    expect(said).toMatch(language === "he" ? /[א-ת]{3}/ : /[a-z]{3}/);
    expect(said).not.toMatch(/\{\{|\{%|undefined|NaN/);
  }
});

test.each([
  ["the first of January", "2027-01-01"],
  ["a Saturday", "2026-10-31"],
  ["a leap day", "2028-02-29"],
])("all pass one after another on %s", async (_, day) => {
  await expectToPass(await stageOn(day), NAMES);
});

test("all pass on a real tenant's whole schema", async (context) => {
  const metadata = realData(context, "metadata/v2016-full.edmx.xml");
  travelTo(today);
  const stage = await startStage(() => createGeneratedCompany(metadata, { today }));
  await expectToPass(stage, NAMES, "he");
  await expectToPass(stage, ["morning", "how-many", "new-order"], "en");
});

test.each([
  ["demo", NAMES],
  ["carmel-foods", ["morning", "how-many", "new-order", "price-floor", "protected", "roles"]],
  ["harbor-supply", ["how-many"]],
])("under the profile %s, each that the gallery offers passes", async (file, some) => {
  const stage = await stageOn(today, { profile: readProfile(`demos/profiles/${file}.yaml`) });
  const { scenarios, mistakes } = await stage.demo.gallery();
  const offered = scenarios.filter(({ obstacle }) => !obstacle).map(({ name }) => name);
  expect(mistakes).toEqual([]);
  expect(offered).toEqual(expect.arrayContaining(some));
  await expectToPass(stage, offered);
});

test("the figures that are said are the company's own", async () => {
  const stage = await stageOn(today);
  const rows = (form: string) => stage.simulator.company.rows(form).map(({ values }) => values);
  const open = rows("ORDERS").filter(({ BOOLCLOSED }) => BOOLCLOSED !== "Y");
  const late = open.filter(({ DUEDATE }) => DUEDATE.slice(0, 10) < today);

  await expectToPass(stage, ["morning"]);
  expect(stage.said().join()).toContain(`**${open.length} open orders**`);
  expect(stage.said().join()).toContain(`**${late.length} orders** are past`);
  await expectToPass(stage, ["how-many"]);
  expect(stage.said().join()).toContain(`**${rows("SUPPLIERS").length.toLocaleString("en")} vendors**`);
});

test("what is refused never reaches the ERP", async () => {
  const stage = await stageOn(today);
  const requests = await stage.requestsDuring(() => expectToPass(stage, ["price-floor", "protected"]));
  expect(requests.length).toBeGreaterThan(0);
  expect(requests.filter(({ method, path }) => method !== "GET" && !path.endsWith("$batch"))).toEqual([]);
  expect(stage.services.changeRequests.list()).toHaveLength(2);
});
