import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FROM_COPY, startCopy } from "@/testing/copy";
import { profileOf } from "@/testing/profile";
import { rawOData } from "@/testing/raw-odata";
import { smallBusiness, startAnalysis } from "@/testing/reports";
import { scratchDir } from "@/testing/scratch";
import { NEW_ORDER } from "@/testing/writing";

const fields = ["ORDNAME", "REFERENCE", "ORDERITEMS_SUBFORM.TQUANT"];
const ORDERED = {
  sql: "SELECT count(DISTINCT ORDNAME), sum(ORDERITEMS_TQUANT), count(*) FILTER (REFERENCE = 'changed') FROM l",
  tables: [{ name: "l", form: "ORDERS", fields }],
};

function ordered(company) {
  const lines = company
    .rows("ORDERS")
    .flatMap((row) =>
      company.children([{ property: "ORDERS", row }], "ORDERITEMS_SUBFORM").map(({ values }) => [row.values, values]),
    );
  return [
    new Set(lines.map(([order]) => order.ORDNAME)).size,
    lines.reduce((sum, [, line]) => sum + Math.round(line.TQUANT * 1000), 0) / 1000,
    lines.filter(([order]) => order.REFERENCE === "changed").length,
  ];
}

test("answers cost no call and say their age, take in our writes at once, and others' at a refresh", async () => {
  const company = smallBusiness();
  const { agent, as, copy, simulator, requestsDuring, services } = await startCopy(["ORDERS"], { company });
  const ask = () => agent.call("analyze", ORDERED);
  expect(await requestsDuring(ask)).toEqual([]);
  expect(await ask()).toMatchObject({
    rows: [ordered(company)],
    exact: true,
    as_of: (await copy.status()).groups[0].asOf,
    counted: `${FROM_COPY}, which was brought up to date less than a minute ago.`,
  });
  const { erpCalls, touches } = services.activity.detail(services.activity.page().calls.at(-1).id);
  expect([erpCalls, touches[0].form]).toEqual([0, "ORDERS"]);
  expect(await requestsDuring(() => agent.call("count_records", { form: "ORDERS" }))).not.toEqual([]);

  const before = ordered(company);
  const { key } = await (await as("automation")).call("create_record", NEW_ORDER);
  const written = await ask();
  expect(written).toMatchObject({ counted: expect.stringContaining(FROM_COPY), rows: [ordered(company)] });
  expect(written.rows[0][0]).toBe(before[0] + 1);

  const { send } = rawOData(simulator.root);
  const open = company.rows("ORDERS").find(({ values }) => !values.BOOLCLOSED).values.ORDNAME;
  simulator.quirks.deleteRefused = false;
  expect((await send("PATCH", `ORDERS('${open}')`, { REFERENCE: "changed" })).status).toBe(200);
  expect((await send("DELETE", `ORDERS('${key.ORDNAME}')`)).status).toBeLessThan(300);
  expect((await ask()).rows).toEqual(written.rows);
  await copy.refresh();
  expect((await ask()).rows).toEqual([ordered(company)]);
  expect(ordered(company)).toEqual([before[0], before[1], expect.toSatisfy((count) => count > 0)]);
});

test("erasing leaves no row on disk until it is started again, and so does a profile that asks for none", async () => {
  const stateDir = scratchDir();
  const { agent, copy, stop } = await startCopy(["LOGPART"], {}, { stateDir });
  const request = { sql: "SELECT count(*) FROM parts" };
  const copied = await agent.call("analyze", request);
  expect(copied.counted).toContain(FROM_COPY);
  copy.erase(true);
  const live = await agent.call("analyze", request);
  expect(live.rows).toEqual(copied.rows);
  expect(live.counted).not.toContain(FROM_COPY);
  expect(readdirSync(join(stateDir, "copy"))).toEqual(["state.json"]);
  await copy.refresh();
  expect((await agent.call("analyze", request)).counted).toContain(FROM_COPY);
  stop();
  await startAnalysis({}, { stateDir, profile: profileOf({}) });
  expect(existsSync(join(stateDir, "copy"))).toBe(false);
});
