import { describe, expect, test } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { BUSINESSES, createGeneratedCompany } from "@/testing/demo-company";
import { realData } from "@/testing/real-data";
import { expectToPass, expectToRead, MONEY, NAMES, OTHERS, stageOn } from "@/testing/shipped-scenarios";
import { startStage, travelTo } from "@/testing/stage";

const today = "2026-03-15";

describe.each([
  ["money", MONEY],
  ["other", OTHERS],
])("the %s scenarios", (_, names) => {
  test.each(BUSINESSES.toReversed())("play in %s", async (name) => {
    const stage = await stageOn(today, {}, { name });
    const { scenarios } = await stage.demo.gallery();
    expect(scenarios.filter(({ obstacle, question }) => obstacle || !question)).toEqual([]);
    for (const scenario of names) {
      const said = await expectToRead(stage, scenario);
      if (name !== "tools")
        expect(said).not.toMatch(name === "wholesale-us" ? /[א-ת₪]|VAT|shekel/ : /Galil Tools|tape/);
    }
  });
});

test.each([
  ["the first of January", "2027-01-01"],
  ["a Saturday", "2026-10-31"],
  ["a leap day", "2028-02-29"],
])("all pass one after another on %s", async (_, day) => {
  await expectToPass(await stageOn(day), NAMES);
});

test("those that need no report pass on a real tenant's whole schema", async (context) => {
  const metadata = realData(context, "metadata/v2016-full.edmx.xml");
  travelTo(today);
  const stage = await startStage(() => createGeneratedCompany(metadata, { today }));
  await expectToPass(stage, NAMES, "he");
  await expectToPass(stage, ["morning", "how-many", "new-order"], "en");
});

test.each([
  ["demo", NAMES],
  ["carmel-foods", ["morning", "how-many", "new-order", "price-floor", "protected", "roles"]],
  ["harbor-supply", ["converter"]],
])("under the profile %s, each that the gallery offers passes", async (file, some) => {
  const profile = readProfile(`demos/profiles/${file}.yaml`);
  const stage = await stageOn(today, { profile }, { name: profile.business });
  const { scenarios, mistakes } = await stage.demo.gallery();
  const offered = scenarios.filter(({ obstacle }) => !obstacle).map(({ name }) => name);
  expect(mistakes).toEqual([]);
  expect(offered).toEqual(expect.arrayContaining(some));
  await expectToPass(stage, offered);
});
