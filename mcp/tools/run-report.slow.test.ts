import fc from "fast-check";
import { test } from "vitest";
import { BUSINESSES, createDemoCompany, createGeneratedCompany, SMALL } from "@/testing/demo-company";
import { SURVIVABLE, skipWaits } from "@/testing/random-tenant";
import { realData } from "@/testing/real-data";
import { expectTrueReports, smallBusiness, startAnalysis, TODAY } from "@/testing/reports";

const survivable = fc.record({
  ...SURVIVABLE,
  rowCap: fc.constantFrom(23, 150, 2000),
  equalsIgnoresCase: fc.boolean(),
  firstCallNotFound: fc.boolean(),
});

test.each(BUSINESSES)("every report equals the books of %s", { timeout: 300_000 }, async (name) => {
  const company = createDemoCompany({ name, today: TODAY.toString() });
  await expectTrueReports((await startAnalysis({ company })).agent, company);
});

test("every report equals the books when its kept plan meets other rows", async () => {
  const { agent, simulator, services } = await startAnalysis();
  for (const size of [SMALL, SMALL * 1.5, SMALL]) {
    simulator.company = createDemoCompany({ today: TODAY.toString(), size });
    services.analysis.dropTables();
    await expectTrueReports(agent, simulator.company);
  }
});

const drawn = BUSINESSES.flatMap((name) => fc.sample(survivable, 2).map((quirks) => [name, quirks]));

test.each(drawn)("every report equals the books of %s under %j", { timeout: 300_000 }, async (name, quirks) => {
  const company = smallBusiness(name);
  const options = { simulated: false, timeLimits: skipWaits() };
  await expectTrueReports((await startAnalysis({ company, quirks }, options)).agent, company);
});

test("every report equals the books under a real schema whose days have a time", async (context) => {
  const metadata = realData(context, "metadata/v2016-full.edmx.xml");
  const company = createGeneratedCompany(metadata, { today: TODAY.toString(), size: SMALL });
  await expectTrueReports((await startAnalysis({ company })).agent, company);
});
