import fc from "fast-check";
import { expect, test } from "vitest";
import { FROM_COPY } from "@/testing/copy";
import { profileOf } from "@/testing/profile";
import { SCHEMA_FAULTS, SURVIVABLE, skipWaits } from "@/testing/random-tenant";
import { smallBusiness, startAnalysis } from "@/testing/reports";
import { NEW_ORDER } from "@/testing/writing";

const tenant = fc.record({ ...SURVIVABLE, ...SCHEMA_FAULTS, rowCap: fc.constantFrom(150, 2000) });
const drawn = fc.sample(tenant, { seed: 20260315, numRuns: Number(process.env.PROPERTY_RUNS ?? 12) });
const LINES = {
  sql: "SELECT count(*) FROM l",
  tables: [{ name: "l", form: "ORDERS", fields: ["ORDERITEMS_SUBFORM.TQUANT"] }],
};

test.each(drawn)("a first contact counts, writes once and keeps a true copy under %j", async (quirks) => {
  const company = smallBusiness();
  const profile = profileOf({ copy: { forms: ["ORDERS"] } });
  const options = { simulated: false, allowWrites: true, profile, timeLimits: { ...skipWaits(), schemaWait: 100 } };
  const { agent, as, services, simulator } = await startAnalysis({ company, quirks }, options);
  await expect.poll(() => services.catalog.status().loaded, { timeout: 30_000 }).toBeDefined();
  const orders = () => company.rows("ORDERS");
  const before = orders().length;
  expect(await agent.call("count_records", { form: "ORDERS" })).toMatchObject({ count: before, exact: true });
  await services.copy.refresh();

  // A write is never sent twice, so one that meets the limit says so, and is not there.
  const { client } = await as("automation");
  const { isError, content } = await client.callTool({ name: "create_record", arguments: NEW_ORDER });
  const { error, status } = JSON.parse(content[0].text);
  expect([error?.kind ?? status, orders().length]).toEqual(
    isError ? ["rate_limited", before] : ["written", before + 1],
  );

  // Someone else's order, which only `$since` or a whole reading can find.
  const headers = { authorization: `Basic ${btoa("apidemo:123")}` };
  const body = JSON.stringify({ ...NEW_ORDER.values, ORDERITEMS_SUBFORM: NEW_ORDER.subforms.ORDERITEMS });
  const post = async () => (await fetch(`${simulator.root}/ORDERS`, { method: "POST", headers, body })).status;
  await expect.poll(post, { timeout: 60_000 }).toBe(201);
  await services.copy.refresh();
  expect(await agent.call("analyze", LINES)).toMatchObject({
    rows: [[company.rows("ORDISINGLE").length]],
    exact: true,
    counted: expect.stringContaining(FROM_COPY),
  });
});
