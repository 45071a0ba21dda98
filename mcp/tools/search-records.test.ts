import { afterEach, expect, test, vi } from "vitest";
import { resetCompany } from "@/lib/core/reset";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";

afterEach(() => vi.restoreAllMocks());

const roles = { clerk: { hidden_fields: ["CUSTOMERS.CUSTDES"] }, maker: { writes: "auto" } };
const form = "CUSTOMERS";

test("a search reads past the row cap once, says when it is cut, and keeps to the role", async () => {
  const { agentIn, requestsDuring, simulator } = await startGuarded(profileOf({ roles }));
  const reader = await agentIn("reader");
  const { rows } = await reader.call("query_records", { form, order_by: [{ field: "CUSTNAME", direction: "desc" }] });
  const { CUSTNAME, CUSTDES } = rows.find((row) => /^\d+$/.test(row.CUSTNAME) && row.CUSTDES.includes(" "));
  const query = CUSTDES.split(" ").reverse().join(" ");
  simulator.quirks.rowCap = 50;

  const found = await reader.call("search_records", { form, query, limit: 100 });
  expect(found).toMatchObject({
    complete: true,
    rows: expect.arrayContaining([expect.objectContaining({ CUSTNAME })]),
  });
  const again = await requestsDuring(async () => {
    const cut = await reader.call("search_records", { form, query: "100", limit: 1 });
    expect(cut).toMatchObject({ complete: false, rows: [{}], warnings: [expect.stringMatching(/best 1 of/)] });
  });
  expect(again).toEqual([]);

  const clerk = await agentIn("clerk");
  expect((await clerk.call("search_records", { form, query })).rows).toEqual([]);
  expect((await clerk.call("search_records", { form, query: CUSTNAME })).rows[0]).not.toHaveProperty("CUSTDES");
});

test("the names are read again after a write, after a reset, and before an older list says none", async () => {
  const { agentIn, requestsDuring, services } = await startGuarded(profileOf({ roles }));
  const maker = await agentIn("maker");
  const search = (query = "זברה כחולה") => maker.call("search_records", { form, query });
  expect(await search()).toMatchObject({ complete: true, rows: [] });
  await maker.call("create_record", { form, values: { CUSTDES: "כחולה זברה" }, dry_run: false });
  expect((await search()).rows).toHaveLength(1);

  await resetCompany(services, async () => undefined);
  expect(await requestsDuring(search)).not.toEqual([]);

  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 30_000);
  expect((await search()).warnings).toContainEqual(expect.stringMatching(/read 3\d s ago/));
  expect(await requestsDuring(() => search("qqqzzz"))).not.toEqual([]);
});
