import { describe, expect, test } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import { startDemo, travelTo } from "@/testing/demo";
import { BUSINESSES, createGeneratedCompany } from "@/testing/demo-company";
import { realData } from "@/testing/real-data";
import { demoOn, expectToPass, expectToRead, MONEY, NAMES, OTHERS } from "@/testing/shipped-scenarios";

const today = "2026-03-15";

describe.each([
  ["money", MONEY],
  ["other", OTHERS],
])("the %s scenarios", (_, names) => {
  test.each(BUSINESSES.toReversed())("play in %s", async (name) => {
    const showroom = await demoOn(today, {}, { name });
    const { scenarios } = await showroom.demo.gallery();
    expect(scenarios.filter(({ obstacle, question }) => obstacle || !question)).toEqual([]);
    for (const scenario of names) {
      const said = await expectToRead(showroom, scenario);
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
  await expectToPass(await demoOn(day), NAMES);
});

test("those that need no report pass on a real tenant's whole schema", async (context) => {
  const metadata = realData(context, "metadata/v2016-full.edmx.xml");
  travelTo(today);
  const showroom = await startDemo(() => createGeneratedCompany(metadata, { today }));
  await expectToPass(showroom, NAMES, "he");
  await expectToPass(showroom, ["morning", "how-many", "new-order"], "en");
});

test.each([
  ["demo", NAMES],
  ["carmel-foods", ["morning", "how-many", "new-order", "price-floor", "protected", "roles"]],
  ["harbor-supply", ["converter"]],
])("under the profile %s, each that the gallery offers passes", async (file, some) => {
  const profile = readProfile(`demos/profiles/${file}.yaml`);
  const showroom = await demoOn(today, { profile }, { name: profile.business });
  const { scenarios, mistakes } = await showroom.demo.gallery();
  const offered = scenarios.filter(({ obstacle }) => !obstacle).map(({ name }) => name);
  expect(mistakes).toEqual([]);
  expect(offered).toEqual(expect.arrayContaining(some));
  await expectToPass(showroom, offered);
});
